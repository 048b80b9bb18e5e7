package gbb

import (
	"wordarena/screens/internal/dictionary"
	"wordarena/screens/internal/ui"
)

// offerWord asks before it adds the refused word, since playing that has a
// price.
func (g *solo) offerWord() {
	refused, turns := g.refused, g.view.Turns
	add := func() error {
		if err := dictionary.Add(g.s, g.words(g.lexicon), refused.word); err != nil {
			return err
		}
		g.notice, g.refused = refused.word+" is now in your lexicon.", refusal{}
		return nil
	}
	play := func() error {
		err := add()
		if err == nil && g.view.Turns == turns { // time may have run out meanwhile
			g.draft = refused.draft
			g.done()
			g.reconsider()
		}
		return err
	}
	g.s.Open(&ui.Dialog{
		Title: "Add a word",
		Text: "Add " + refused.word + " to your own lexicon? The computer learns it too. " +
			"A game in which an added word is played is off the high-score boards.",
		Buttons: []ui.Button{{Label: "Add and &play", Do: play}, {Label: "Just &add", Do: add}, {Label: "&Cancel"}},
	})
}
