// Package hall is the shared live world: the players, their saved games, and
// the boards. It knows no particular game, no socket and no screen.
//
// A call enters as a [Visit], which is a guest until it signs in. A [Game] deals
// or resumes a game for a visit, and returns a [Seat] at it. A move is on disk
// before any seat shows it. A guest runs the same code against a database in
// memory, and taking a handle copies its rows.
//
// Every error is worded for the player. What the sysop needs goes to the log.
package hall

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"wordarena/engine/hall/internal/accounts"
	"wordarena/engine/hall/internal/daily"
	"wordarena/engine/hall/internal/ledger"
	"wordarena/engine/hall/internal/live"
	"wordarena/engine/hall/internal/matches"
	"wordarena/engine/hall/internal/moderation"
	"wordarena/engine/hall/internal/news"
	"wordarena/engine/hall/internal/pool"
	"wordarena/engine/hall/internal/presence"
	"wordarena/engine/hall/internal/scores"
	"wordarena/engine/hall/internal/tables"
	"wordarena/store"
)

// Config sets up a hall. A zero field takes its default.
type Config struct {
	Now    func() time.Time // time.Now
	Zone   *time.Location   // where the boards' days turn: time.Local
	Log    *slog.Logger     // no log
	Limits Limits
}

// Hall is the world of one database. It is safe for concurrent use.
type Hall struct {
	cfg     Config
	env     *tables.Env
	guard   *accounts.Guard
	roll    presence.Roll[*Visit]
	world   world
	house   moderation.House
	daily   *daily.Book
	news    *news.Desk
	matches *matches.Desk
	who     live.Polled[Presence]
	calls   atomic.Uint64 // the last CallID
	// chatter paces the log lines that callers can cause at will.
	chatter *rate.Limiter
	// These return once their chore has stopped.
	stopPruning, stopExpiring func()
}

// world is a database, with its boards and its live games.
type world struct {
	ledger *ledger.Ledger
	book   *scores.Book
	room   *tables.Room
}

// Open reads the results into the boards' index, and returns the hall, which
// prunes the database until it is closed. Closing the database, after the hall, is
// up to the caller.
func Open(db *store.DB, cfg Config) (*Hall, error) {
	if cfg.Now == nil {
		cfg.Now = time.Now
	}
	cfg.Zone = cmp.Or(cfg.Zone, time.Local)
	cfg.Log = cmp.Or(cfg.Log, slog.New(slog.DiscardHandler))
	cfg.Limits = cfg.Limits.withDefaults()
	h := &Hall{
		cfg:     cfg,
		chatter: rate.NewLimiter(50, 1000),
		guard:   accounts.NewGuard(cfg.Limits.WrongPasswords, cfg.Limits.NewHandles, cfg.Now, cfg.Log),
		env: &tables.Env{
			Now: cfg.Now, Log: cfg.Log, MaxGames: cfg.Limits.Games, Referees: map[tables.Contest]tables.Referee{},
			Pool: pool.New(cfg.Limits.Workers, math.MaxInt, cfg.Log),
		},
	}
	h.world = h.newWorld(db)
	h.news = news.NewDesk(news.Config{Now: h.Now, Handle: h.world.book.Handle, WallLines: cfg.Limits.WallLines})
	h.daily = daily.NewBook(h.world.ledger, h.Now, h.world.book.Handle, h.news)
	h.env.Referees[tables.Daily] = h.daily.Referee
	h.env.Ended = h.news.Ended
	h.matches = h.newDesk()
	h.env.Referees[tables.Match] = h.matches.Referee
	err := db.View(func(tx *store.Tx) error {
		h.world.book.Load(tx)
		h.house.Load(tx)
		h.news.Load(tx)
		h.matches.Load(tx)
		return h.daily.Load(tx)
	})
	if err != nil {
		return nil, fmt.Errorf("cannot read the players and their results: %w; put a backup in the database's place", err)
	}
	h.stopPruning, h.stopExpiring = h.keepPruning(), h.keepExpiring()
	return h, nil
}

func (h *Hall) newWorld(db *store.DB) world {
	l, book := ledger.New(db, h.cfg.Log), scores.NewBook(h.cfg.Now, h.cfg.Zone)
	return world{l, book, tables.NewRoom(h.env, l, book)}
}

// Close ends every visit, which saves the clocks of its games, and waits for the
// computer's searches to stop.
func (h *Hall) Close() {
	h.stopPruning()
	h.stopExpiring()
	var ending sync.WaitGroup // together, so that they share commits
	for _, v := range h.roll.Close() {
		ending.Go(func() { v.endFor(errClosed) })
	}
	ending.Wait()
	h.env.Wait()
}

// Now returns the time in the server's zone.
func (h *Hall) Now() time.Time { return h.cfg.Now().In(h.cfg.Zone) }

// Online counts the visits, guests included.
func (h *Hall) Online() int { return h.roll.Online() }

// Limits returns the limits in force.
func (h *Hall) Limits() Limits { return h.cfg.Limits }

// Work runs job in the bounded pool that the computer's searches use, unless the
// context ends first. A panic in the job is logged, and becomes an error. The
// job must not call Work or Visit.PutList, which could wait for ever.
func (h *Hall) Work(ctx context.Context, job func()) error { return h.env.Pool.Do(ctx, job) }
