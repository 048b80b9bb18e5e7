package tables

import (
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
