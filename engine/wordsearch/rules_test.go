package wordsearch_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"wordarena/engine"
	"wordarena/engine/internal/conformance"
	ws "wordarena/engine/wordsearch"
	"wordarena/lists"
)

func line(row, col, toRow, toCol int) ws.Line {
	return ws.Line{From: ws.Square{Row: row, Col: col}, To: ws.Square{Row: toRow, Col: toCol}}
}

func mark(row, col, toRow, toCol int) ws.Attempt {
	l := line(row, col, toRow, toCol)
	return ws.Mark(l.From, l.To)
}

// savedDeal is a deal as it is stored.
const savedDeal = `{"options":{"size":8,"directions":"all","minutes":2},"origin":{"lexicon":"english","language":"en"},` +
	`"grid":["BOATXXXX","XAXXXXXX","XXDXXXXX","XXXGXXXX","XXXXEXXX","XXXXXXXX","XXXXXXXX","XXXXXXXX"],"words":[` +
	`{"letters":"BADGE","line":{"from":{"row":0,"col":0},"to":{"row":4,"col":4}}},` +
	`{"letters":"BOAT","line":{"from":{"row":0,"col":0},"to":{"row":0,"col":3}}}]}`

func smallDeal() (deal ws.Deal) {
	if err := json.Unmarshal([]byte(savedDeal), &deal); err != nil {
		panic(err)
	}
	return deal
}

var badge, boat = mark(0, 0, 4, 4), mark(0, 3, 0, 0)

type game struct {
	engine.Position[ws.Attempt, ws.Move, ws.View]
	t       *testing.T
	changes lists.Changes
}

func start(t *testing.T, deal ws.Deal) *game {
	t.Helper()
	g := &game{t: t}
	var err error
	if g.Position, err = (ws.Rules{Changes: func(string) lists.Changes { return g.changes }}).Start(deal); err != nil {
		t.Fatal(err)
	}
	return g
}

func (g *game) try(attempt ws.Attempt, want error) {
	g.t.Helper()
	event, err := g.Judge(0, attempt)
	if err == nil {
		err = g.Apply(event)
	}
	if !errors.Is(err, want) {
		g.t.Fatalf("%+v: got %v, want %v", attempt, err, want)
	}
}

func (g *game) ends(want engine.Outcome) {
	g.t.Helper()
	if got := g.Status().Outcomes; !reflect.DeepEqual(got, []engine.Outcome{want}) {
		g.t.Errorf("the outcomes are %+v, want %+v", got, want)
	}
}

func TestFindingEveryWordWins(t *testing.T) {
	g := start(t, smallDeal())
	g.try(mark(0, 0, 1, 2), ws.ErrNotStraight)
	g.try(mark(0, 0, 0, 4), ws.ErrNotListed)
	g.try(mark(-5, 0, 99, 0), ws.ErrNotListed)
	g.try(boat, nil)
	g.try(mark(0, 0, 0, 3), ws.ErrFound)
	if v := g.View(0); v.Score != 4 || v.Left != 1 || v.Words[1].Line != line(0, 0, 0, 3) || g.Status().Deadline != 2*time.Minute {
		t.Errorf("after one word: %+v, %+v", v, g.Status())
	}
	g.try(badge, nil)
	g.try(badge, engine.ErrOver)
	g.ends(engine.Outcome{Verdict: engine.Won, Points: 9, Ranked: true, Record: engine.Record{Title: "8x8, all eight", Measure: engine.Fastest}})
}

func TestConcedingShowsTheRestAndKeepsThePoints(t *testing.T) {
	for why, ending := range map[engine.Cause]ws.Ending{engine.GaveUp: ws.Abandoned, engine.TimedOut: ws.OutOfTime} {
		g := start(t, smallDeal())
		g.try(boat, nil)
		if err := g.Apply(g.Concede(0, why)); err != nil {
			t.Fatal(err)
		}
		if v := g.View(0); v.Ending != ending || v.Words[0].Line != line(0, 0, 4, 4) || v.Words[0].State != ws.Hidden {
			t.Errorf("the view is %+v", v)
		}
		g.ends(engine.Outcome{Verdict: engine.Lost, Points: 4, Ranked: true})
	}
}

