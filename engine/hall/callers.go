package hall

import (
	"slices"
	"time"

	"wordarena/engine"
	"wordarena/engine/hall/internal/accounts"
	"wordarena/store"
)

// Profile is what any caller may know of a player. Its times are in the server's
// zone.
type Profile struct {
	Handle string
	Joined time.Time
	// Called is the latest call, or up to a day earlier for one who is no longer
	// among the last callers.
	Called time.Time
	// Presence is zero unless the player is on.
	Presence Presence
}

// Profile looks a player up in the store.
func (h *Hall) Profile(player PlayerID) (Profile, error) {
	var a accounts.Account
	err := h.world.ledger.Read(func(tx *store.Tx) (err error) {
		a, err = accounts.Get(tx, player)
		return err
	})
	if err != nil {
		return Profile{}, err
	}
	calls := []time.Time{a.Created, a.Seen}
	for _, call := range h.news.List(LastCallers).Items() {
		if call.Player == player {
			calls = append(calls, call.At)
		}
	}
	p := Profile{Handle: a.Handle, Joined: a.Created.In(h.cfg.Zone), Called: slices.MaxFunc(calls, time.Time.Compare).In(h.cfg.Zone)}
	if v, on := h.roll.Holder(player); on {
		p.Presence = v.Presence()
	}
	return p, nil
}

// Stats is [Visit.Stats] for any player.
func (h *Hall) Stats(player PlayerID, game engine.Name) Stats {
	return h.world.book.Stats(player, game)
}
