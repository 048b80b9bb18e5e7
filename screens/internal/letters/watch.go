package letters

import (
	"fmt"

	"wordarena/engine"
	"wordarena/engine/guess"
	"wordarena/screens/internal/ui"
)

// Commentary tells a watcher what has just happened in a round.
func Commentary(view guess.View) string {
	switch {
	case view.Verdict == engine.Won:
		return "Solved, with " + ui.Count(view.Misses, "miss", "misses") + "."
	case view.Verdict == engine.Lost:
		return "That one got away."
	case len(view.Guesses) == 0 && view.Misses == 0:
		return "A new secret. No helping!"
	case len(view.Guesses) == 0: // of a personal list
		return ui.Count(view.Misses, "miss", "misses") + " so far."
	}
	last := view.Guesses[len(view.Guesses)-1]
	if last.Hits == 0 {
		return fmt.Sprintf("There is no %c.", last.Key)
	}
	return fmt.Sprintf("%c is in it %s.", last.Key, times(last.Hits))
}

func times(n int) string {
	switch n {
	case 1:
		return "once"
	case 2:
		return "twice"
	}
	return fmt.Sprintf("%d times", n)
}
