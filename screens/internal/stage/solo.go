package stage

import "wordarena/engine/hall"

// Solo is embedded by the screen of a game of which a player has one round at a time,
// and makes it a [Leaver]. Without Keep, it only holds a seat that it is given.
type Solo[D, A, M, V any] struct {
	Seat *hall.Seat[A, V]
	Game hall.Game[D, A, M, V]

	s    *Stage
	slot string
}

// Keep names the slot that has the rounds.
func (o *Solo[D, A, M, V]) Keep(s *Stage, slot string) { o.s, o.slot = s, slot }

// Take leaves the seat, if there is one, for another or for nil.
func (o *Solo[D, A, M, V]) Take(seat *hall.Seat[A, V]) {
	if o.Seat != nil {
		o.Seat.Leave()
	}
	o.Seat = seat
}

// Leave clears a finished round away if the player chose to go. If the call has dropped,
// the round stays for the next one to show, since it may have ended unseen.
func (o *Solo[D, A, M, V]) Leave() {
	over := o.Seat != nil && o.Seat.Status().Over()
	if o.Take(nil); over && o.s != nil && o.s.ctx.Err() == nil {
		_ = o.Game.Discard(o.s.Visit, o.slot) // at worst the result is shown once more
	}
}
