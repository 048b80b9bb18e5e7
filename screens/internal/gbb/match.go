package gbb

import (
	"fmt"
	"slices"

	"wordarena/door"
	"wordarena/engine"
	"wordarena/engine/gbb"
	"wordarena/engine/hall"
	"wordarena/screens/internal/dictionary"
	"wordarena/screens/internal/matches"
	"wordarena/screens/internal/menus"
	"wordarena/screens/internal/stage"
	"wordarena/screens/internal/ui"
)

// match is a game between two people, at either seat.
type match struct {
	duel

	record hall.Match
	menus  []ui.Menu
}

func openMatch(s *stage.Stage, m hall.Match, solver *gbb.Solver) error {
	games := sharedGames(s)
	at, err := games.Join(s.Visit, m.ID)
	if err != nil {
		return err
	}
	words, err := dictionary.Words(s, at.View().Options.Lexicon)
	if err != nil {
		at.Leave()
		return fmt.Errorf("the game is kept, but cannot be played now, since %w", err)
	}
	g := &match{record: m}
	g.duel = duel{
		desk: sharedDesk(s), rival: m.Handle, banter: &personBanter,
		computer: solver.Computer(dictionary.SharedSource(s.World)), conclude: g.summarize,
	}
	g.menus = []ui.Menu{
		{Title: fileMenu, Items: g.fileItems},
		{Title: playMenu, Items: g.playItems},
		{Title: "&Options", Items: func() []ui.Item { return []ui.Item{menus.Terminal(s), menus.Beep(s), menus.Watching(s)} }},
		menus.HelpMenu(s, g.help),
	}
	switch g.sit(at, words.Lexicon); {
	case !g.playing():
	case g.view.Turns == 0:
		g.heckle = s.Heckle(handshakes, g.rival)
	case g.onTurn():
		g.heckle = g.heckleReply()
	}
	s.Push(g)
	return nil
}

// Leave implements [stage.Leaver].
func (g *match) Leave() { g.stand() }

// Refresh implements [stage.Refresher].
func (g *match) Refresh() {
	g.recall()
	g.duel.Refresh()
}

// recall reads what the hall knows of the match. If it cannot, the board is still
// right, and only the name or the date may be old.
func (g *match) recall() {
	if m, err := g.s.Visit.Match(g.record.ID); err == nil {
		g.record, g.rival = m, m.Handle
	}
}

func (g *match) summarize(sum summary, _ hall.Award) summary {
	g.recall()
	m := g.record
	switch {
	case g.view.Ending != gbb.Resignation:
	case m.Ending == hall.Forfeited && m.Gone:
		sum.cause, sum.result = "Your opponent has left for good.", "You win by forfeit."
	case m.Ending == hall.Forfeited && m.Verdict == engine.Won:
		sum.cause, sum.result = g.rival+" left the game for too long.", "You win by forfeit."
	case m.Ending == hall.Forfeited:
		sum.cause, sum.result = "You left the game for too long.", "You lose by forfeit."
	case m.Verdict == engine.Lost:
		sum.cause, sum.result = "You resigned.", "You resigned, so "+g.rival+" wins."
	default:
		sum.result = "You win by resignation."
	}
	sum.award = matches.Stakes(m)
	if !m.Gone {
		sum.question, sum.again = "Rematch?", g.rematch
	}
	return sum
}

func (g *match) rematch() error {
	matches.Rematch(g.s, g.record)
	return nil
}

func (g *match) Update(e door.Event) { g.update(e) }

func (g *match) Bar() ui.Bar {
	if g.playing() && !g.onTurn() && !g.draft.exchanging {
		return bar(g.menus, turnHint, menus.EscLeaves)
	}
	return bar(g.menus, g.hints()...)
}

func (g *match) Draw(body ui.Canvas) {
	if g.ending != nil {
		g.drawEnding(body)
		return
	}
	due := terms{name: "Move by", value: g.record.Due.Format("2 Jan 15:04")}
	p, t := g.drawTurn(body, due), g.talk("Waiting for "+g.rival+".")
	whereabouts := "away"
	if g.s.Hall.IsOn(g.record.Opponent) {
		whereabouts = "online"
	}
	if p.scoreboard.Height() == fullBoardRows {
		p.scoreboard.Stat(4, "Opponent", whereabouts)
	}
	if !g.onTurn() {
		t.deed = "Draft a play, or leave: the game will keep."
	}
	switch row, free := g.drawButtons(&p); {
	case free && g.onTurn():
		button(row, 0, "Exchange", g.toggleExchange)
		farButton(row, "Pass", g.pass)
	case free:
		row.Button(row.Width()/2-len(" Leave ")/2, 0, "Leave", escape)
	}
	p.drawTalk(t)
}

func (g *match) fileItems() []ui.Item {
	return []ui.Item{
		item(passTurn, g.onTurn(), g.pass),
		item("&Rematch...", g.ending != nil, func() { g.s.Failed(g.rematch()) }),
		{},
		{Label: "&Exit to your games", Do: g.s.Pop},
	}
}

func (g *match) playItems() []ui.Item {
	resign := func() { g.giveUp("Resign?", matches.ResignQuestion(g.record)) }
	return slices.Concat(g.draftItems(g.Update), g.turnItems(g.onTurn(), item("Resi&gn", g.playing(), resign)))
}
