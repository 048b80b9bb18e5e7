package scores

import (
	"maps"
	"slices"

	"wordarena/engine"
	"wordarena/engine/hall/internal/accounts"
	"wordarena/store"
)

// A reset rewrites no result. It notes the last one so far, and the board counts
// only later ones, while the players' statistics keep all.
//
// resets holds that result by "game/today", "game/month", "game/all-time",
// "game/records/" for all of a game's records, and "game/records/title".
var resets = store.NewTable[string, resultID]("resets")

func pointsBoard(game engine.Name, p Period) string {
	return string(game) + [...]string{Today: "/today", ThisMonth: "/month", AllTime: "/all-time"}[p]
}

func recordBoard(game engine.Name, title string) string { return string(game) + "/records/" + title }

// countsForPoints needs the lock held.
func (b *Book) countsForPoints(game engine.Name, p Period, id resultID) bool {
	return len(b.resets) == 0 || id > b.resets[pointsBoard(game, p)]
}

// countsForRecord needs the lock held.
func (b *Book) countsForRecord(r Result, id resultID) bool {
	return len(b.resets) == 0 || id > max(b.resets[recordBoard(r.Game, "")], b.resets[recordBoard(r.Game, r.Outcome.Record.Title)])
}

func (b *Book) reset(tx *store.Tx, board string) {
	last := resultIDs.Last(tx)
	resets.Put(tx, board, last)
	b.revise(tx, func() { b.resets[board] = last })
}

// ResetPoints empties the games' boards of a period, and those of the periods within
// it. The points leave the leaders' boards too.
func (b *Book) ResetPoints(tx *store.Tx, longest Period, games ...engine.Name) {
	for _, game := range games {
		for p := range longest + 1 {
			b.reset(tx, pointsBoard(game, p))
		}
	}
	b.revise(tx, func() {
		maps.DeleteFunc(b.totals, func(k totalKey, _ *ranking) bool {
			return k.period <= longest && (k.game == leaders || slices.Contains(games, k.game))
		})
		parts := map[totalKey][]*ranking{}
		for key, r := range b.totals {
			if key.game = leaders; key.period <= longest {
				parts[key] = append(parts[key], r)
			}
		}
		for key, rankings := range parts {
			b.totals[key] = sum(rankings)
		}
	})
}

// ResetRecords empties one of the games' records or, with no title, all. It ends the
// runs towards them, or the next win would bring the old record back.
func (b *Book) ResetRecords(tx *store.Tx, title string, games ...engine.Name) {
	for _, game := range games {
		b.reset(tx, recordBoard(game, title))
	}
	b.revise(tx, func() {
		maps.DeleteFunc(b.records, func(k recordKey, _ *ranking) bool {
			return slices.Contains(games, k.game) && (title == "" || k.Title == title)
		})
	})
}

// runsSince holds the reset that a run began after, under the run's key. So each run
// is ended at its next win: to end them all at once would hold up every commit.
const runsSince store.Owned[accounts.ID, string, resultID] = "runs-since"

// firstSinceReset reports whether a win is the player's first towards its record
// since that was reset, and notes that the next is not.
func firstSinceReset(tx *store.Tx, player accounts.ID, win Result) bool {
	if !win.Outcome.Ranked {
		return false
	}
	// A row that is missing or damaged reads as 0, so that the game can still end.
	all, _ := resets.Get(tx, recordBoard(win.Game, ""))
	one, _ := resets.Get(tx, recordBoard(win.Game, win.Outcome.Record.Title))
	if since, _ := runsSince.Of(player).Get(tx, win.runKey()); since >= max(all, one) {
		return false
	}
	runsSince.Of(player).Put(tx, win.runKey(), max(all, one))
	return true
}
