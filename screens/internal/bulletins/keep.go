package bulletins

import (
	"context"
	"log/slog"
	"reflect"
	"time"

	"wordarena/engine/hall"
	"wordarena/screens/internal/boards"
	"wordarena/screens/internal/stage"
)

const (
	// rest follows every look at the boards, so that changes share a write.
	rest = 5 * time.Second
	// retry follows a write that failed.
	retry = 30 * time.Second
)

// Keep writes the bulletins to a folder, and again whenever they would read
// differently. When ctx ends it writes what is outstanding, and returns.
func Keep(ctx context.Context, h *hall.Hall, games []stage.Game, name, dir string, log *slog.Logger) {
	k := keeper{hall: h, games: games, name: name, dir: dir, log: log}
	daily := h.FollowDaily()
	defer daily.Close()
	for {
		last, now := ctx.Err() != nil, h.Now()
		changed := changes{h.BoardsChanged(), daily.Listen(), h.MatchesChanged()}
		k.refresh(now)
		switch {
		case last:
			return
		case k.failing:
			wait(ctx, changes{}, retry)
		default:
			wait(ctx, changes{}, rest)
			// A look at each whole minute finds the new day, even where a timer
			// set for midnight would miss it: after a sleep, or a reset clock.
			nextMinute := now.Truncate(time.Minute).Add(time.Minute)
			wait(ctx, changed, min(time.Minute, nextMinute.Sub(h.Now())))
		}
	}
}

// changes yield after the next change to each kind of board.
type changes struct{ games, daily, ladders <-chan struct{} }

func wait(ctx context.Context, wake changes, limit time.Duration) {
	select {
	case <-ctx.Done():
	case <-wake.games:
	case <-wake.daily:
	case <-wake.ladders:
	case <-time.After(limit):
	}
}

type keeper struct {
	hall  *hall.Hall
	games []stage.Game
	name  string // the board's
	dir   string
	log   *slog.Logger

	posted  edition
	failing bool
}

// refresh posts the boards, unless the folder has them already. It logs the
// start and the end of a run of failures.
func (k *keeper) refresh(now time.Time) {
	e := edition{boards.NewReport(k.hall, k.games, true, 0), now, k.name}
	sameDay := e.At.Format(time.DateOnly) == k.posted.At.Format(time.DateOnly)
	if !k.failing && sameDay && reflect.DeepEqual(e.Report, k.posted.Report) {
		return
	}
	err := e.post(k.dir)
	switch {
	case err != nil && !k.failing:
		k.log.Error("cannot write the bulletins; see that this user may write to the folder, and that the disk has room",
			"folder", k.dir, "error", err, "retry_every", retry)
	case err == nil && k.failing:
		k.log.Info("the bulletins are up to date again", "folder", k.dir)
	}
	k.posted, k.failing = e, err != nil
}
