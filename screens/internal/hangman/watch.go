package hangman

import (
	"time"

	"wordarena/engine/guess"
	"wordarena/engine/hall"
	"wordarena/lists"
	"wordarena/screens/internal/letters"
	"wordarena/screens/internal/stage"
	"wordarena/screens/internal/ui"
)

// picture borrows the player's Arena, in the phase that takes no keys.
func picture(s *stage.Stage, _ hall.Scene, view guess.View) stage.Picture {
	g := &screen{s: s, view: letters.Spelled(s, view), phase: offering}
	draw := func(body ui.Canvas, played time.Duration) ui.Canvas {
		var w ui.Windows
		if body.Narrow() {
			w = body.Stacked(2, 3)
		} else {
			w = body.TwoAbove(6)
		}
		w.Scoreboard.Stat(0, "Errors left", outOf(view.Allowed-view.Misses, view.Allowed))
		w.Scoreboard.Stat(1, "Time", ui.Clock(played))
		if view.Own {
			w.Arena.Curtain()
			return w.Gallery
		}
		w.Scoreboard.Stat(2, "Family", outOf(view.Family, lists.Families))
		w.Scoreboard.Stat(3, "Rank", outOf(view.Rank, lists.Ranks))
		g.drawArena(w.Arena)
		return w.Gallery
	}
	return stage.Picture{Draw: draw, Commentary: letters.Commentary(view), Timed: true}
}
