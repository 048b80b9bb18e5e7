package lists_test

import (
	"maps"
	"slices"
	"testing"

	"wordarena/lists"
)

func TestAnAmendedLexiconHasWhatAPlayersChangesWouldGive(t *testing.T) {
	t.Parallel()
	x, err := lists.NewLibrary("", nil).Lexicon(t.Context(), "french")
	if err != nil {
		t.Fatal(err)
	}
	slur := slices.IndexFunc(slices.Collect(x.BlockedWords()), func(word string) bool { return x.Grade(word) == lists.Absent })
	changes := lists.Changes{"AAAA": true, "BLORP": true, "ZZZZ": true, "CHAT": true, "CHIEN": false, "QXQX": false}
	if slur >= 0 {
		changes[slices.Collect(x.BlockedWords())[slur]] = true
	}
	amended := x.Amend(lists.Changes{"ETE": false, "BLARG": true}).Amend(changes)

	want := maps.Collect(x.All())
	for word := range changes {
		if want[word] = (lists.Words{Lexicon: x, Changes: changes}).Grade(word); want[word] == lists.Absent {
			delete(want, word)
		}
	}
	last := ""
	for word, grade := range amended.All() {
		if word <= last || grade != want[word] {
			t.Fatalf("%s follows %s with the grade %d, want %d", word, last, grade, want[word])
		}
		last = word
	}
	if amended.Len() != len(want) || amended.Spelling("ETE") != "ÉTÉ" || amended.Name() != "french" || amended.Frequency('Z') != x.Frequency('Z') {
		t.Errorf("%s has %d words, want %d; it spells %s", amended.Name(), amended.Len(), len(want), amended.Spelling("ETE"))
	}
	if amended.Original() != x || amended.Amend(lists.Changes{"CHAT": true}) != x || x.Grade("CHIEN") == lists.Absent {
		t.Error("the original has been lost, copied for nothing, or changed")
	}
}
