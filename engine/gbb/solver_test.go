package gbb

import (
	"runtime"
	"testing"
	"time"
)

func TestGraphsGoWithTheirLexicon(t *testing.T) {
	var s Solver
	kept := only("at").Lexicon
	if s.Prepared(kept) || s.Prepare(kept) != nil || !s.Prepared(kept) {
		t.Fatal("want a lexicon to be prepared by Prepare, and not before")
	}
	board := must(ParseBoard(pad(8)))
	for range 3 {
		must(s.Best(t.Context(), only("at an"), RuleSet{}, &board, []rune("AT")))
	}
	held := func() int {
		s.mu.Lock()
		defer s.mu.Unlock()
		return len(s.graphs)
	}
	for deadline := time.Now().Add(30 * time.Second); held() > 1; runtime.GC() {
		if time.Now().After(deadline) {
			t.Fatalf("%d sets of graphs are held for one lexicon", held())
		}
	}
	if !s.Prepared(kept) {
		t.Error("the graphs of a lexicon in use have gone")
	}
}
