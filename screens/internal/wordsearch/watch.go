package wordsearch

import (
	"strconv"
	"time"

	"wordarena/engine/hall"
	"wordarena/engine/wordsearch"
	"wordarena/screens/internal/stage"
	"wordarena/screens/internal/ui"
)

// picture borrows the player's Scoreboard and Arena, without the pencil.
func picture(s *stage.Stage, scene hall.Scene, view wordsearch.View) stage.Picture {
	g := &screen{s: s}
	g.view, g.phase, g.review.chosen, g.clock.Limit = view, watching, -1, scene.Status.Deadline
	g.source, _ = describe(s.Library, view.Origin)
	draw := func(body ui.Canvas, played time.Duration) ui.Canvas {
		if g.clock.Played = played; view.Grid != nil {
			return g.drawGrid(body)
		}
		w := body.TwoBeside(usualArena, scoreboardRows)
		w.Scoreboard.Stat(0, "Score", strconv.Itoa(view.Score))
		w.Scoreboard.Stat(1, "Words left", strconv.Itoa(view.Left))
		g.clock.Draw(w.Scoreboard.Row(2))
		w.Arena.Curtain()
		return w.Gallery
	}
	return stage.Picture{Draw: draw, Commentary: commentary(view), Timed: true, Needs: g.Needs()}
}

func commentary(view wordsearch.View) string {
	switch view.Ending {
	case wordsearch.Cleared:
		return "Every word found!"
	case wordsearch.Abandoned:
		return "Given up."
	case wordsearch.OutOfTime:
		return "Out of time."
	default:
		return ui.Count(view.Left, "word", "words") + " to go. No pointing!"
	}
}
