package news

import (
	"time"

	"wordarena/engine"
	"wordarena/engine/hall/internal/accounts"
	"wordarena/store"
)

// ID numbers the items of all three logs, in the order of their commits.
type ID uint64

// Item is something that a player did or wrote. Handles are not stored, so they
// follow a rename.
type Item struct {
	ID     ID          `json:"-"`
	Player accounts.ID `json:"player"`
	Handle string      `json:"-"`
	At     time.Time   `json:"at"`

	// Line is what was written on the wall.
	Line string `json:"line,omitempty"`
	// First marks the call on which a player took their handle.
	First bool `json:"first,omitempty"`

	// Game is what a piece of news is of: a game, or a contest.
	Game engine.Name `json:"game,omitempty"`
	// Feat follows the handle, as in "found all 31 anagrams". If there is a Rival,
	// their handle follows that, and then the Margin: "beat", "by 12 points".
	Feat        string      `json:"feat,omitempty"`
	Rival       accounts.ID `json:"rival,omitempty"`
	RivalHandle string      `json:"-"`
	Margin      string      `json:"margin,omitempty"`
	// Record is the one that was broken, if any, and Value is as on its board.
	Record engine.Record `json:"record,omitzero"`
	Value  int           `json:"value,omitempty"`
}

func (i Item) names(player accounts.ID) bool { return i.Player == player || i.Rival == player }

func (i Item) breaksRecord() bool { return i.Record != engine.Record{} }

// ofPlayers reports whether all whom the item names have accounts.
func (i Item) ofPlayers(tx *store.Tx) bool {
	return accounts.Exists(tx, i.Player) && (i.Rival == accounts.Guest || accounts.Exists(tx, i.Rival))
}
