package daily

import (
	"encoding/json"
	"fmt"
	"sync"

	"wordarena/engine"
	"wordarena/store"
)

// deals are JSON, of a type that only a game's rules know. Their owner is a Day.
const deals store.Owned[uint64, engine.Name, []byte] = "daily-deals"

// mostRedeals bounds the search for a deal that no other day has, since a game may
// have only a few.
const mostRedeals = 32

// Deal returns a day's deal of a game. The first to ask has it made, and whoever asks
// meanwhile waits for that one. Until then it exists nowhere, so it cannot leak.
func Deal[D any](b *Book, day Day, game engine.Name, fresh func() (D, error)) (deal D, err error) {
	found := false
	find := func(tx *store.Tx) error {
		data, absent := deals.Of(uint64(day)).Get(tx, game)
		if found = absent == nil; found && json.Unmarshal(data, &deal) != nil {
			return fmt.Errorf("%w: the deal of %s for %s", store.ErrDamaged, game, day)
		}
		return nil
	}
	// A deal that has been made is not kept waiting by another day's.
	if err := b.ledger.Read(find); found || err != nil {
		return deal, err
	}
	lock, _ := b.dealing.LoadOrStore(game, new(sync.Mutex))
	lock.(*sync.Mutex).Lock()
	defer lock.(*sync.Mutex).Unlock()

	var recent map[string]bool
	err = b.ledger.Read(func(tx *store.Tx) error {
		recent = b.recentDeals(tx, game)
		return find(tx)
	})
	if found || err != nil {
		return deal, err
	}
	var data []byte
	for range mostRedeals {
		if deal, err = fresh(); err != nil {
			return deal, err
		}
		if data, err = json.Marshal(deal); err != nil {
			return deal, err
		}
		if !recent[string(data)] {
			break
		}
	}
	return deal, b.ledger.Write(func(tx *store.Tx) error {
		deals.Of(uint64(day)).Put(tx, game, data)
		return nil
	})
}

func (b *Book) recentDeals(tx *store.Tx, game engine.Name) map[string]bool {
	recent, today := map[string]bool{}, b.Today()
	for day := today - Past; day <= today; day++ {
		if data, absent := deals.Of(uint64(day)).Get(tx, game); absent == nil {
			recent[string(data)] = true
		}
	}
	return recent
}
