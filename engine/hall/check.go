package hall

import (
	"context"
	"errors"
	"fmt"

	"wordarena/engine"
	"wordarena/engine/hall/internal/accounts"
	"wordarena/engine/hall/internal/audit"
	"wordarena/engine/hall/internal/daily"
	"wordarena/engine/hall/internal/matches"
	"wordarena/engine/hall/internal/moderation"
	"wordarena/engine/hall/internal/news"
	"wordarena/engine/hall/internal/personal"
	"wordarena/engine/hall/internal/scores"
	"wordarena/engine/hall/internal/tables"
	"wordarena/store"
)

// Replayer replays the saved games of one kind.
type Replayer struct {
	game   engine.Name
	replay tables.Replay
}

// ReplayBy returns the replayer of a game's rules. Replaying judges nothing, so
// the rules need no words.
func ReplayBy[D, A, M, V any](rules engine.Rules[D, A, M, V]) Replayer {
	return Replayer{rules.Name(), tables.Game[D, A, M, V]{Rules: rules}.Replay}
}

// Fault is What is wrong with a database, and the Remedy.
type Fault = audit.Fault

// Report is what a check has found.
type Report struct {
	Players, Results, Lists int
	// Replayed counts the sound saved games of each kind.
	Replayed map[engine.Name]int
	Faults   []Fault
}

// Check reads every row of a database, holds the tables against each other, and
// replays every saved game. It writes nothing. Its only error is the context's.
func Check(ctx context.Context, db *store.DB, games []Replayer) (Report, error) {
	kinds := map[engine.Name]tables.Replay{}
	for _, g := range games {
		kinds[g.game] = g.replay
	}
	var r Report
	var a audit.Audit
	err := db.View(func(tx *store.Tx) error {
		a.Tx = tx
		r.Players, r.Results, r.Lists = accounts.Check(&a), scores.Check(&a), personal.Check(&a)
		moderation.Check(&a)
		daily.Check(&a)
		news.Check(&a)
		matches.Check(&a)
		r.Replayed = tables.Check(ctx, &a, kinds)
		return nil
	})
	if err != nil {
		a.Faultf(audit.Restore, "%v", err)
	}
	r.Faults = a.Faults
	return r, ctx.Err()
}

// Check is [Check] while callers play. It verifies the pages too, and works on a
// snapshot, so that it holds up no move.
func (h *Hall) Check(ctx context.Context, games []Replayer) (Report, error) {
	snapshot, err := h.world.ledger.Snapshot()
	if errors.Is(err, store.ErrDamaged) {
		return Report{}, err
	} else if err != nil {
		return Report{}, fmt.Errorf("%w; with the server stopped, a check needs no copy", err)
	}
	defer snapshot.Close()
	return Check(ctx, snapshot, games)
}
