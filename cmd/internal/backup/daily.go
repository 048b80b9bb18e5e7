package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"wordarena/store"
)

// lookEvery is how often a server sees whether the day has its backup. Unlike a
// timer for midnight, that also retries, and survives a change of the clock.
const lookEvery = time.Hour

// Daily makes a backup on each day that a server runs, in the data folder.
type Daily struct {
	Source
	Keep  int // 0 makes none, and removes none
	Zone  *time.Location
	Delay time.Duration // before the first
	Log   *slog.Logger
}

// Start works in the background. The end of ctx abandons a backup that is under
// way, and finish waits for it.
func (d Daily) Start(ctx context.Context) (finish func()) {
	if d.Keep == 0 {
		return func() {}
	}
	finished := make(chan struct{})
	var work sync.WaitGroup
	work.Go(func() {
		for timer := time.NewTimer(d.Delay); ; timer.Reset(lookEvery) {
			select {
			case <-finished:
				return
			case <-timer.C:
			}
			err := d.today(ctx)
			if err != nil && ctx.Err() == nil && !errors.Is(err, store.ErrClosed) && !errors.Is(err, errBusy) {
				d.Log.Error("the daily backup failed", "error", err)
			}
		}
	})
	return func() {
		close(finished)
		work.Wait()
	}
}

func (d Daily) today(ctx context.Context) error {
	name := dailyName(d.Now().In(d.Zone))
	if exists(filepath.Join(d.Dir, keptFolder, name)) {
		return nil
	}
	path, summary, err := d.keep(ctx, name, daily, 0)
	if err != nil {
		return err
	}
	d.Log.Info("daily backup made", "file", path, "files", summary.Files, "bytes", int64(summary.Size))
	for _, note := range summary.LeftOut {
		d.Log.Warn("left out of the daily backup", "file", note)
	}
	if err := d.prune(filepath.Dir(path), name); err != nil {
		d.Log.Warn("an old daily backup cannot be removed", "error", err)
	}
	return nil
}

const dailyLayout = "daily-" + time.DateOnly + extension

func dailyName(day time.Time) string { return day.Format(dailyLayout) }

// prune removes the oldest daily backups. Today's stays even if a wrong clock has
// dated others later.
func (d Daily) prune(dir, today string) error {
	entries, err := os.ReadDir(dir)
	kept := 1
	for _, e := range slices.Backward(entries) {
		path := filepath.Join(dir, e.Name())
		if _, bad := time.Parse(dailyLayout, e.Name()); bad != nil || e.Name() == today || !madeFor(daily, path) {
			continue
		}
		if kept++; kept > d.Keep {
			err = errors.Join(err, os.Remove(path))
		}
	}
	return err
}

// madeFor reports whether a file is itself a backup that was made for that reason.
func madeFor(why reason, path string) bool {
	manifest, ok := manifestOf(path)
	return ok && manifest.Reason == why
}

// BeforeUpgrade makes a backup beside the daily ones that is never removed, and
// returns its path. An upgrade that fails again and again leaves one a day.
func (s Source) BeforeUpgrade(ctx context.Context, format int) (string, error) {
	name := fmt.Sprintf("format%d-%s%s", format, s.Now().UTC().Format(time.DateOnly), extension)
	path, _, err := s.keep(ctx, name, beforeUpgrade, restoreTime)
	if err != nil {
		return "", fmt.Errorf("an upgrade needs a backup first, and %s cannot be made: %w", path, err)
	}
	return path, nil
}

// keep saves a backup in the data folder's own place for them.
func (s Source) keep(ctx context.Context, name string, why reason, patience time.Duration) (path string, _ Summary, _ error) {
	dir := filepath.Join(s.Dir, keptFolder)
	path = filepath.Join(dir, name)
	if err := os.Mkdir(dir, 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
		return path, Summary{}, err
	}
	held, err := lock(dir, true, patience) // the last server on demand may still be at it
	if err != nil {
		return path, Summary{}, err
	}
	defer held.Close()
	clearDrafts(dir, s.Now())
	summary, err := Save(ctx, path, madeFor(why, path), func(w io.Writer) error { return s.write(ctx, w, why) })
	return path, summary, err
}

// clearDrafts removes what was left by a kill. A fresh draft may be the sysop's,
// who is making a backup there right now.
func clearDrafts(dir string, now time.Time) {
	entries, _ := os.ReadDir(dir) // the backup will say what is wrong
	for _, e := range entries {
		if info, err := e.Info(); err == nil && matches([]string{draftPattern, scratchPattern}, e.Name()) && now.Sub(info.ModTime()) > lookEvery {
			_ = os.RemoveAll(filepath.Join(dir, e.Name())) // it only takes room
		}
	}
}
