package guessit

import (
	"cmp"
	"fmt"
	"time"

	"wordarena/engine/guess"
	"wordarena/engine/hall"
	"wordarena/screens/internal/letters"
	"wordarena/screens/internal/stage"
	"wordarena/screens/internal/ui"
)

// picture borrows the player's Arena, in the phase that takes no keys.
func picture(s *stage.Stage, _ hall.Scene, view guess.View) stage.Picture {
	g := &screen{s: s, view: letters.Spelled(s, view), phase: offering}
	draw := func(body ui.Canvas, _ time.Duration) ui.Canvas {
		var w ui.Windows
		if body.Narrow() {
			w = body.Stacked(2, 3)
		} else {
			w = body.TwoAbove(7)
			g.drawPips(w.Scoreboard.Below(2))
		}
		w.Scoreboard.Stat(0, "List", cmp.Or(view.List, "their own"))
		w.Scoreboard.Stat(1, "Guesses used", fmt.Sprintf("%d of %d", view.Misses, view.Allowed))
		if view.Own {
			w.Arena.Curtain()
		} else {
			g.drawArena(w.Arena)
		}
		return w.Gallery
	}
	return stage.Picture{Draw: draw, Commentary: letters.Commentary(view)}
}
