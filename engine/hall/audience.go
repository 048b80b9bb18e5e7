package hall

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// mostWatchers bounds the work that others can add to a player's move.
	mostWatchers = 50
	// The least time between two cheers of one watcher, and of all of a player's.
	ownCheerGap, anyCheerGap = 5 * time.Second, time.Second
)

var errFullHouse = errors.New("every seat in that Peanut Gallery is taken")

// audience is who watches a visit. Its zero value is empty.
type audience struct {
	// barred is read from the player's note at each sitting.
	barred atomic.Bool
	// voice paces the cheers that the visit gives, and ear those that it gets.
	voice, ear pause

	mu       sync.Mutex
	watchers []*Visit // replaced, never changed
}

func (a *audience) all() []*Visit {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.watchers
}

func (a *audience) admit(v *Visit) error {
	a.mu.Lock()
	defer a.mu.Unlock()
	if len(a.watchers) >= mostWatchers {
		return errFullHouse
	}
	a.watchers = append(slices.Clip(a.watchers), v)
	return nil
}

func (a *audience) dismiss(v *Visit) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.watchers = slices.DeleteFunc(slices.Clone(a.watchers), func(other *Visit) bool { return other == v })
}

// stir has every watcher look again, and waits for none.
func (a *audience) stir() {
	for _, v := range a.all() {
		v.wake()
	}
}

// pause keeps events apart.
type pause struct {
	mu    sync.Mutex
	until time.Time
}

func (p *pause) allow(now time.Time, gap time.Duration) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if now.Before(p.until) {
		return false
	}
	p.until = now.Add(gap)
	return true
}
