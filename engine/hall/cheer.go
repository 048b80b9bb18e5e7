package hall

import (
	"errors"
	"slices"
	"sync"
	"time"
)

// The least time between two cheers of one watcher, and of all of a player's.
const ownCheerGap, anyCheerGap = 5 * time.Second, time.Second

var (
	errHoarse  = errors.New("catch your breath before you cheer again")
	errDrowned = errors.New("somebody drowned you out; try again")
)

// Cheer sends a few words to the subject and all who watch them, but for any who
// ignore the sender. If the subject does, only the sender hears it. Cheers that come
// faster than anyone could enjoy are refused.
func (w *Watch) Cheer(words string) error {
	if _, err := w.Look(); err != nil {
		return err
	}
	from, now, voice := w.visit.Player(), w.visit.hall.cfg.Now(), &w.visit.audience.voice
	hearers := append(slices.Clip(w.subject.audience.all()), w.subject)
	switch {
	case !voice.allow(now, ownCheerGap):
		return errHoarse
	case w.subject.Ignores(from.ID):
		hearers = []*Visit{w.visit}
	case !w.subject.audience.ear.allow(now, anyCheerGap):
		voice.end()
		return errDrowned
	}
	for _, v := range hearers {
		if !v.Ignores(from.ID) {
			v.notify(Notice{Kind: Cheer, From: from.Handle, Text: words})
		}
	}
	return nil
}

// pause keeps events apart.
type pause struct {
	mu    sync.Mutex
	until time.Time
}

// allow begins a pause, unless one is running.
func (p *pause) allow(now time.Time, gap time.Duration) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if now.Before(p.until) {
		return false
	}
	p.until = now.Add(gap)
	return true
}

func (p *pause) end() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.until = time.Time{}
}
