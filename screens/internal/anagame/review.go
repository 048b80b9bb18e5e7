package anagame

import (
	"fmt"
	"time"

	"wordarena/door"
	"wordarena/engine/anagame"
	"wordarena/screens/internal/dictionary"
	"wordarena/screens/internal/menus"
	"wordarena/screens/internal/ui"
)

// deafness is how long typing is ignored once time has run out, so that the rest
// of a word does not answer "Try another?".
const deafness = 2 * time.Second

// review turns to the words of a round that has just ended.
func (g *screen) review() {
	g.phase, g.refused = reviewing, ""
	g.rack = newRack(g.answer())
	g.words.markBest()
	g.define()

	award, _ := g.Seat.Award()
	g.message = fmt.Sprintf("%d of %d, for %s.", len(g.view.Found), g.view.Possible, ui.Count(g.view.Score, "point", "points"))
	if g.view.Ending == anagame.TimedOut {
		g.message, g.deafUntil = "Time! "+g.message, g.s.Hall.Now().Add(deafness)
		g.s.Beep()
	}
	if award.NewRecord {
		g.message += " A record!"
	}
	g.comment = g.s.Heckle(farewell(g.view), "")
	if award.Points > 0 {
		g.footnote = menus.Offer(g.s, fileMenu)
	}
}

// answer returns a common word of all the letters, if one was among those to find.
func (g *screen) answer() string {
	answer := g.view.Letters
	for _, word := range g.words.words {
		if ui.Len(word.folded) == g.view.Options.Letters && word.state != bonus {
			answer = word.folded
		}
	}
	return answer
}

// define looks the marked word up. That reads the disk, so it is not left to Draw.
func (g *screen) define() {
	if word := g.words.marked(); word != nil && !word.defined {
		word.meaning, word.defined = dictionary.Meaning(g.s, g.lexicon, word.folded), true
	}
}

func (g *screen) updateReview(e door.Event) {
	switch key := ui.Typed(e); {
	case g.words.browse(e):
		g.define()
	case g.s.Hall.Now().Before(g.deafUntil):
	case key == 'N':
		g.s.Pop()
	case key == 'Y' || e.Key == door.KeyEnter:
		g.again()
	}
}
