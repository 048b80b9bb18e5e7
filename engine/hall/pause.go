package hall

// Pause stops the clock of the game at which the visit last sat down, for as long as the
// player cannot see it, or starts it again. For records that is the same as leaving. The
// daily set and matches are never paused.
func (v *Visit) Pause(paused bool) {
	if seat := v.playing.Load(); seat != nil {
		seat.Pause(paused)
	}
}
