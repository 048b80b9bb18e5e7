package gbb

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"wordarena/engine/gbb"
	"wordarena/engine/hall"
	"wordarena/lists"
	"wordarena/lists/text"
	"wordarena/screens/internal/stage"
	"wordarena/screens/internal/ui"
)

// Every game stands in a slot of its own, whose name the player sees: "Game 1",
// until Save gives it another. So Load only turns from one game to another, and
// can neither lose one nor take a move back.

// playingNote names the game that the player comes back to, if any.
const playingNote hall.Note[string] = "gbb/playing"

const longestName = 20

func (g *solo) saved() ([]hall.Saved, error) {
	all, err := g.s.Visit.Saved()
	return slices.DeleteFunc(all, func(game hall.Saved) bool { return game.Game != gbb.Name }), err
}

// taken reports whether a game other than the one in view has a name, in any case.
func (g *solo) taken(name string, saved []hall.Saved) bool {
	return name != g.name && slices.ContainsFunc(saved, func(game hall.Saved) bool {
		return game.Slot != g.name && strings.EqualFold(game.Slot, name)
	})
}

// enter goes back to the last game, or offers the saved ones, or deals.
func (g *solo) enter() {
	saved, err := g.saved()
	switch name := stage.Recall(g.s, playingNote, ""); {
	case err != nil:
	case slices.ContainsFunc(saved, func(game hall.Saved) bool { return game.Slot == name }):
		err = g.resume(name)
	case name != "" && g.resume(name) == nil: // it is over, but the call ended before the player left its result
	case len(saved) > 0:
		g.notice = "Load a saved game, or press Enter for a new one."
		g.offerSaved()
	default:
		err = g.deal()
	}
	if err != nil {
		g.notice = ui.Sentence(err)
	}
}

// resume turns to a saved game. If that fails, the one in view stays.
func (g *solo) resume(name string) error {
	at, err := g.games.Resume(g.s.Visit, name)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	var lexicon *lists.Lexicon
	o := at.View().Options
	at, err = stage.StepAway(g.s, g.games, name, at, func() (err error) {
		lexicon, err = learn(g.s, g.solver, o.Lexicon)
		if err == nil && stage.Recall(g.s, playingNote, "") != name {
			err = g.s.Visit.Save(playingNote.Set(name))
		}
		return err
	})
	if err != nil {
		return fmt.Errorf("%s stays saved, but cannot be played now, since %w", name, err)
	}
	g.sit(at, name, lexicon)
	if g.playing() {
		g.heckle = g.s.Heckle(returns, "")
	}
	return nil
}

// deal starts a game with the player's options. One in view is given up.
func (g *solo) deal() error {
	lexicon, err := learn(g.s, g.solver, g.opts.Lexicon)
	if err != nil {
		return err
	}
	deal, err := gbb.NewDeal(g.opts.Options, lexicon, g.s.Rand)
	if err != nil {
		return err
	}
	name, err := g.freeName()
	if err != nil {
		return err
	}
	if g.seat != nil && name != g.name {
		if err := g.games.Discard(g.s.Visit, g.name); err != nil {
			return err
		}
		g.stand()
	}
	at, err := g.games.Deal(g.s.Visit, name, deal, playingNote.Set(name))
	if err != nil {
		return err
	}
	g.sit(at, name, lexicon)
	g.heckle = g.s.Heckle(openings, "")
	if g.view.Turns > 0 { // the computer has opened already
		g.s.Beep()
	}
	return nil
}

// freeName returns the first "Game N" that is no other game's name.
func (g *solo) freeName() (string, error) {
	saved, err := g.saved()
	for n := 1; ; n++ {
		if name := fmt.Sprintf("Game %d", n); !g.taken(name, saved) {
			return name, err
		}
	}
}

func (g *solo) askName() {
	name, help := "", "Leave it empty to keep the name "+g.name+"."
	if g.s.Visit.Player().Guest() {
		help += " A guest's games last only for this call."
	}
	g.s.Open(&ui.Dialog{
		Title: "Save the game", Text: "Name this game and put it aside. Load brings it back.",
		Rows:    []ui.Row{{Name: "Name", Control: &ui.Field{Value: &name, Max: longestName}, Help: help}},
		Buttons: []ui.Button{{Label: "&Save", Do: func() error { return g.saveAs(name) }}, {Label: "&Cancel"}},
	})
}

func (g *solo) saveAs(name string) error {
	if !g.playing() {
		return errors.New("the game has ended meanwhile, so there is nothing to save")
	}
	if name = strings.TrimSpace(text.Clean(name)); name == "" {
		name = g.name
	}
	switch saved, err := g.saved(); {
	case err != nil:
		return err
	case g.taken(name, saved):
		return hall.ErrSlotTaken
	}
	if err := g.s.Visit.MoveGame(gbb.Name, g.name, name); err != nil {
		return err
	}
	g.name = name
	if err := g.s.Visit.Save(playingNote.Clear()); err != nil {
		return err
	}
	g.stand()
	g.notice = "Saved as " + name + ".\n\n" + ui.Shortcut(fileMenu, loadGame) + " loads it again, and Enter deals a new game."
	return nil
}

func (g *solo) offerSaved() {
	var saved []hall.Saved
	list := &ui.List{Empty: "You have no saved games."}
	read := func() (err error) {
		saved, err = g.saved()
		list.Entries = nil
		for _, game := range saved {
			entry := ui.Entry{Name: game.Slot, Remark: fmt.Sprintf("turn %-3d %s", turnOf(game), game.Moved.Format("2006-01-02 15:04"))}
			if game.Slot == g.name {
				entry.Remark = "on the board now"
			}
			list.Entries = append(list.Entries, entry)
		}
		return err
	}
	if g.s.Failed(read()) {
		return
	}
	list.Chosen = max(0, slices.IndexFunc(saved, func(game hall.Saved) bool { return game.Slot != g.name }))
	chosen := func(do func(name string) error) func() error {
		return func() error {
			if len(saved) == 0 {
				return errors.New("there is no game to choose")
			}
			return do(saved[min(list.Chosen, len(saved)-1)].Slot)
		}
	}
	resume := func(name string) error {
		if name == g.name {
			return nil
		}
		return g.resume(name)
	}
	remove := func(name string) error {
		g.s.Confirm("Delete?", name+" will be gone, and count as lost.", func() error { return errors.Join(g.discard(name), read()) })
		return nil
	}
	help := "Each game goes on from its last move."
	if g.playing() {
		help = "The game on the board stays saved, as " + g.name + "."
	}
	g.s.Open(&ui.Dialog{
		Title: "Load a game", Width: 54,
		Rows:    []ui.Row{{Control: list, Help: help}},
		Buttons: []ui.Button{{Label: "&Resume", Do: chosen(resume)}, {Label: "&Delete", Do: chosen(remove), Stay: true}, {Label: "&Cancel"}},
	})
}

func (g *solo) discard(name string) error {
	if err := g.games.Discard(g.s.Visit, name); err != nil {
		return err
	}
	if name == g.name || g.seat == nil {
		g.stand()
		g.notice = name + " is deleted. Enter deals a new game."
	}
	return nil
}
