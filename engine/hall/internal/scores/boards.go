package scores

import (
	"cmp"
	"slices"
	"time"

	"wordarena/engine"
	"wordarena/engine/hall/internal/accounts"
)

// Period is the stretch of time that a board of points covers.
type Period int

// The periods.
const (
	Today Period = iota
	ThisMonth
	AllTime
)

// Place is one line of a board.
type Place struct {
	Rank   int
	Player accounts.ID
	Handle string
	Value  int
}

// Board is the top of a ranking, and the viewer's place in it.
type Board struct {
	Top     []Place
	Own     Place
	Players int
}

// RecordBoard is the board of one record.
type RecordBoard struct {
	Record engine.Record
	Board  Board
}

// stamp numbers the period that a moment lies in. Later ones have higher numbers.
func (b *Book) stamp(p Period, at time.Time) int {
	switch year, month, day := at.In(b.zone).Date(); p {
	case Today:
		return (year*100+int(month))*100 + day
	case ThisMonth:
		return year*100 + int(month)
	default:
		return 0
	}
}

// Board returns the first n places by points, of one game or of all.
func (b *Book) Board(game engine.Name, p Period, viewer accounts.ID, n int) Board {
	key := totalKey{game, p, b.stamp(p, b.now())}
	b.mu.RLock()
	defer b.mu.RUnlock()
	if r := b.totals[key]; r != nil {
		return r.board(b.handle, viewer, n)
	}
	return Board{}
}

// Records returns the first n places of each of a game's records, by title.
func (b *Book) Records(game engine.Name, viewer accounts.ID, n int) []RecordBoard {
	b.mu.RLock()
	defer b.mu.RUnlock()
	var boards []RecordBoard
	for key, r := range b.records {
		if key.game == game {
			boards = append(boards, RecordBoard{key.Record, r.board(b.handle, viewer, n)})
		}
	}
	slices.SortFunc(boards, func(x, y RecordBoard) int {
		return cmp.Or(compareTitles(x.Record.Title, y.Record.Title), cmp.Compare(x.Record.Measure, y.Record.Measure))
	})
	return boards
}

// merit is what a result is worth for its record. More is better, so a time is
// negative.
func (r Result) merit() (merit int, ok bool) {
	switch o := r.Outcome; o.Record.Measure {
	case engine.BestScore:
		return o.Points, o.Ranked && o.Points > 0 && (!o.Timed || !r.Resumed)
	case engine.Fastest:
		return -int(r.Played.Milliseconds()), o.Ranked && o.Verdict == engine.Won && !r.Resumed
	case engine.LongestRun:
		return r.Run, o.Ranked && r.Run > 0
	default:
		return 0, false
	}
}

// beatsRecord reports whether a result is better than all before it. One win
// is not yet a run to boast of.
func (b *Book) beatsRecord(r Result) bool {
	merit, ok := r.merit()
	if !ok || r.Run == 1 {
		return false
	}
	b.mu.RLock()
	defer b.mu.RUnlock()
	if record := b.records[recordKey{r.Game, r.Outcome.Record}]; record != nil {
		for best := range record.all {
			return merit > best.merit
		}
	}
	return true
}

func (r *ranking) board(handle func(accounts.ID) string, viewer accounts.ID, n int) Board {
	place := func(rank int, m mark) Place {
		return Place{Rank: rank, Player: m.player, Handle: handle(m.player), Value: max(m.merit, -m.merit)}
	}
	board := Board{Players: len(r.marks), Top: slices.Grow([]Place(nil), max(0, min(n, len(r.marks))))}
	for m := range r.all {
		if len(board.Top) >= n {
			break
		}
		board.Top = append(board.Top, place(len(board.Top)+1, m))
	}
	if own, ok := r.marks[viewer]; ok {
		board.Own = place(r.rank(own), own)
	}
	return board
}
