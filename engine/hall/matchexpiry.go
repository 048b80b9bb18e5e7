package hall

import (
	"context"
	"slices"
	"time"

	"wordarena/store"
)

// expire ends the challenges and games that have waited too long. The ledger logs a
// failure, and what is left waits for the next time.
func (h *Hall) expire() {
	const perCommit = 50 // so that moves are not kept waiting
	for late := range slices.Chunk(h.matches.Overdue(h.cfg.Now()), perCommit) {
		err := h.world.ledger.Write(func(tx *store.Tx) error {
			for _, id := range late {
				h.matches.Expire(tx, id)
			}
			return nil
		})
		if err != nil {
			return
		}
	}
}

// keepExpiring expires what fell due while no server ran, and then each thing on
// time, until stop is called.
func (h *Hall) keepExpiring() (stop func()) {
	// Whatever is made during the longest wait is not due until long after it.
	const shortestWait, longestWait = time.Second, time.Hour
	h.expire()
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		for {
			wait := longestWait
			if next := h.matches.Next(); !next.IsZero() {
				wait = max(shortestWait, min(wait, next.Sub(h.cfg.Now())))
			}
			select {
			case <-time.After(wait):
				h.expire()
			case <-ctx.Done():
				return
			}
		}
	}()
	return func() { cancel(); <-stopped }
}
