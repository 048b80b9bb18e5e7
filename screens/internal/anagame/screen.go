// Package anagame is the screen of Anagame: the letters, the word being typed,
// and the words found or missed.
package anagame

import (
	"time"

	"wordarena/door"
	"wordarena/engine/anagame"
	"wordarena/engine/hall"
	"wordarena/lists"
	"wordarena/screens/internal/dictionary"
	"wordarena/screens/internal/menus"
	"wordarena/screens/internal/stage"
	"wordarena/screens/internal/ui"
)

// Game is Anagame's line in the list of games.
var Game = stage.Game{
	Name: anagame.Name, Title: "&Anagame", Blurb: "Make all you can of a few letters",
	Open: open, Replay: hall.ReplayBy(anagame.Rules{}), Watch: stage.Paint(picture), Puzzle: &dailyPuzzle,
}

// slot holds the one round that a player has.
const slot = "round"

const optionsNote hall.Note[anagame.Options] = "anagame/options"

type seat = hall.Seat[anagame.Attempt, anagame.View]

// phase is what the screen is waiting for.
type phase int

const (
	stuck     phase = iota // other options: there is no round to show
	playing                // a word
	reviewing              // yes or no to another round
)

type screen struct {
	stage.Solo[anagame.Deal, anagame.Attempt, anagame.Move, anagame.View]

	s     *stage.Stage
	menus []ui.Menu
	again func() // the answer to yes, after a round

	phase   phase
	parked  bool // stuck, with a saved round that cannot be played just now
	lexicon *lists.Lexicon
	view    anagame.View
	clock   stage.Clock

	rack  rack
	words wordList

	refused   string // the word just refused for not being in the lexicon
	streak    int    // words accepted since the last refusal
	deafUntil time.Time

	message, comment, footnote string
}

func open(s *stage.Stage) error {
	g := &screen{s: s}
	g.Game.Rules = anagame.Rules{Words: dictionary.Source(s)}
	g.Keep(s, slot)
	g.again = func() { s.Failed(g.another()) }
	g.menus = []ui.Menu{
		{Title: fileMenu, Items: g.fileItems},
		menus.OptionsMenu(s, g.editOptions),
		menus.HelpMenu(s, g.help),
	}
	s.Push(g)
	g.carryOn()
	return nil
}

func (g *screen) options() anagame.Options {
	return stage.Recall(g.s, optionsNote, anagame.DefaultOptions())
}

// carryOn returns to the player's round, or else deals one.
func (g *screen) carryOn() {
	if g.resume() {
		return
	}
	if err := g.another(); err != nil {
		g.stop(err)
	}
}

// another deals by the options in force.
func (g *screen) another() error {
	deal, err := g.prepare(g.options())
	if err != nil {
		return err
	}
	return g.start(deal)
}

// resume reports whether the player has a round, finished or not, and shows it.
func (g *screen) resume() bool {
	g.parked = false
	seat := stage.Resume(g.s, g.Game, slot)
	if seat == nil {
		return false
	}
	var lexicon *lists.Lexicon
	name := seat.View().Options.Lexicon
	seat, err := stage.StepAway(g.s, g.Game, slot, seat, func() (err error) {
		lexicon, err = menus.Lexicon(g.s, name)
		return err
	})
	if err != nil {
		g.stop(err)
		g.parked = true
		return true
	}
	g.sit(seat, lexicon)
	if g.phase == playing {
		g.message = "Just as you left it. Type a word."
		g.recount()
	}
	return true
}

// dealt is a round that is ready to start.
type dealt struct {
	anagame.Deal

	lexicon *lists.Lexicon
}

// prepare makes a deal, and changes nothing.
func (g *screen) prepare(o anagame.Options) (dealt, error) {
	words, err := dictionary.Words(g.s, o.Lexicon)
	if err != nil {
		return dealt{}, err
	}
	deal, err := anagame.NewDeal(o, words, g.s.Rand)
	return dealt{deal, words.Lexicon}, err
}

// start begins a round. One in progress is given up.
func (g *screen) start(deal dealt) error {
	seat, err := g.Game.Deal(g.s.Visit, slot, deal.Deal)
	if err != nil {
		return err
	}
	g.sit(seat, deal.lexicon)
	g.message, g.comment = "Type a word, and press Enter.", g.s.Heckle(fresh, "")
	return nil
}

func (g *screen) sit(seat *seat, lexicon *lists.Lexicon) {
	g.Take(seat)
	*g = screen{s: g.s, Solo: g.Solo, menus: g.menus, again: g.again, phase: playing, lexicon: lexicon}
	g.rack = newRack(seat.View().Letters)
	g.look()
}

func (g *screen) stop(err error) {
	g.Take(nil)
	g.phase, g.view, g.clock, g.message = stuck, anagame.View{}, stage.Clock{}, ui.Sentence(err)
}

// look shows the round as it now stands.
func (g *screen) look() {
	g.view, g.message = g.Seat.View(), g.clock.Read(g.Seat, g.message)
	g.words.fill(g.view, g.lexicon)
	if g.view.Ending != "" && g.phase == playing {
		g.review()
	}
}

// Rejoin implements [stage.Rejoiner].
func (g *screen) Rejoin() { g.carryOn() }

// Refresh implements [stage.Refresher].
func (g *screen) Refresh() {
	if g.phase == playing {
		g.look()
	}
}

// Tick implements [stage.Ticker].
func (g *screen) Tick() time.Duration {
	if g.phase != playing {
		return 0
	}
	return g.clock.Tick(g.s, g.Seat, hurry, &g.comment)
}

func (g *screen) Update(e door.Event) {
	switch {
	case g.phase == playing:
		g.updatePlay(e)
	case e.Key == door.KeyEsc:
		g.s.Pop()
	case g.phase == reviewing:
		g.updateReview(e)
	case e.Key == door.KeyEnter:
		g.newRound()
	}
}
