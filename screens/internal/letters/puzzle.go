package letters

import (
	"fmt"
	"time"

	"wordarena/door"
	"wordarena/engine"
	"wordarena/engine/guess"
	"wordarena/engine/hall"
	"wordarena/screens/internal/menus"
	"wordarena/screens/internal/stage"
	"wordarena/screens/internal/ui"
)

// Puzzle is what sets one of the two games apart in the daily set.
type Puzzle struct {
	Title string
	Rules guess.Rules
	Deal  func(s *stage.Stage) (guess.Deal, error)
	// RulesHelp and KeysHelp are the pages, and Misses the game's own heckles.
	RulesHelp, KeysHelp string
	Misses              stage.Heckles
	// Show returns how a round is drawn: all of The Arena, and what the Peanut Gallery
	// says while it is in progress.
	Show func(s *stage.Stage, view guess.View, comment string) Showing
}

// Showing is a round at one moment.
type Showing struct {
	// Arena lays out the windows, and leaves the other two empty.
	Arena   func(body ui.Canvas) ui.Windows
	Gallery func(c ui.Canvas)
	// More is what Tab does.
	More func()
}

type puzzleScreen struct {
	Puzzle

	s       *stage.Stage
	daily   stage.Daily
	menus   []ui.Menu
	seat    *Seat
	view    guess.View
	comment string
	showing Showing
}

func share(v guess.View) (got, possible int) {
	if v.Verdict != engine.Won {
		return 0, v.Most
	}
	return v.Worth, v.Most
}

// Open is the Open of a [stage.Puzzle].
func (p Puzzle) Open(s *stage.Stage, d stage.Daily) error {
	seat, err := hall.Puzzle[guess.Deal, guess.Attempt, guess.Move, guess.View]{
		Rules: p.Rules, Score: share, Of: d.Puzzles(), Deal: func() (guess.Deal, error) { return p.Deal(s) },
	}.Play(s.Visit, d.Day())
	if err != nil {
		return err
	}
	g := &puzzleScreen{Puzzle: p, s: s, daily: d, seat: seat}
	g.menus = d.Menus("&Game", g.items, p.RulesHelp, p.KeysHelp)
	g.moved(nil)
	s.Push(g)
	return nil
}

// moved shows the round after an attempt, which may have been refused.
func (g *puzzleScreen) moved(refusal error) {
	if g.view = Spelled(g.s, g.seat.View()); refusal != nil {
		g.comment = g.s.Refusal(refusal)
	} else {
		g.comment = Comment(g.s, g.view, g.Misses)
	}
	g.showing = g.Show(g.s, g.view, g.comment)
}

func (g *puzzleScreen) over() bool { return g.view.Verdict != "" }

func (g *puzzleScreen) items() []ui.Item {
	giveUp := ui.Item{Label: "&Give up"}
	if !g.over() {
		giveUp.Do = func() {
			g.s.Confirm("Give up?", "You will see the answer, and score nothing.", func() error {
				g.moved(g.seat.GiveUp())
				return nil
			})
		}
	}
	return []ui.Item{giveUp}
}

func (g *puzzleScreen) Bar() ui.Bar {
	hint := ui.Hint{Text: "Type letters"}
	if g.over() {
		hint = ui.Hint{Text: "Enter goes on", Key: ui.Key(door.KeyEnter)}
	}
	return ui.Bar{Title: g.Title, Menus: g.menus, Hints: []ui.Hint{hint, menus.EscLeaves}}
}

// Leave implements [stage.Leaver].
func (g *puzzleScreen) Leave() { g.seat.Leave() }

// Tick implements [stage.Ticker].
func (g *puzzleScreen) Tick() time.Duration {
	if g.over() {
		return 0
	}
	return time.Second - g.seat.Played()%time.Second
}

func (g *puzzleScreen) Update(e door.Event) {
	switch key := ui.Typed(e); {
	case e.Key == door.KeyEsc, e.Key == door.KeyEnter && g.over():
		g.s.Pop()
	case e.Key == door.KeyTab:
		g.showing.More()
	case key != 0 && key != ' ' && !g.over():
		g.moved(g.seat.Try(guess.Attempt(key)))
	}
}

func (g *puzzleScreen) Draw(body ui.Canvas) {
	w, v := g.showing.Arena(body), g.view
	left, clock := fmt.Sprintf("%d of %d", v.Allowed-v.Misses, v.Allowed), ui.Clock(g.seat.Played())
	worth := hall.DailyPoints * v.Worth / max(1, v.Most)
	if v.Verdict == engine.Lost {
		worth = 0
	}
	if c := w.Scoreboard; body.Narrow() {
		c.Sub(0, 0, 20, 1).Stat(0, "Misses left", left)
		c.After(23).Stat(0, "Time", clock)
		g.daily.Stat(c.Row(1))
	} else {
		g.daily.Stat(c.Row(0))
		c.Stat(2, "Worth", ui.Count(worth, "point", "points"))
		c.Stat(3, "Misses left", left)
		c.Stat(4, "Time", clock)
	}
	if award, over := g.seat.Award(); over {
		g.daily.Ask(w.Gallery, award).Speak(ui.Shout(g.comment))
	} else {
		g.showing.Gallery(w.Gallery)
	}
}
