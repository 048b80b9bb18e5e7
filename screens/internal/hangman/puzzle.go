package hangman

import (
	"wordarena/engine/guess"
	"wordarena/screens/internal/letters"
	"wordarena/screens/internal/stage"
	"wordarena/screens/internal/ui"
)

var dailyPuzzle = stage.Puzzle{
	Task:    "Find the word before the eighth fruit falls.",
	Scoring: "No error scores 100, and each one costs about an eighth.",
	Open: letters.Puzzle{
		Title: "Hangman", Rules: guess.Hangman, Deal: dealPuzzle, Show: showPuzzle, Misses: fallen,
		RulesHelp: basicRules,
		KeysHelp:  "# In Hangman\nA to Z\tGuesses. So does a click on the alphabet.\nTab\tShows the word's meaning in full, at the end",
	}.Open,
}

func dealPuzzle(s *stage.Stage) (guess.Deal, error) {
	o := guess.DefaultOptions()
	deal, _, err := guess.BuiltInFamily(o.Family).Deal(o, guess.Dealt{}, s.Rand)
	return deal, err
}

func showPuzzle(s *stage.Stage, view guess.View, comment string) letters.Showing {
	g := &screen{s: s, view: view, phase: guessing, meaning: letters.Meaning(s, view)}
	if view.Verdict != "" {
		g.phase = offering
	}
	return letters.Showing{
		Arena:   g.layOut,
		Gallery: func(c ui.Canvas) { c.Below(c.Height() / 4).Speak(ui.Shout(comment)) },
		More:    g.showMeaning,
	}
}
