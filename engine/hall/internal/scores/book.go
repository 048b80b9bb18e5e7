package scores

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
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

// Stats sum up a player's games of one kind.
type Stats struct{ Played, Won, Points int }

func (s Stats) plus(t Stats) Stats {
	return Stats{s.Played + t.Played, s.Won + t.Won, s.Points + t.Points}
}

func (r Result) stats() Stats {
	s := Stats{Played: 1, Points: r.Earned}
	if r.Outcome.Verdict == engine.Won {
		s.Won = 1
	}
	return s
}

// leaders stands for all games together.
const leaders engine.Name = ""

// Book is the index of one database's results. It is safe for concurrent use.
type Book struct {
	now  func() time.Time
	zone *time.Location

	mu      sync.RWMutex
	handles map[accounts.ID]string
	stats   map[accounts.ID]map[engine.Name]Stats
	totals  map[totalKey]*ranking
	records map[recordKey]*ranking
	resets  map[string]resultID
	changed chan struct{} // nil while nobody waits

	revisions atomic.Uint64 // see revise
}

// totalKey holds the day or month itself, so boards turn with no timer.
type totalKey struct {
	game   engine.Name
	period Period
	stamp  int
}

type recordKey struct {
	game engine.Name
	engine.Record
}

// NewBook returns an empty book, whose days turn in the given zone.
func NewBook(now func() time.Time, zone *time.Location) *Book {
	return &Book{
		now: now, zone: zone,
		handles: map[accounts.ID]string{},
		stats:   map[accounts.ID]map[engine.Name]Stats{},
		totals:  map[totalKey]*ranking{},
		records: map[recordKey]*ranking{},
		resets:  map[string]resultID{},
	}
}

// Handle returns a player's handle, or "" if there is no such player.
func (b *Book) Handle(player accounts.ID) string {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.handles[player]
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

// Changed returns a channel that is closed at the next change to a ranking or a
// handle.
func (b *Book) Changed() <-chan struct{} {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.changed == nil {
		b.changed = make(chan struct{})
	}
	return b.changed
}

// announce needs the lock held.
func (b *Book) announce() {
	if b.changed != nil {
		close(b.changed)
		b.changed = nil
	}
}

// SetHandle sets the name that a player has on the boards.
func (b *Book) SetHandle(player accounts.ID, handle string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.handles[player] = handle
	b.announce()
}

// entry returns the ranking under a key, adding an empty one if need be.
func entry[K comparable](m map[K]*ranking, key K) *ranking {
	if m[key] == nil {
		m[key] = new(ranking)
	}
	return m[key]
}

func (b *Book) add(player accounts.ID, id resultID, r Result) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.index(player, id, r); r.Outcome.Ranked {
		b.announce()
	}
}

// index needs the lock held.
func (b *Book) index(player accounts.ID, id resultID, r Result) {
	b.count(player, r.Game, r.stats())
	if merit, ok := r.merit(); ok && b.countsForRecord(r, id) {
		entry(b.records, recordKey{r.Game, r.Outcome.Record}).improve(mark{player, merit, id})
	}
	if r.Outcome.Ranked && r.Earned > 0 {
		b.addPoints(r.Game, r.Ended, mark{player, r.Earned, id})
	}
}

// count needs the lock held.
func (b *Book) count(player accounts.ID, game engine.Name, s Stats) {
	if b.stats[player] == nil {
		b.stats[player] = map[engine.Name]Stats{}
	}
	b.stats[player][game] = b.stats[player][game].plus(s)
}

func (b *Book) addPoints(game engine.Name, ended time.Time, points mark) {
	now := b.now()
	for period := range AllTime + 1 {
		key, current := totalKey{game, period, b.stamp(period, ended)}, b.stamp(period, now)
		if key.stamp < current || !b.countsForPoints(game, period, points.result) {
			continue
		}
		if b.totals[key] == nil {
			maps.DeleteFunc(b.totals, func(k totalKey, _ *ranking) bool { return k.period == period && k.stamp < current })
		}
		entry(b.totals, key).add(points)
		key.game = leaders
		entry(b.totals, key).add(points)
	}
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

func (b *Book) remove(player accounts.ID) {
	b.mu.Lock()
	defer b.mu.Unlock()
	delete(b.handles, player)
	b.unindex(player)
	b.announce()
}

// unindex needs the lock held.
func (b *Book) unindex(player accounts.ID) {
	delete(b.stats, player)
	removeFrom(b.totals, player)
	removeFrom(b.records, player)
}

// removeFrom takes a player out of the rankings, and drops those that are then empty.
func removeFrom[K comparable](m map[K]*ranking, player accounts.ID) {
	maps.DeleteFunc(m, func(_ K, r *ranking) bool {
		r.remove(player)
		return len(r.marks) == 0
	})
}

// Stats sums up a player's games of one kind, or with no name, of all kinds.
func (b *Book) Stats(player accounts.ID, game engine.Name) (sum Stats) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	for name, s := range b.stats[player] {
		if game == name || game == leaders {
			sum = sum.plus(s)
		}
	}
	return sum
}

// Board returns the first n places by points, of one game or of all.
func (b *Book) Board(game engine.Name, p Period, viewer accounts.ID, n int) Board {
	key := totalKey{game, p, b.stamp(p, b.now())}
	b.mu.RLock()
	defer b.mu.RUnlock()
	if r := b.totals[key]; r != nil {
		return b.board(r, viewer, n)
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
			boards = append(boards, RecordBoard{key.Record, b.board(r, viewer, n)})
		}
	}
	slices.SortFunc(boards, func(x, y RecordBoard) int {
		return cmp.Or(compareTitles(x.Record.Title, y.Record.Title), cmp.Compare(x.Record.Measure, y.Record.Measure))
	})
	return boards
}

func (b *Book) board(r *ranking, viewer accounts.ID, n int) Board {
	place := func(rank int, m mark) Place {
		return Place{Rank: rank, Player: m.player, Handle: b.handles[m.player], Value: max(m.merit, -m.merit)}
	}
	board := Board{Players: len(r.marks), Top: make([]Place, 0, max(0, min(n, len(r.marks))))}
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
