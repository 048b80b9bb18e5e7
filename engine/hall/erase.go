package hall

import (
	"wordarena/engine/hall/internal/accounts"
	"wordarena/engine/hall/internal/daily"
	"wordarena/engine/hall/internal/matches"
	"wordarena/engine/hall/internal/moderation"
	"wordarena/engine/hall/internal/personal"
	"wordarena/engine/hall/internal/scores"
	"wordarena/engine/hall/internal/tables"
	"wordarena/store"
)

// erase removes an account, and every row that is its player's.
func (h *Hall) erase(tx *store.Tx, a accounts.Account) error {
	h.matches.Erase(tx, a.ID) // first, since their opponents win
	h.daily.Erase(tx, a)      // while it has its keys
	a.Delete(tx)
	tables.Erase(tx, a.ID)
	h.world.book.Erase(tx, a.ID)
	h.house.Bans.Delete(tx, moderation.Target{Player: a.ID})
	h.news.Erase(tx, a.ID)
	return personal.Erase(tx, a.ID)
}

// used reports whether erasing a player would lose more than their options.
func used(tx *store.Tx, player PlayerID) bool {
	return scores.HasPlayed(tx, player) || tables.HasMoved(tx, player) || personal.HasWork(tx, player) ||
		daily.HasPlayed(tx, player) || matches.HasPlayed(tx, player)
}
