// Package presence knows which visits are in the hall, and which one has each
// player.
package presence

import (
	"maps"
	"slices"
	"sync"

	"wordarena/engine/hall/internal/accounts"
)

// Roll lists the visits. Its zero value is an empty roll.
type Roll[V comparable] struct {
	mu      sync.Mutex
	visits  map[V]struct{}
	holders map[accounts.ID]V
	closed  bool
	gates   [256]sync.Mutex
}

// Enter adds a visit, unless the roll is closed.
func (r *Roll[V]) Enter(v V) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return false
	}
	if r.visits == nil {
		r.visits, r.holders = map[V]struct{}{}, map[accounts.ID]V{}
	}
	r.visits[v] = struct{}{}
	return true
}

// Leave removes a visit.
func (r *Roll[V]) Leave(v V) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.visits, v)
}

// Online counts the visits.
func (r *Roll[V]) Online() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.visits)
}

// All returns the visits, in no order.
func (r *Roll[V]) All() []V {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.AppendSeq(make([]V, 0, len(r.visits)), maps.Keys(r.visits))
}

// Close lets no more visits in, and returns those that are.
func (r *Roll[V]) Close() []V {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.closed = true
	return slices.Collect(maps.Keys(r.visits))
}

// Gate returns the lock that lets one call at a time take a player over. Some
// players share a gate, so nobody may hold two.
func (r *Roll[V]) Gate(player accounts.ID) sync.Locker {
	return &r.gates[player%accounts.ID(len(r.gates))]
}

// Holder returns the visit that has a player.
func (r *Roll[V]) Holder(player accounts.ID) (V, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	v, ok := r.holders[player]
	return v, ok
}

// Claim notes that a visit on the roll has a player.
func (r *Roll[V]) Claim(player accounts.ID, v V) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.holders[player] = v
}

// Release notes that a visit no longer has a player, if it had.
func (r *Roll[V]) Release(player accounts.ID, v V) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.holders[player] == v {
		delete(r.holders, player)
	}
}
