package sysop

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"wordarena/engine/hall"
	"wordarena/lists"
	"wordarena/screens/internal/dictionary"
	"wordarena/screens/internal/ui"
)

type wordData struct {
	Word     string `json:"word"`
	Language string `json:"language"`
	Added    bool   `json:"added"`
	Players  int    `json:"players,omitempty"`
}

// languages names a built-in lexicon of each language, by its code.
var languages = map[string]string{
	"en": lists.DefaultLexicon, "fr": "french", "nl": "dutch", "de": "german", "it": "italian", "no": "norwegian",
}

func (w wordData) form() form { return form{what: w.Word, lexicon: w.Language} }

func (w wordData) change() string {
	if w.Added {
		return "added"
	}
	return "removed"
}

func listWords(d desk, _ form) (listing, error) {
	var words []wordData
	all := d.sysop.Words()
	for _, language := range slices.Sorted(maps.Keys(all)) {
		for _, word := range slices.Sorted(maps.Keys(all[language])) {
			words = append(words, wordData{Word: word, Language: language, Added: all[language][word]})
		}
	}
	l := listing{
		title:   "Words changed for everyone",
		columns: []column{{"Word", 22, 16}, {"Language", 10, 9}, {"Change", 10, 8}},
		empty:   "No word has been changed for everyone.",
	}
	return rowsOf(l, words, func(w wordData) row {
		return row{
			cells:  []string{w.Word, w.Language, w.change()},
			data:   w,
			about:  fmt.Sprintf("%s is %s for everyone.", w.Word, w.change()),
			offers: []offer{{"&Undo", "undo-word", w.form()}},
		}
	}), nil
}

func countField(f *form, flag string, usual int) field {
	return field{flags: []string{flag}, word: "N", help: fmt.Sprintf("How many, if not %d.", usual), text: &f.count}
}

const usualWanted = 50

func wantedFields(f *form) []field {
	return []field{
		{flags: []string{"--deleted"}, help: "The words that they delete most.", on: &f.deleted},
		countField(f, "--top", usualWanted),
	}
}

func listWanted(d desk, f form) (listing, error) {
	n, err := parseCount(f.count, usualWanted)
	if err != nil {
		return listing{}, err
	}
	verb, grant := "added", offer{label: "&Add", action: "add-word"}
	if f.deleted {
		verb, grant = "deleted", offer{label: "&Remove", action: "remove-word"}
	}
	wishes, err := d.sysop.Wishes(!f.deleted, n)
	l := listing{
		title:   "Words that players have " + verb,
		columns: []column{{"Word", 22, 16}, {"Language", 10, 9}, {"Players", 10, 8}},
		empty:   "No player has " + verb + " a word that awaits your ruling.",
	}
	return rowsOf(l, wishes, func(wish hall.Wish) row {
		w := wordData{wish.Word, wish.Language, !f.deleted, wish.Players}
		grant.form = w.form()
		return row{
			cells:  []string{w.Word, w.Language, ui.Number(w.Players)},
			data:   w,
			about:  fmt.Sprintf("%s %s %s.", ui.Count(w.Players, "player has", "players have"), verb, w.Word),
			offers: []offer{grant},
		}
	}), err
}

func wordFields(f *form) []field {
	return []field{
		{word: "WORD...", label: "Words", help: "One or more, of 2 to 20 letters.", text: &f.what, phrase: true},
		{
			flags: []string{"--language", "--lexicon"}, word: "NAME", label: "Language", text: &f.lexicon,
			help: "If not English: fr, nl, de, it, no, or the name of a lexicon. All lexicons of a language change together.",
		},
	}
}

// words reads the words of a form, as its language writes them.
func (d desk) words(ctx context.Context, f form) (x *lists.Lexicon, words []string, err error) {
	x, err = d.Library.Lexicon(ctx, cmp.Or(languages[strings.ToLower(f.lexicon)], f.lexicon, lists.DefaultLexicon))
	if err != nil {
		return nil, nil, err
	}
	for typed := range strings.FieldsSeq(strings.ReplaceAll(f.what, ",", " ")) {
		word, err := dictionary.Playable(x.Language(), typed)
		if err != nil {
			return nil, nil, fmt.Errorf("%.40q will not do: %w", typed, err)
		}
		words = append(words, word)
	}
	if len(words) == 0 {
		return nil, nil, errors.New("give a word")
	}
	slices.Sort(words)
	return x, slices.Compact(words), nil
}

func addWords(ctx context.Context, d desk, f form) (change, error) {
	return d.changeWords(ctx, f, true, "Added for everyone in %s: %s.", " %s had %s already.")
}

func removeWords(ctx context.Context, d desk, f form) (change, error) {
	return d.changeWords(ctx, f, false, "Removed for everyone in %s: %s.", " %s did not have %s.")
}

// changeWords keeps a change that this lexicon has no need of, since another of its
// language may. It says so, for the word may be mistyped.
func (d desk) changeWords(ctx context.Context, f form, present bool, done, needless string) (change, error) {
	x, words, err := d.words(ctx, f)
	return change{make: func() (string, error) {
		report, now := fmt.Sprintf(done, x.Language().Name(), strings.Join(words, ", ")), lists.Words{Lexicon: d.Hall.Amended(x)}
		if same := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return now.Has(word) != present }); len(same) > 0 {
			report += " The lexicon" + fmt.Sprintf(needless, x.Title(), strings.Join(same, ", "))
		}
		return report, d.sysop.ChangeWords(x.Language().Code(), words, present)
	}}, err
}

func undoWords(ctx context.Context, d desk, f form) (change, error) {
	x, words, err := d.words(ctx, f)
	return change{make: func() (string, error) {
		return fmt.Sprintf("As before in %s: %s.", x.Language().Name(), strings.Join(words, ", ")), d.sysop.UndoWords(x.Language().Code(), words)
	}}, err
}
