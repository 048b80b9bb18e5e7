package boards

import (
	"wordarena/door"
	"wordarena/engine/hall"
	"wordarena/screens/internal/ui"
)

// cursor goes through the places on a screen, in the order that they are drawn. It
// starts on none.
type cursor struct {
	at      int             // from 1
	players []hall.PlayerID // as last drawn
}

func (c *cursor) begin() { c.players = c.players[:0] }

// add counts a place, and returns its number.
func (c *cursor) add(player hall.PlayerID) int {
	c.players = append(c.players, player)
	return len(c.players)
}

// mark readies the row of a place. A click chooses it, and a second is Enter.
func (c *cursor) mark(row ui.Canvas, n int) {
	if row.OnClick(func() { c.at = n }); n == c.at {
		row.Fill(ui.CursorPaper).AsKey(ui.Key(door.KeyEnter))
	}
}

func (c *cursor) place(row ui.Canvas, p hall.Place) { c.mark(row, c.add(p.Player)) }

// move goes round, by way of no place at all.
func (c *cursor) move(by int) {
	stops := len(c.players) + 1
	c.at = (c.at + by + stops) % stops
}

// player returns who is chosen, or 0.
func (c *cursor) player() hall.PlayerID {
	if c.at == 0 || c.at > len(c.players) {
		return 0
	}
	return c.players[c.at-1]
}
