package hall

import (
	"fmt"

	"wordarena/engine"
	"wordarena/engine/hall/internal/accounts"
	"wordarena/store"
)

// Ladder returns the first n players of a game by their rating. It reads memory
// alone, in O(n + log players).
func (h *Hall) Ladder(game engine.Name, viewer PlayerID, n int) Board {
	board := h.matches.Ladder.Board(game, viewer, n)
	for i, place := range board.Top {
		board.Top[i].Handle = h.world.book.Handle(place.Player)
	}
	board.Own.Handle = h.world.book.Handle(board.Own.Player)
	return board
}

// Rating is a player's place on a ladder, and the rated games behind it. Before the
// first, Rank is 0 and Points are what everyone starts with.
type Rating struct{ Rank, Points, Won, Drew, Lost int }

// Rating returns any player's rating at a game. It reads memory alone.
func (h *Hall) Rating(game engine.Name, player PlayerID) Rating {
	r, rank := h.matches.Ladder.Rating(game, player)
	return Rating{rank, r.Points, r.Won, r.Drew, r.Lost}
}

// ResetLadder removes every rating. Games in progress go on, and are rated afresh.
func (s Sysop) ResetLadder() error {
	return s.act("reset", func(tx *store.Tx) (string, error) {
		s.hall.matches.ResetLadder(tx)
		return "the ladder", nil
	})
}

// Unrate takes a player off the ladder. Their opponents' ratings stay as they are.
func (s Sysop) Unrate(player PlayerID) error {
	return s.act("unrate", func(tx *store.Tx) (string, error) {
		a, err := accounts.Get(tx, player)
		if err == nil && !s.hall.matches.Unrate(tx, player) {
			err = fmt.Errorf("%s is not on the ladder", a.Handle)
		}
		return a.Handle, err
	})
}
