package anagame

import (
	"errors"
	"fmt"
	"unicode"

	"wordarena/door"
	"wordarena/engine/anagame"
	"wordarena/lists"
	"wordarena/screens/internal/dictionary"
	"wordarena/screens/internal/stage"
	"wordarena/screens/internal/ui"
)

var doneKey = door.Event{Key: door.KeyRune, Rune: 'd', Alt: true}

func isDone(e door.Event) bool { return e.Alt && unicode.ToLower(e.Rune) == doneKey.Rune }

func (g *screen) updatePlay(e door.Event) {
	switch key := ui.Typed(e); {
	case e.Key == door.KeyEnter:
		g.enter()
	case e.Key == door.KeyBackspace || e.Key == door.KeyDelete:
		g.rack.erase()
	case e.Key == door.KeyEsc && len(g.rack.typed) == 0:
		g.s.Pop()
	case e.Key == door.KeyEsc || e.Key == door.KeyCtrl && e.Rune == 'u':
		g.rack.clear()
	case isDone(e):
		g.done()
	case key == ' ':
		g.shuffle()
	case key == '+' && g.refused != "":
		g.offerToAdd()
	case key != 0:
		g.letter(e.Rune)
	default:
		g.words.scroll.Update(e, len(g.words.lines))
	}
}

// letter takes a key, which may stand for two letters, as ß does.
func (g *screen) letter(key rune) {
	if unicode.Is(unicode.Mn, key) {
		return // an accent that some keyboards send after its letter
	}
	letters, err := g.lexicon.Language().Fold(string(key))
	if err != nil {
		g.message, g.comment, g.refused = ui.Sentence(err), "", ""
		return
	}
	for _, letter := range letters {
		g.rack.write(letter)
	}
}

func (g *screen) shuffle() {
	g.rack.arrange(anagame.Shuffle(string(g.rack.tiles), g.lexicon, g.s.Rand))
}

func (g *screen) enter() {
	if word := g.rack.word(); word != "" {
		g.try(word)
	}
}

func (g *screen) try(word string) {
	err := g.Seat.Try(anagame.Word(word))
	g.refused = ""
	switch {
	case err == nil:
		g.rack.clear()
		g.streak++
		g.look()
		g.accepted()
	case errors.Is(err, anagame.ErrRepeat):
		g.s.Beep()
		g.refuse(err, repeats)
		g.words.mark(word)
	case errors.Is(err, anagame.ErrNotAWord):
		g.refuse(err, unknown)
		g.refused = word
	case errors.Is(err, anagame.ErrLetters):
		g.refuse(err, notGiven)
	case errors.Is(err, anagame.ErrTooShort):
		g.refuse(err, tooShort)
	default: // no fault of the word's, so it stays in the field
		g.message, g.comment = g.s.Refusal(err), ""
		g.look()
	}
}

func (g *screen) refuse(err error, lines stage.Heckles) {
	g.rack.clear()
	g.message, g.comment, g.streak = ui.Sentence(err), g.s.Heckle(lines, ""), 0
}

// accepted comments on the word just found, unless it ended the round.
func (g *screen) accepted() {
	if g.phase != playing {
		return
	}
	last := g.view.Found[len(g.view.Found)-1]
	g.words.mark(last.Word)
	shown := g.lexicon.Spelling(last.Word)
	g.message = fmt.Sprintf("%s: %d to go.", shown, g.view.Possible-len(g.view.Found))
	if last.Bonus {
		g.message = shown + " is a bonus word."
	}
	g.comment = ""
	if dictionary.Current(g.s, g.lexicon).Grade(last.Word) != lists.BlockedWord { // the gallery cheers no slur
		g.comment = g.s.Heckle(occasion(g.view, g.streak), "")
	}
}

func (g *screen) offerToAdd() {
	word := g.refused
	g.s.Confirm("Add "+word+"?", "It will be in your own lexicon, and this round will leave the high-score boards.", func() error {
		if err := dictionary.Add(g.s, dictionary.Current(g.s, g.lexicon), word); err != nil {
			return err
		}
		if g.phase == playing { // time may have run out meanwhile
			g.try(word)
		}
		return nil
	})
}

func (g *screen) done() {
	if g.phase != playing {
		return
	}
	if err := g.Seat.Try(anagame.Done()); err != nil {
		g.message, g.comment = g.s.Refusal(err), ""
	}
	g.look()
}

// recount puts the player's deletions in force.
func (g *screen) recount() {
	if g.phase != playing {
		return
	}
	switch err := g.Seat.Try(anagame.Recount()); {
	case err == nil:
		g.message, g.comment = "Your lexicon has changed the words to find.", ""
	case !errors.Is(err, anagame.ErrUnchanged):
		g.message, g.comment = g.s.Refusal(err), ""
	}
	g.refused = ""
	g.look()
}
