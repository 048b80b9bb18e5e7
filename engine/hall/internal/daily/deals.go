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
	lock, _ := b.dealing.LoadOrStore(game, new(sync.Mutex))
	lock.(*sync.Mutex).Lock()
	defer lock.(*sync.Mutex).Unlock()

	var stored []byte
	recent := map[string]bool{}
	err = b.ledger.Read(func(tx *store.Tx) error {
		for other := b.Today() - Past; other <= b.Today(); other++ {
			data, _ := deals.Of(uint64(other)).Get(tx, game) // raw bytes can only be absent
			recent[string(data)] = true
		}
		if stored, _ = deals.Of(uint64(day)).Get(tx, game); stored != nil && json.Unmarshal(stored, &deal) != nil {
			return fmt.Errorf("%w: the deal of %s for %s", store.ErrDamaged, game, day)
		}
		return nil
	})
	if stored != nil || err != nil {
		return deal, err
	}
	for range mostRedeals {
		if deal, err = fresh(); err != nil {
			return deal, err
		}
		if stored, err = json.Marshal(deal); err != nil {
			return deal, err
		}
		if !recent[string(stored)] {
			break
		}
	}
	return deal, b.ledger.Write(func(tx *store.Tx) error {
		deals.Of(uint64(day)).Put(tx, game, stored)
		return nil
	})
}
