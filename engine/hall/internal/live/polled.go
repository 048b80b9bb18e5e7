package live

import (
	"slices"
	"sync"
	"time"
)

const (
	// interval parts two looks at a polled list.
	interval = time.Second
	// few items are cheap enough to look at again for each new follower.
	few = 200
)

// Polled is a list that changes without saying so. One look serves all its
// followers, and none is taken while it has none.
type Polled[T comparable] struct {
	list List[T]

	mu      sync.Mutex
	polling bool
}

// Follow returns a new follower of what look returns, which must be closed.
func (p *Polled[T]) Follow(look func() []T) *Follower[T] {
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.polling || len(p.list.Items()) <= few {
		p.update(look())
	}
	if !p.polling {
		p.polling = true
		time.AfterFunc(interval, func() { p.poll(look) })
	}
	return p.list.Follow()
}

func (p *Polled[T]) poll(look func() []T) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.polling = p.list.followed(); p.polling {
		p.update(look())
		time.AfterFunc(interval, func() { p.poll(look) })
	}
}

func (p *Polled[T]) update(items []T) {
	if !slices.Equal(items, p.list.Items()) {
		p.list.Set(items)
	}
}
