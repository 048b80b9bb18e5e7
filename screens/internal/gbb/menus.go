package gbb

import (
	"wordarena/door"
	"wordarena/screens/internal/menus"
	"wordarena/screens/internal/ui"
)

// The labels that more than one place names.
const (
	fileMenu ui.Label = "&File"
	playMenu ui.Label = "&Play"
	newGame  ui.Label = "&New game..."
	loadGame ui.Label = "&Load..."
	passTurn ui.Label = "&Pass turn"
	addWord  ui.Label = "&Add the refused word..."
)

var (
	enter     = ui.Key(door.KeyEnter)
	escape    = ui.Key(door.KeyEsc)
	tab       = ui.Key(door.KeyTab)
	backspace = ui.Key(door.KeyBackspace)

	doneHint   = ui.Hint{Text: "Enter done", Key: enter}
	turnHint   = ui.Hint{Text: "Tab rotate", Key: tab}
	switchHint = ui.Hint{Text: "Tab swaps", Key: tab}
)

// bar has room for 22 columns of hints beside four menus.
func bar(menus []ui.Menu, hints ...ui.Hint) ui.Bar {
	return ui.Bar{Title: "Good, Better, Best", Menus: menus, Hints: hints}
}

func (g *duel) hints() []ui.Hint {
	switch {
	case g.reviewing() && g.ending.outscored():
		return []ui.Hint{switchHint, {Text: "Esc result", Key: escape}}
	case g.reviewing():
		return []ui.Hint{{Text: "Esc result", Key: escape}}
	case g.ending != nil:
		return []ui.Hint{menus.EscLeaves}
	case g.draft.exchanging:
		return []ui.Hint{doneHint, {Text: "Esc cancel", Key: escape}}
	}
	return []ui.Hint{doneHint, turnHint}
}

// item returns a line of a menu that can be chosen only at times.
func item(label ui.Label, now bool, do func()) ui.Item {
	if !now {
		do = nil
	}
	return ui.Item{Label: label, Do: do}
}

// draftItems press keys of a screen's.
func (g *desk) draftItems(update func(door.Event)) []ui.Item {
	key := func(e door.Event) func() { return func() { update(e) } }
	return []ui.Item{
		item("&Done", g.playing(), key(enter)),
		item("&Undo", g.playing() && len(g.draft.laid)+len(g.draft.marked) > 0, key(backspace)),
		item("&Shuffle the hand", g.playing(), key(ui.Rune(' '))),
	}
}

// turnItems end the Play menu.
func (g *duel) turnItems(mayPass bool, giveUp ui.Item) []ui.Item {
	exchange := ui.Label("&Exchange tiles")
	if g.draft.exchanging {
		exchange = "Cancel the &exchange"
	}
	return []ui.Item{
		{},
		item(exchange, g.playing(), g.toggleExchange),
		item(passTurn, mayPass, g.pass),
		giveUp,
		{},
		item("&Review the game", g.ending != nil && !g.reviewing(), func() { g.updateEnding(enter) }),
	}
}