func TestAListIsOnNoBoardAndIgnoresDeletions(t *testing.T) {
	deal := smallDeal()
	deal.Origin.List = "MINE"
	g := start(t, deal)
	g.changes = lists.Changes{"BOAT": false}
	g.try(ws.Revise(), ws.ErrUnchanged)
	g.try(boat, nil)
	g.try(badge, nil)
	g.ends(engine.Outcome{Verdict: engine.Won, Points: 9})
}

func TestAWatcherSeesNothingOfAPersonalList(t *testing.T) {
	for _, public := range []bool{false, true} {
		deal := smallDeal()
		deal.Origin.List, deal.Origin.Public = "MINE", public
		position, err := ws.Rules{}.Start(deal)
		if err != nil {
			t.Fatal(err)
		}
		v := position.View(engine.Watcher)
		if shown := v.Grid != nil || v.Words != nil || v.Origin.List != ""; shown != public || v.Left != len(deal.Words) {
			t.Errorf("of a list whose Public is %t, a watcher sees %+v", public, v)
		}
	}
}

func TestDeletions(t *testing.T) {
	t.Run("a found word stays, with its score", func(t *testing.T) {
		g := start(t, smallDeal())
		g.try(boat, nil)
		g.changes = lists.Changes{"BOAT": false, "BADGE": true}
		g.try(ws.Revise(), ws.ErrUnchanged)
		g.try(badge, nil)
		if o := g.Status().Outcomes[0]; o.Points != 9 || !o.Ranked {
			t.Errorf("the outcome is %+v", o)
		}
	})
	t.Run("a hidden word goes without being asked", func(t *testing.T) {
		g := start(t, smallDeal())
		g.changes = lists.Changes{"BOAT": false}
		if _, err := g.Judge(0, boat); !strings.Contains(fmt.Sprint(err), "deleted BOAT") {
			t.Errorf("marking it: %v", err)
		}
		g.try(badge, nil)
		g.ends(engine.Outcome{Verdict: engine.Won, Points: 5})
	})
	t.Run("undoing brings back the word but not the boards", func(t *testing.T) {
		g := start(t, smallDeal())
		g.changes = lists.Changes{"BOAT": false}
		g.try(ws.Revise(), nil)
		if v := g.View(0); v.Left != 1 || !v.Altered || v.Words[1].State != ws.Deleted {
			t.Errorf("the view is %+v", v)
		}
		g.changes = nil
		g.try(boat, nil)
		g.try(badge, nil)
		g.ends(engine.Outcome{Verdict: engine.Won, Points: 9})
	})
	t.Run("deleting every word is no win", func(t *testing.T) {
		g := start(t, smallDeal())
		g.changes = lists.Changes{"BOAT": false, "BADGE": false}
		g.try(ws.Revise(), nil)
		g.ends(engine.Outcome{Verdict: engine.Lost})
	})
	t.Run("an altered deal starts off the boards", func(t *testing.T) {
		deal := smallDeal()
		deal.Altered = true
		g := start(t, deal)
		g.try(boat, nil)
		g.try(badge, nil)
		g.ends(engine.Outcome{Verdict: engine.Won, Points: 9})
	})
}

func TestTheSavedFormStaysTheSame(t *testing.T) {
	g := start(t, smallDeal())
	g.changes = lists.Changes{"BADGE": false}
	event, _ := g.Judge(0, boat)
	for want, value := range map[string]any{savedDeal: smallDeal(), `{"action":"mark","word":"BOAT","deleted":["BADGE"]}`: event.Move} {
		if got, err := json.Marshal(value); string(got) != want {
			t.Errorf("got %s, %v; want %s", got, err, want)
		}
	}
}

