package scores

import (
	"errors"
	"slices"
	"strings"
	"time"

	"wordarena/engine"
	"wordarena/engine/hall/internal/accounts"
	"wordarena/store"
)

const (
	// recent is longer than any month in any zone, so an older result is on no
	// board of a day or a month.
	recent = 40 * 24 * time.Hour
	// maxRuns is how many runs a player has before the idle ones that are on no
	// board go. Each name that they give to a list starts another.
	maxRuns = 200
	// batch bounds the rows that one transaction of pruning removes.
	batch = 200
)

// tally is the sum of a player's folded results in one game.
type tally struct {
	Played int `json:"played"`
	Won    int `json:"won,omitempty"`
	Points int `json:"points,omitempty"`
	// Ranked is the part of Points that is on the boards, and Last the latest
	// result that added to it, which breaks ties.
	Ranked int      `json:"ranked,omitempty"`
	Last   resultID `json:"last,omitempty"`
}

const tallies store.Owned[accounts.ID, engine.Name, tally] = "tallies"

// add drops the points that are from before the last reset of the all-time board,
// so that Ranked is either all from before it, or all from after.
func (t *tally) add(id resultID, r Result, reset resultID) {
	if t.Last <= reset {
		t.Ranked, t.Last = 0, 0
	}
	s := r.stats()
	t.Played, t.Won, t.Points = t.Played+s.Played, t.Won+s.Won, t.Points+s.Points
	if r.Outcome.Ranked && r.Earned > 0 && id > reset {
		t.Ranked, t.Last = t.Ranked+r.Earned, max(t.Last, id)
	}
}

func (b *Book) addTally(player accounts.ID, game engine.Name, t tally) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.indexTally(player, game, t)
}

// indexTally needs the lock held.
func (b *Book) indexTally(player accounts.ID, game engine.Name, t tally) {
	b.count(player, game, Stats{t.Played, t.Won, t.Points})
	if t.Ranked > 0 {
		b.addPoints(game, time.Time{}, mark{player, t.Ranked, t.Last})
	}
}

// HasPlayed reports whether the player has ever finished a game.
func HasPlayed(tx *store.Tx, player accounts.ID) bool {
	return len(tallies.Of(player).Keys(tx)) > 0 || len(results.Of(player).Keys(tx)) > 0
}

// Pruning plans the removal of what a player's scores can do without, as small
// updates that may run at any later time. The index needs no word of them, since
// it would be the same if it were read again.
func (b *Book) Pruning(tx *store.Tx, player accounts.ID) (updates []func(*store.Tx) error) {
	since, revision := b.now().Add(-recent), b.revisions.Load()
	var old []resultID
	active := map[string]bool{}
	// The best old result stays even if a recent one beats it, which may yet be voided.
	best := map[recordKey]mark{}
	for id, r := range results.Of(player).All(tx) {
		if !r.Ended.Before(since) {
			active[r.runKey()] = true
			continue
		}
		old = append(old, id)
		key := recordKey{r.Game, r.Outcome.Record}
		if m, ok := b.contends(player, id, r); ok && (best[key] == mark{} || m.compare(best[key]) < 0) {
			best[key] = m
		}
	}
	for _, m := range best {
		i, _ := slices.BinarySearch(old, m.result)
		old = slices.Delete(old, i, i+1)
	}
	for ids := range slices.Chunk(old, batch) {
		updates = append(updates, func(tx *store.Tx) error {
			if b.revisions.Load() != revision {
				return nil
			}
			return fold(tx, player, ids)
		})
	}
	updates = append(updates, deleting(spent.Of(player), spentBefore(tx, player, b.month(since)))...)
	if keys := runs.Of(player).Keys(tx); len(keys) > maxRuns {
		idle := slices.DeleteFunc(keys, func(key string) bool {
			_, rest, _ := strings.Cut(key, "/")
			return active[key] || strings.HasPrefix(rest, "true/")
		})
		updates = append(updates, deleting(runs.Of(player), idle)...)
	}
	return updates
}

// contends returns a result's mark for its record, unless it tries for none or that
// record has been reset since.
func (b *Book) contends(player accounts.ID, id resultID, r Result) (mark, bool) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	merit, ok := r.merit()
	return mark{player, merit, id}, ok && b.countsForRecord(r, id)
}

// fold moves results into their tallies.
func fold(tx *store.Tx, player accounts.ID, ids []resultID) error {
	for _, id := range ids {
		r, err := results.Of(player).Get(tx, id)
		if errors.Is(err, store.ErrNotFound) {
			continue // the account has been deleted meanwhile
		} else if err != nil {
			return err
		}
		t, err := tallies.Of(player).Get(tx, r.Game)
		if errors.Is(err, store.ErrDamaged) {
			return err
		}
		reset, err := resets.Get(tx, pointsBoard(r.Game, AllTime))
		if errors.Is(err, store.ErrDamaged) {
			return err
		}
		t.add(id, r, reset)
		tallies.Of(player).Put(tx, r.Game, t)
		results.Of(player).Delete(tx, id)
	}
	return nil
}

func deleting[V any](table store.Table[string, V], keys []string) (updates []func(*store.Tx) error) {
	for some := range slices.Chunk(keys, batch) {
		updates = append(updates, func(tx *store.Tx) error {
			for _, key := range some {
				table.Delete(tx, key)
			}
			return nil
		})
	}
	return updates
}
