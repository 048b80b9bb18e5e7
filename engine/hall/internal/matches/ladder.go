package matches

import (
	"cmp"
	"slices"
	"sync"

	"wordarena/engine"
	"wordarena/engine/hall/internal/accounts"
	"wordarena/engine/hall/internal/scores"
	"wordarena/store"
)

// Ladder ranks the rated players of each game, in memory. It is safe for
// concurrent use.
type Ladder struct {
	mu      sync.RWMutex
	ratings map[climber]Rating
	// rungs are sorted, so a rank is a binary search. They hold no pointer, and a
	// change is one move of memory.
	rungs map[engine.Name][]rung
}

type climber struct {
	game   engine.Name
	player accounts.ID
}

type rung struct {
	player        accounts.ID
	points, games int
}

func rungOf(player accounts.ID, r Rating) rung { return rung{player, r.Points, r.games()} }

// compare puts the higher first. A tie goes to whoever has played more.
func (a rung) compare(b rung) int {
	return cmp.Or(cmp.Compare(b.points, a.points), cmp.Compare(b.games, a.games), cmp.Compare(a.player, b.player))
}

func (l *Ladder) load(tx *store.Tx) {
	l.empty()
	for _, player := range ratings.Owners(tx) {
		for _, game := range ratings.Of(player).Keys(tx) {
			if s, err := ratings.Of(player).Get(tx, game); err == nil {
				l.ratings[climber{game, player}] = s.Rating
				l.rungs[game] = append(l.rungs[game], rungOf(player, s.Rating))
			}
		}
	}
	for _, rungs := range l.rungs {
		slices.SortFunc(rungs, rung.compare)
	}
}

func (l *Ladder) empty() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.ratings, l.rungs = map[climber]Rating{}, map[engine.Name][]rung{}
}

// find needs the lock held.
func (l *Ladder) find(c climber, r Rating) int {
	i, _ := slices.BinarySearchFunc(l.rungs[c.game], rungOf(c.player, r), rung.compare)
	return i
}

// set moves a player, or for the zero Rating takes them off.
func (l *Ladder) set(c climber, r Rating) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if old, ok := l.ratings[c]; ok {
		i := l.find(c, old)
		l.rungs[c.game] = slices.Delete(l.rungs[c.game], i, i+1)
		delete(l.ratings, c)
	}
	if r != (Rating{}) {
		l.rungs[c.game] = slices.Insert(l.rungs[c.game], l.find(c, r), rungOf(c.player, r))
		l.ratings[c] = r
	}
}

// Unrate takes a player off every ladder, and reports whether they were on one.
func (d *Desk) Unrate(tx *store.Tx, player accounts.ID) bool {
	games := ratings.Of(player).Keys(tx)
	for _, game := range games {
		ratings.Of(player).Delete(tx, game)
		tx.OnCommit(func() {
			d.Ladder.set(climber{game, player}, Rating{})
			d.announce()
		})
	}
	return len(games) > 0
}

// ResetLadder removes every rating. Games in progress will be rated afresh.
func (d *Desk) ResetLadder(tx *store.Tx) {
	for _, player := range ratings.Owners(tx) {
		ratings.Of(player).Clear(tx)
	}
	tx.OnCommit(func() {
		d.Ladder.empty()
		d.announce()
	})
}

// Rating returns a player's rating and rank. One who has played no rated game has
// the first rating, and rank 0.
func (l *Ladder) Rating(game engine.Name, player accounts.ID) (r Rating, rank int) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	c := climber{game, player}
	if r, ok := l.ratings[c]; ok {
		return r, l.find(c, r) + 1
	}
	return Rating{Points: firstRating}, 0
}

// Board returns the first n places and the viewer's, without their handles.
func (l *Ladder) Board(game engine.Name, viewer accounts.ID, n int) scores.Board {
	l.mu.RLock()
	defer l.mu.RUnlock()
	rungs := l.rungs[game]
	place := func(i int) scores.Place {
		return scores.Place{Rank: i + 1, Player: rungs[i].player, Value: rungs[i].points}
	}
	board := scores.Board{Players: len(rungs)}
	for i := range min(n, len(rungs)) {
		board.Top = append(board.Top, place(i))
	}
	if r, ok := l.ratings[climber{game, viewer}]; ok {
		board.Own = place(l.find(climber{game, viewer}, r))
	}
	return board
}
