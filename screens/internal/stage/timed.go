package stage

import (
	"time"

	"wordarena/engine"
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

// Tick is a [Ticker]'s whole work for a round in progress. At the last call
// it puts one of the lines in the comment.
func (c *Clock) Tick(s *Stage, seat timedSeat, hurry Heckles, comment *string) time.Duration {
	c.Played = seat.Played()
	if c.Warn(s) {
		*comment = s.Heckle(hurry, "")
	}
	return c.Next()
}
