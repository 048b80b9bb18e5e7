package tables

// Pause stops the clock of an ordinary game, or starts it again. A contest's game
// takes no notice.
func (s *Seat[A, V]) Pause(paused bool) {
	s.table.Lock()
	defer s.table.unlock()
	s.table.pause(s.place, paused)
}

// pause counts as leaving, so that it buys no record. It writes nothing: the play time is
// stored with the next move, or when the player does leave.
func (t *table[D, A, M, V]) pause(p *place, paused bool) {
	if t.header.Contest != "" || t.mayMove(p) != nil || paused == t.clock.paused {
		return
	}
	now := t.env.Now()
	t.clock, t.resumed = clock{played: t.played(now), paused: true}, true
	if !paused {
		t.clock.start(now)
	}
	t.schedule()
}
