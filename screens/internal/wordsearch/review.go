package wordsearch

import (
	"fmt"
	"slices"
	"time"

	"wordarena/door"
	"wordarena/engine/wordsearch"
	"wordarena/screens/internal/menus"
	"wordarena/screens/internal/ui"
)

// deafness is how long Enter is ignored once a game has ended, so that one meant
// for a mark does not sweep the grid away.
const deafness = 2 * time.Second

// review is the browsing of the words once the game is over.
type review struct {
	chosen    int // among the view's words, or -1
	meaning   string
	deafUntil time.Time
}

func (g *screen) beginReview() {
	g.phase, g.pencil = reviewing, pencil{}
	g.review = review{chosen: -1, deafUntil: g.s.Hall.Now().Add(deafness)}
	if missed := slices.IndexFunc(g.view.Words, func(w wordsearch.Listed) bool { return w.State == wordsearch.Hidden }); missed >= 0 {
		g.choose(missed)
	}

	points, lines := ui.Count(g.view.Score, "point", "points"), gaveUp
	g.message = fmt.Sprintf("%s missed, and %s.", ui.Count(g.view.Left, "word", "words"), points)
	switch {
	case g.view.Ending == wordsearch.OutOfTime:
		g.message, lines = "Time! "+g.message, timedOut
		g.s.Beep()
	case g.view.Ending == wordsearch.Cleared && g.view.Score == 0:
		g.message = "You have deleted every word."
	case g.view.Ending == wordsearch.Cleared:
		g.message, lines = fmt.Sprintf("All found in %s, for %s.", ui.Clock(g.clock.Played), points), won
	}
	award, _ := g.Seat.Award()
	if award.NewRecord {
		g.message += " A record!"
	}
	g.comment, g.footnote = g.s.Heckle(lines, ""), ""
	if award.Points > 0 {
		g.footnote = menus.Offer(g.s, fileMenu)
	}
}

// choose looks a word up. That reads the disk, so it is not left to Draw.
func (g *screen) choose(i int) {
	word := g.view.Words[i]
	meaning := word.Fact
	if meaning == "" && g.view.Origin.Language == "en" && word.Spelling == "" {
		meaning, _ = g.s.Library.Meaning(word.Letters)
	}
	g.review.chosen, g.review.meaning = i, ""
	switch {
	case meaning == "":
	case word.Fact != "":
		g.review.meaning = g.shown(word.Word) + "\n" + meaning
	default:
		g.review.meaning = g.shown(word.Word) + ": " + meaning
	}
}

// browse is the player's own choosing, which makes the gallery room for meanings.
func (g *screen) browse(i int) {
	if g.choose(i); g.review.meaning != "" {
		g.comment = ""
	}
}

func (g *screen) updateReview(e door.Event) {
	n := len(g.view.Words)
	step, _ := stepOf(e)
	switch key := ui.Typed(e); {
	case step.Row > 0 || step.Row == 0 && step.Col > 0 || e.Key == door.WheelDown || e.Key == door.KeyTab:
		g.browse((g.review.chosen + 1) % n)
	case step != wordsearch.Square{} || e.Key == door.WheelUp || e.Key == door.KeyBacktab:
		g.browse((max(0, g.review.chosen) + n - 1) % n)
	case e.Key == door.MousePress:
		g.browseAt(e)
	case key == 'N':
		g.s.Pop()
	case key == 'Y' || e.Key == door.KeyEnter && !g.s.Hall.Now().Before(g.review.deafUntil):
		g.again()
	}
}

// browseAt chooses the next word that passes through a clicked square.
func (g *screen) browseAt(e door.Event) {
	clicked, inside := g.board.square(e.At)
	for n := range g.view.Words {
		i := (g.review.chosen + 1 + n) % len(g.view.Words)
		if word := g.view.Words[i]; inside && word.State != wordsearch.Deleted && slices.Contains(slices.Collect(word.Line.Squares()), clicked) {
			g.browse(i)
			return
		}
	}
}
