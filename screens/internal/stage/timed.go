package stage

import (
	"time"

	"wordarena/engine"
	"wordarena/engine/hall"
	"wordarena/screens/internal/ui"
)

// timedSeat is a seat at any game.
type timedSeat interface {
	Played() time.Duration
	Status() engine.Status
	Err() error
}

// Read sets the clock by a seat. It returns what to tell the player if time has run
// out and that could not be saved, or else the message as it was.
func (c *Clock) Read(seat timedSeat, message string) string {
	c.Played, c.Limit = seat.Played(), seat.Status().Deadline
	if err := seat.Err(); err != nil {
		return ui.Sentence(err)
	}
	return message
}

// Tick is a [Ticker]'s whole work for a round that may be in progress. At the last
// call it puts one of the lines in the comment.
func (c *Clock) Tick(s *Stage, seat timedSeat, hurry Heckles, comment *string) time.Duration {
	c.Played = seat.Played()
	if c.Warn(s) {
		*comment = s.Heckle(hurry, "")
	}
	return c.Next()
}

// Dismiss is for a screen that is left with a finished round on it. If the player
// chose to leave, it empties the slot. If the call has dropped, the round stays for
// the next one to show, since it may have ended unseen.
func Dismiss[D, A, M, V any](s *Stage, game hall.Game[D, A, M, V], slot string) {
	if s.ctx.Err() == nil {
		_ = game.Discard(s.Visit, slot) // at worst the result is shown once more
	}
}
