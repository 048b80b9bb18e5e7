package hangman

import (
	"fmt"
	"strconv"

	"wordarena/engine/guess"
	"wordarena/lists"
	"wordarena/screens/internal/ui"
)

func (g *screen) Draw(body ui.Canvas) {
	w := g.layOut(body)
	g.drawScoreboard(w.Scoreboard)
	g.drawGallery(w.Gallery)
}

// layOut draws the three windows, and what is in The Arena.
func (g *screen) layOut(body ui.Canvas) (w ui.Windows) {
	switch {
	case body.Narrow() && g.phase == stuck:
		w = body.Stacked(2, body.Height()-9)
	case body.Narrow():
		w = body.Stacked(2, 3)
	case g.phase == stuck:
		w = body.TwoAbove(10)
	default:
		w = body.TwoAbove(6)
	}
	g.drawArena(w.Arena)
	return w
}

func outOf(n, all int) string { return fmt.Sprintf("%d of %d", n, all) }

func (g *screen) drawScoreboard(c ui.Canvas) {
	family, rank, left, clock := "-", "-", "-", "-"
	if v := g.view; g.phase != stuck {
		family, rank = outOf(v.Family, lists.Families), outOf(v.Rank, lists.Ranks)
		left, clock = outOf(v.Allowed-v.Misses, v.Allowed), ui.Clock(g.seat.Played())
		if v.Family == guess.OwnFamily {
			family = "18, " + v.List
		}
		if c.Narrow() {
			family, rank = strconv.Itoa(v.Family), strconv.Itoa(v.Rank)
		}
	}
	if c.Narrow() {
		c.Sub(0, 0, 9, 1).Stat(0, "Family", family)
		c.Sub(13, 0, 7, 1).Stat(0, "Rank", rank)
		c.Sub(0, 1, 20, 1).Stat(0, "Errors left", left)
		c.After(23).Stat(0, "Time", clock)
		c.After(23).Stat(1, "Points", strconv.Itoa(g.stats.Points))
		return
	}
	c.Stat(0, "Family", family)
	c.Stat(1, "Rank", rank)
	c.Stat(2, "Errors left", left)
	c.Stat(3, "Time", clock)
	c.Stat(4, "Words solved", outOf(g.stats.Won, g.stats.Played))
	c.Stat(5, "Points", ui.Number(g.stats.Points))
}

func (g *screen) drawGallery(c ui.Canvas) {
	switch g.phase {
	case stuck:
		c.SpeakLast(ui.Shout("Enter opens the options. Esc leaves.")).Speak(ui.Tell(g.comment))
	case guessing:
		if !c.Narrow() && g.view.Worth > 0 {
			c = c.SpeakLast(ui.Aside("Worth up to " + ui.Count(g.view.Worth, "point", "points") + "."))
		}
		c.Below(c.Height() / 4).Speak(ui.Shout(g.comment))
	case offering:
		// The result has first call on the rows, then the offer, then the heckle.
		c = c.Ask("Try another?")
		room := c.RoomAfter(g.result)
		offer := room.Take(g.offer)
		c.Speak(ui.Shout(room.Take(g.comment)), ui.Tell(g.result), ui.Aside(offer))
	}
}
