// Package live shows one changing list to many callers.
//
// A list is replaced, never changed, so reading it takes no lock. Those who have
// yet to see the latest are woken one at a time: thousands of frames drawn at once
// would keep everybody's keys waiting.
package live

import (
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// pace parts two wakings, and is long beside the drawing of a frame.
	pace = 2 * time.Millisecond
	// rest parts two rounds of waking, so that changes share a frame, and a line of
	// 2400 baud has carried one before the next.
	rest = 2 * time.Second
)

// List is a shared list. Its zero value is empty, and it runs no timer while
// all its followers are up to date.
type List[T any] struct {
	items atomic.Pointer[[]T]

	mu        sync.Mutex
	followers map[*Follower[T]]struct{}
	round     []*Follower[T] // who has yet to have a turn
	waking    bool           // a round, or the rest after it, is under way
	again     bool           // the list has changed since that round began
}

// Items returns the list as it is now. It is shared: do not change it.
func (l *List[T]) Items() []T {
	if items := l.items.Load(); items != nil {
		return *items
	}
	return nil
}

// Set replaces the list, and waits for no follower.
func (l *List[T]) Set(items []T) {
	l.items.Store(&items)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.again = true
	if !l.waking && len(l.followers) > 0 {
		l.waking = true
		time.AfterFunc(0, l.beginRound)
	}
}

func (l *List[T]) followed() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.followers) > 0
}

func (l *List[T]) beginRound() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.waking, l.again = l.again, false; l.waking {
		l.round = slices.AppendSeq(make([]*Follower[T], 0, len(l.followers)), maps.Keys(l.followers))
		time.AfterFunc(0, l.wakeNext)
	}
}

// wakeNext needs no lock, since each timer of a round is set by the one before.
func (l *List[T]) wakeNext() {
	for len(l.round) > 0 {
		next := l.round[0]
		l.round = l.round[1:]
		if next.wake() {
			time.AfterFunc(pace, l.wakeNext)
			return
		}
	}
	l.round = nil
	time.AfterFunc(rest, l.beginRound)
}

// Follower is one screen's hold on a list.
type Follower[T any] struct {
	list    *List[T]
	seen    atomic.Pointer[[]T]
	changed chan struct{}
}

// Follow returns a new follower, which must be closed.
func (l *List[T]) Follow() *Follower[T] {
	f := &Follower[T]{list: l, changed: make(chan struct{}, 1)}
	f.Listen()
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.followers == nil {
		l.followers = map[*Follower[T]]struct{}{}
	}
	l.followers[f] = struct{}{}
	return f
}

// Items returns the list as it is now. It is shared: do not change it.
func (f *Follower[T]) Items() []T { return f.list.Items() }

// Listen returns a channel that yields soon after the list next changes. Call it
// before reading the items, and no change is missed.
func (f *Follower[T]) Listen() <-chan struct{} {
	select {
	case <-f.changed:
	default:
	}
	f.seen.Store(f.list.items.Load())
	return f.changed
}

// Close ends the following.
func (f *Follower[T]) Close() {
	f.list.mu.Lock()
	defer f.list.mu.Unlock()
	delete(f.list.followers, f)
}

// wake reports whether it has set anyone to work. A follower whose screen lies
// under another is not waiting, and so takes up no turn.
func (f *Follower[T]) wake() bool {
	if f.seen.Load() == f.list.items.Load() {
		return false
	}
	select {
	case f.changed <- struct{}{}:
		return len(f.changed) == 0
	default:
		return false
	}
}