func TestDamagedSavesAreRefused(t *testing.T) {
	for name, damage := range map[string]func(d *ws.Deal){
		"size":      func(d *ws.Deal) { d.Options.Size = 9 },
		"options":   func(d *ws.Deal) { d.Options.Directions = "up" },
		"short row": func(d *ws.Deal) { d.Grid[7] = "X" },
		"no words":  func(d *ws.Deal) { d.Words = nil },
		"off grid":  func(d *ws.Deal) { d.Words[0].Line = line(0, 0, 8, 8) },
		"bent":      func(d *ws.Deal) { d.Words[1].Line = line(0, 0, 1, 3) },
		"letters":   func(d *ws.Deal) { d.Words[1].Letters = "COAT" },
		"twice":     func(d *ws.Deal) { d.Words[1] = d.Words[0] },
	} {
		deal := smallDeal()
		damage(&deal)
		if _, err := (ws.Rules{}).Start(deal); err == nil {
			t.Errorf("%s: accepted", name)
		}
	}
	g := start(t, smallDeal())
	g.try(boat, nil)
	before := g.View(0)
	for _, move := range []ws.Move{{}, {Action: ws.Marked, Word: "BOAT"}, {Action: ws.Marked, Word: "SHIP", Deleted: []string{"BADGE"}}} {
		if err := g.Apply(engine.Event[ws.Move]{Move: move, Points: 4}); err == nil || !reflect.DeepEqual(g.View(0), before) {
			t.Errorf("%+v: %v, leaving %+v", move, err, g.View(0))
		}
	}
}

func TestALineIsStraightenedTowardsItsEnd(t *testing.T) {
	for bent, want := range map[ws.Line]ws.Line{
		line(5, 5, 5, 5): line(5, 5, 5, 5), line(5, 5, 2, 8): line(5, 5, 2, 8), line(5, 5, 6, 0): line(5, 5, 5, 0),
		line(5, 5, 9, 6): line(5, 5, 9, 5), line(5, 5, 2, 3): line(5, 5, 3, 3),
	} {
		if got := bent.Straightened(); got != want {
			t.Errorf("%v became %v, want %v", bent, got, want)
		}
	}
}

func TestConformance(t *testing.T) {
	t.Parallel()
	stock := ws.FromLexicon(lists.Words{Lexicon: english(t)})
	var deal ws.Deal
	var changes lists.Changes
	conformance.Run(t, conformance.Subject[ws.Deal, ws.Attempt, ws.Move, ws.View]{
		Rules: ws.Rules{Changes: func(string) lists.Changes { return changes }}, Seats: 1, Games: 24,
		Deal: func(r *rand.Rand) ws.Deal {
			var err error
			if deal, err = stock.Deal(ws.Options{Size: 8 + r.IntN(4), Directions: settings[r.IntN(3)], Minutes: r.IntN(2)}, r); err != nil {
				t.Fatal(err)
			}
			return deal
		},
		Attempt: func(r *rand.Rand, _ ws.View) ws.Attempt {
			switch word := deal.Words[r.IntN(len(deal.Words))]; r.IntN(8) {
			case 0:
				changes = lists.Changes{word.Letters: r.IntN(2) == 0}
				return ws.Revise()
			case 1:
				return mark(r.IntN(14)-1, r.IntN(14)-1, r.IntN(14)-1, r.IntN(14)-1)
			case 2, 3:
				return ws.Mark(word.Line.To, word.Line.From)
			default:
				return ws.Mark(word.Line.From, word.Line.To)
			}
		},
		Hidden: func(_ ws.Deal, _ engine.Seat, view ws.View) error {
			for _, word := range view.Words {
				if view.Ending == ws.Playing && word.State != ws.Found && word.Line != (ws.Line{}) {
					return fmt.Errorf("the place of %s", word.Letters)
				}
			}
			return nil
		},
	})
}
