// Package gbb is the screen of Good, Better, Best, in its four forms.
//
// A desk is a board, a hand and the drafting of a play. The daily puzzle is a desk,
// and a watcher's picture is drawn at one. A duel is a desk at which two sides take
// turns, with the closing review: a solo game against the computer is one, and so is
// a match between two people.
package gbb

import (
	"context"
	"fmt"

	"wordarena/engine/gbb"
	"wordarena/engine/hall"
	"wordarena/lists"
	"wordarena/screens/internal/dictionary"
	"wordarena/screens/internal/stage"
)

// Game returns the game for one server, whose callers all share a solver.
func Game() stage.Game {
	solver := new(gbb.Solver)
	return stage.Game{
		Name:     gbb.Name,
		Title:    "Good, &Better, Best",
		Blurb:    "Build words against the computer",
		Open:     func(s *stage.Stage) error { openSolo(s, solver); return nil },
		Progress: progress,
		Replay:   hall.ReplayBy(gbb.Rules{}),
		Watch:    stage.Paint(picture),
		Versus:   versus(solver),
		Puzzle: &stage.Puzzle{
			Task:    "Find the biggest play that one hand can make on a board.",
			Scoring: "You score its share of the best play that there is.",
			Wide:    true,
			Open:    func(s *stage.Stage, daily stage.Daily) error { return openPuzzle(s, daily, solver) },
		},
	}
}

func progress(_ *stage.Stage, saved []hall.Saved) string {
	if len(saved) > 1 {
		return fmt.Sprintf("%d games saved", len(saved))
	}
	return fmt.Sprintf("at turn %d", turnOf(saved[0]))
}

// turnOf counts only the player's turns.
func turnOf(game hall.Saved) int { return game.Moves/2 + 1 }

// learn returns a lexicon once the computer can play with it. Whoever has to
// wait for that is told.
func learn(s *stage.Stage, solver *gbb.Solver, name string) (*lists.Lexicon, error) {
	words, err := dictionary.Words(s, name)
	if err == nil && !solver.Prepared(words.Lexicon) {
		err = s.Busy("Loading the computer's words...", func(context.Context) error { return solver.Prepare(words.Lexicon) })
	}
	return words.Lexicon, err
}
