package scores

import (
	"maps"
	"slices"
	"strings"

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

// ResetRecords empties one of a game's records or, with no title, all. It ends the
// runs towards them, or the next win would bring the old record back.
func (b *Book) ResetRecords(tx *store.Tx, game engine.Name, title string) {
	b.reset(tx, recordBoard(game, title))
	for _, player := range runs.Owners(tx) {
		endRuns(tx, player, game, title)
	}
	b.revise(tx, func() {
		maps.DeleteFunc(b.records, func(k recordKey, _ *ranking) bool { return k.game == game && (title == "" || k.Title == title) })
	})
}

func endRuns(tx *store.Tx, player accounts.ID, game engine.Name, title string) {
	ranked := Result{Game: game, Outcome: engine.Outcome{Ranked: true}}.runKey()
	for _, key := range runs.Of(player).Keys(tx) {
		if of, ok := strings.CutPrefix(key, ranked); ok && (title == "" || of == title) {
			runs.Of(player).Delete(tx, key)
		}
	}
}
