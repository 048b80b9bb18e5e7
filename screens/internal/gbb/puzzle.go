package gbb

import (
	"cmp"
	"fmt"
	"time"

	"wordarena/door"
	"wordarena/engine/gbb"
	"wordarena/engine/hall"
	"wordarena/lists"
	"wordarena/screens/internal/dictionary"
	"wordarena/screens/internal/menus"
	"wordarena/screens/internal/stage"
	"wordarena/screens/internal/ui"
)

const puzzleBoardRows = 5

// puzzle is the daily set's single position.
type puzzle struct {
	desk

	daily stage.Daily
	menus []ui.Menu
	clock stage.Clock

	// The rest is set once the play is made.
	turn    gbb.ReviewedTurn
	award   hall.Award
	showOwn bool // the board has the player's play, and not Best's
}

func openPuzzle(s *stage.Stage, daily stage.Daily, solver *gbb.Solver) error {
	lexicon, err := learn(s, solver, lists.DefaultLexicon)
	if err != nil {
		return err
	}
	at, err := hall.Puzzle[gbb.Deal, gbb.Attempt, gbb.Move, gbb.View]{
		Rules: gbb.Rules{Words: dictionary.SharedSource(s.World)},
		Deal:  func() (gbb.Deal, error) { return solver.NewPuzzle(s.Context(), lists.Words{Lexicon: lexicon}, s.Rand) },
		Score: func(v gbb.View) (got, possible int) { return v.Scores[gbb.Player].Total(), v.Best.Score },
		Of:    daily.Puzzles(),
	}.Play(s.Visit, daily.Day())
	if err != nil {
		return err
	}
	g := &puzzle{desk: sharedDesk(s), daily: daily}
	g.menus = daily.Menus(playMenu, g.items, puzzleHelp, puzzleKeysHelp)
	g.sit(at, lexicon)
	g.settle()
	s.Push(g)
	return nil
}

// Leave implements [stage.Leaver].
func (g *puzzle) Leave() { g.seat.Leave() }

// Refresh implements [stage.Refresher].
func (g *puzzle) Refresh() {
	if g.playing() {
		g.view = g.seat.View()
		g.settle()
	}
}

func (g *puzzle) settle() {
	if g.reconsider(); g.playing() {
		return
	}
	v := &g.view
	g.turn = gbb.ReviewedTurn{Board: v.Board, Hand: g.draft.hand, Made: v.Last[gbb.Player], Best: v.Best}
	g.award, _ = g.seat.Award()
	lines := farMisses
	switch scored := g.turn.Made.Play.Score; {
	case !outscored(&g.turn):
		lines = bullsEyes
	case 4*scored >= 3*v.Best.Score:
		lines = nearMisses
	}
	g.heckle = g.s.Heckle(lines, "")
}

// Tick implements [stage.Ticker].
func (g *puzzle) Tick() time.Duration {
	if g.clock.Played = g.seat.Played(); !g.playing() {
		return 0
	}
	return g.clock.Next()
}

func (g *puzzle) Update(e door.Event) {
	switch {
	case g.playing():
		g.edit(e, g.done)
	case e.Key == door.KeyTab:
		g.showOwn = !g.showOwn && g.swappable()
	case e.Key == door.KeyEnter || e.Key == door.KeyEsc:
		g.s.Pop()
	}
}

func (g *puzzle) swappable() bool { return g.turn.Made.Action == gbb.Played && !foundBest(&g.turn) }

// done asks first, since Enter is a habit and there is only the one play.
func (g *puzzle) done() {
	play, ok := g.check()
	if !ok {
		return
	}
	question := fmt.Sprintf("Play %s for %s? You get no second try.", g.lexicon.Spelling(play.Words[0].Text), points(play.Score))
	g.s.Confirm("Your one play", question, func() error {
		if err := g.seat.Try(gbb.Lay(play.Tiles...)); err != nil {
			g.refuse(err)
		}
		g.Refresh()
		return nil
	})
}

func (g *puzzle) giveUp() {
	g.s.Confirm("Give up?", "You will see Best's play, and score nothing.", func() error {
		defer g.Refresh()
		return g.seat.GiveUp()
	})
}

func (g *puzzle) items() []ui.Item {
	return append(g.draftItems(g.Update), item("&Give up", g.playing(), g.giveUp))
}

func (g *puzzle) Bar() ui.Bar {
	switch {
	case g.playing():
		return bar(g.menus, doneHint, turnHint)
	case g.swappable():
		return bar(g.menus, switchHint, menus.EscLeaves)
	}
	return bar(g.menus, menus.EscLeaves)
}

func (g *puzzle) Draw(body ui.Canvas) {
	if !g.playing() {
		g.drawSolution(body)
		return
	}
	p := g.drawScene(body, g.draftScene(gbb.Play{}), puzzleBoardRows)
	g.drawScoreboard(p.scoreboard, "?", "?")
	if row, free := g.drawButtons(&p); free {
		farButton(row, "Give up", g.giveUp)
	}
	p.drawTalk(talk{
		prompt: "Make the biggest play that you can find.", deed: "You get one play. Try out as many as you like first.", remark: g.notice,
	})
}

func (g *puzzle) drawSolution(body ui.Canvas) {
	p := g.drawScene(body, compare(&g.turn, g.showOwn), puzzleBoardRows)
	g.drawScoreboard(p.scoreboard, ui.Number(g.turn.Made.Play.Score), ui.Number(g.view.Best.Score))
	c := g.daily.Ask(p.gallery, g.award)
	if g.swappable() {
		drawSwitch(c.Row(c.Height()-2), g.showOwn)
		c = c.Sub(0, 0, c.Width(), c.Height()-2)
	}
	verdict := g.verdictOn(&g.turn)
	if g.turn.Made.Play.Score > g.view.Best.Score {
		verdict = "That beats Best!"
	}
	speakSome(c, ui.Tell(cmp.Or(g.deed("You", g.turn.Made), "You gave up.")), ui.Shout(verdict), ui.Aside(g.heckle))
}

func (g *puzzle) drawScoreboard(c ui.Canvas, own, best string) {
	g.daily.Stat(c.Row(0))
	c.Stat(2, "Your play", own)
	c.Stat(3, "Best's play", best)
	g.clock.Draw(c.Row(4))
}

var (
	bullsEyes = stage.Heckles{
		"Best has checked twice, and is sulking.",
		"Not a point left on the table.",
		"Are you sure you are not a computer?",
		"We saw it too. Just after you did.",
	}
	nearMisses = stage.Heckles{
		"So near. We could taste it.",
		"Best felt you breathing down its neck.",
		"Most of the peanut, anyway.",
		"That would beat most of us.",
	}
	farMisses = stage.Heckles{
		"Obvious, once you are shown.",
		"We never saw it either.",
		"Best does nothing else all day.",
		"It was hiding in plain sight.",
	}
)
