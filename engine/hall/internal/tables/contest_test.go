package tables

import (
	"errors"
	"testing"

	"wordarena/engine"
	"wordarena/engine/hall/internal/scores"
	"wordarena/engine/internal/testgame"
	"wordarena/store"
)

// A move can share a commit with the calling off, and so come before the table has
// heard of it.
func TestAGameThatIsCalledOffTakesNoMoveEvenBeforeItsTableKnows(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.env.Referees = map[Contest]Referee{Match: func(*store.Tx, Report) ([]scores.Award, error) { return make([]scores.Award, 2), nil }}
		a := c.must(tricks.DealOn(Terms{Contest: Match}, c.sitter(ann), "duel", hands, nothing, bob))
		unaware := NewRoom(c.env, c.ledger, c.book)
		check(t, c.ledger.Write(func(tx *store.Tx) error {
			unaware.CallOff(tx, bob, testgame.Name, "duel")
			return nil
		}))
		for _, err := range []error{a.Try(hands.Hands[0][0]), a.GiveUp()} {
			if !errors.Is(err, engine.ErrOver) {
				t.Errorf("a move got the error %v", err)
			}
		}
		a.Leave()
		status := c.must(tricks.Resume(c.sitter(ann), "duel")).Glance().Status
		if !status.Over() || status.Outcomes[0].Verdict != engine.Won {
			t.Errorf("the game stands at %+v", status)
		}
	})
}
