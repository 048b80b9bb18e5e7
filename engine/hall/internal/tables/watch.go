package tables

import (
	"slices"

	"wordarena/engine"
	"wordarena/engine/hall/internal/accounts"
)

// Sitting is a [Seat] at any game.
type Sitting interface {
	Kind() (engine.Name, Contest)
	Terms() Terms
	Glance() Glance
	Players() []accounts.ID
	Watch(changed chan<- struct{}) (Sitting, bool)
	Pause(paused bool)
	Leave()
	Left() bool
}

// Watch seats a watcher at the same table, unless this sitting has ended. No clock
// runs for a watcher.
func (s *Seat[A, V]) Watch(changed chan<- struct{}) (Sitting, bool) {
	s.table.Lock()
	defer s.table.unlock()
	if s.Left() {
		return nil, false
	}
	return s.table.sit(engine.Watcher, changed), true
}

// Players returns who has each seat, as a [Report] does.
func (s *Seat[A, V]) Players() []accounts.ID {
	s.table.Lock()
	defer s.table.unlock()
	return s.table.players()
}

func (t *table[D, A, M, V]) players() (players []accounts.ID) {
	for _, o := range t.header.Seats {
		players = append(players, o.Player)
	}
	return players
}

// clearOfWatchers empties a table at which only watchers are left, and reports whether
// it was one. Its rules and its computer are those of a call that may have ended, so a
// player who comes back must load it afresh.
func (t *table[D, A, M, V]) clearOfWatchers() bool {
	if len(t.places) == 0 || slices.ContainsFunc(t.places, func(p *place) bool { return p.seat != engine.Watcher }) {
		return false
	}
	for _, p := range t.places {
		p.left.Store(true)
	}
	t.places = nil
	return true
}
