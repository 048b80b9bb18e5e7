package tables

import (
	"cmp"
	"context"
	"errors"
	"runtime/debug"
	"slices"
	"time"

	"wordarena/engine"
	"wordarena/engine/hall/internal/pool"
)

const (
	// What fails is tried again after firstRetry, doubling up to 32 seconds.
	firstRetry, maxDoublings = 250 * time.Millisecond, 7
	// A search is repeated at once if its attempt is refused, as it will be when
	// the player has just deleted its word. More refusals than this are a fault.
	maxRefusals = 3
)

var errComputer = errors.New("the computer could not move, and will try again")

// clock keeps the play time.
type clock struct {
	played  time.Duration // up to since
	since   time.Time
	running bool
	paused  bool // stopped, with the player still seated
}

func (c *clock) start(now time.Time) { c.since, c.running, c.paused = now, true, false }

// played returns the play time, which never passes the deadline.
func (t *table[D, A, M, V]) played(now time.Time) time.Duration {
	played := t.clock.played
	switch {
	case t.header.Nonstop && !t.status.Over():
		played = max(played, now.Sub(t.header.Started))
	case t.clock.running:
		played += max(0, now.Sub(t.clock.since))
	}
	if t.status.Deadline != 0 && !t.status.Over() {
		return min(played, t.status.Deadline)
	}
	return played
}

// duties are what a table does unasked: it calls time, and moves for the
// computer.
type duties struct {
	// cancel calls off what is under way, once the position has changed.
	cancel   context.CancelFunc
	timer    *time.Timer
	trouble  error
	failures int
}

// schedule sets the duties for the position as it is now.
func (t *table[D, A, M, V]) schedule() {
	if t.cancel != nil {
		t.cancel()
		t.timer.Stop()
	}
	if !t.clock.running || t.status.Deadline == 0 && !t.computersTurn() && t.deserter() < 0 {
		return
	}
	var wait time.Duration
	if t.trouble != nil {
		wait = firstRetry << min(t.failures-1, maxDoublings)
	}
	ctx, cancel := context.WithCancel(context.Background())
	t.cancel, t.timer = cancel, time.AfterFunc(wait, func() { t.perform(ctx, t.begin) })
}

// perform is how the table's own goroutines get at it. No call is there to
// catch a panic in the rules.
func (t *table[D, A, M, V]) perform(ctx context.Context, duty func(context.Context)) {
	t.Lock()
	defer t.unlock()
	defer func() {
		if p := recover(); p != nil {
			t.env.Log.Error("the rules panicked", "game", t.id, "panic", p, "stack", string(debug.Stack()))
			t.settle(pool.ErrFailed)
		}
	}()
	if ctx.Err() == nil {
		duty(ctx)
	}
}

// settle ends a duty: everyone is told, and a failure is tried again later.
func (t *table[D, A, M, V]) settle(err error) {
	if err != nil {
		t.trouble = err
		t.failures++
		t.schedule()
	}
	t.tell(nil)
}

func (t *table[D, A, M, V]) begin(ctx context.Context) {
	if t.watchClock(ctx); ctx.Err() == nil && t.computersTurn() {
		t.search(ctx, 0)
	}
}

// watchClock calls time, now or when it is due.
func (t *table[D, A, M, V]) watchClock(ctx context.Context) {
	if late, _ := t.callTime(); !late && t.status.Deadline != 0 {
		left := t.status.Deadline - t.played(t.env.Now())
		t.timer = time.AfterFunc(left, func() { t.perform(ctx, t.watchClock) })
	}
}

// deserter returns the seat that must give up, because the game has been called off
// or its player no longer keeps it, or else -1.
func (t *table[D, A, M, V]) deserter() engine.Seat {
	if quitter := cmp.Or(t.header.Quitter, t.quitter.Load()); quitter != nil {
		return *quitter
	}
	return engine.Seat(slices.IndexFunc(t.header.Seats, func(o occupant) bool { return o.Gone }))
}

// callTime makes a deserter concede, or the seat to move if its time has run out.
func (t *table[D, A, M, V]) callTime() (late bool, err error) {
	switch deserter := t.deserter(); {
	case !t.clock.running:
		return false, nil
	case deserter >= 0:
		err = t.concede(deserter, nil)
	case t.status.Deadline == 0 || t.played(t.env.Now()) < t.status.Deadline:
		return false, nil
	default:
		err = t.commit(t.position.Concede(t.status.Turn, engine.TimedOut))
	}
	t.settle(err)
	return true, err
}

func (t *table[D, A, M, V]) computersTurn() bool {
	turn := int(t.status.Turn)
	return t.Computer != nil && turn < len(t.header.Seats) && t.header.Seats[turn].Computer
}

// search has the computer choose, outside the lock, and then makes its move.
func (t *table[D, A, M, V]) search(ctx context.Context, refusals int) {
	seat := t.status.Turn
	view := t.position.View(seat)
	t.env.searches.Go(func() {
		var attempt A
		var failure error
		if err := t.env.Pool.Do(ctx, func() { attempt, failure = t.Computer.Choose(ctx, view) }); err != nil {
			failure = err
		}
		t.perform(ctx, func(context.Context) {
			if late, _ := t.callTime(); late {
				return
			}
			if failure == nil {
				event, refusal := t.position.Judge(seat, attempt)
				if refusal == nil {
					t.settle(t.commit(event))
					return
				}
				if failure = refusal; refusals < maxRefusals {
					t.search(ctx, refusals+1)
					return
				}
			}
			t.env.Log.Error("the computer could not move", "game", t.id, "error", failure)
			t.settle(errComputer)
		})
	})
}
