package tables

import (
	"errors"
	"log/slog"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"wordarena/engine"
	"wordarena/engine/hall/internal/accounts"
	"wordarena/engine/hall/internal/ledger"
	"wordarena/engine/hall/internal/pool"
	"wordarena/engine/hall/internal/scores"
	"wordarena/engine/internal/testgame"
	"wordarena/store"
)

type (
	card = testgame.Card
	seat = Seat[card, testgame.View]
)

const ann, bob, watcher accounts.ID = 1, 2, 3

var (
	tricks = Game[testgame.Deal, card, testgame.Move, testgame.View]{Rules: testgame.Rules{}}
	hands  = testgame.Deal{Hands: [2][]card{{9, 2}, {5, 4}}}
)

func nothing(*store.Tx) error { return nil }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// club is a room on a real database, whose visitors never read their channels
// unless a test does.
type club struct {
	*Room
	t       *testing.T
	changed map[accounts.ID]chan struct{}
}

func inClub(t *testing.T, test func(*testing.T, *club)) {
	synctest.Test(t, func(t *testing.T) {
		db, err := store.Open(t.TempDir())
		check(t, err)
		defer db.Close()
		log := slog.New(slog.DiscardHandler)
		env := &Env{Now: time.Now, Log: log, Pool: pool.New(1, 1, log), MaxGames: 2}
		c := &club{NewRoom(env, ledger.New(db, log), scores.NewBook(time.Now, time.UTC)), t, map[accounts.ID]chan struct{}{}}
		test(t, c)
	})
}

func (c *club) sitter(player accounts.ID) Sitter {
	c.changed[player] = make(chan struct{}, 1)
	return Sitter{c.Room, player, c.changed[player]}
}

func (c *club) must(s *seat, err error) *seat {
	c.t.Helper()
	check(c.t, err)
	return s
}

// meet seats Ann, Bob and a watcher at a new game.
func (c *club) meet() (a, b, w *seat) {
	a = c.must(tricks.Deal(c.sitter(ann), "duel", hands, nothing, bob))
	beside, ok := a.Watch(c.sitter(watcher).Changed)
	if !ok {
		c.t.Fatal("Ann cannot be watched")
	}
	return a, c.must(tricks.Resume(c.sitter(bob), "duel")), beside.(*seat)
}

func TestTwoPeopleAndAWatcherShareATable(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		a, b, w := c.meet()
		if err := b.Try(5); !errors.Is(err, engine.ErrNotYourTurn) {
			t.Errorf("out of turn: %v", err)
		}
		if tried, gaveUp := w.Try(9), w.GiveUp(); !errors.Is(tried, ErrWatching) || !errors.Is(gaveUp, ErrWatching) {
			t.Errorf("the watcher's moves: %v, %v", tried, gaveUp)
		}
		check(t, a.Try(9))
		for player, want := range map[accounts.ID]int{ann: 0, bob: 1, watcher: 1} {
			if got := len(c.changed[player]); got != want {
				t.Errorf("player %d was told %d times, want %d", player, got, want)
			}
		}
		for s, hand := range map[*seat][]card{a: {2}, b: {5, 4}, w: nil} {
			if v := s.View(); !slices.Equal(v.Hand, hand) || !slices.Equal(v.Table, []card{9}) {
				t.Errorf("seat %d sees %+v", s.place.seat, v)
			}
		}

		// Bob answers while Ann is away, and she comes back to a table loaded afresh.
		a.Leave()
		check(t, b.Try(4))
		b.Leave()
		w.Leave()
		if len(c.live) != 0 {
			t.Errorf("%d tables are live with nobody there", len(c.live))
		}
		a, b = c.must(tricks.Resume(c.sitter(ann), "duel")), c.must(tricks.Resume(c.sitter(bob), "duel"))
		check(t, a.Try(2))
		check(t, b.Try(5))
		if got := [2]int{a.Glance().Award.Points, b.Glance().Award.Points}; got != [2]int{13, 7} {
			t.Errorf("the awards are %v", got)
		}
		if got := c.book.Stats(bob, testgame.Name); got != (scores.Stats{Played: 1, Points: 7}) {
			t.Errorf("Bob's statistics are %+v", got)
		}
	})
}

func TestAWatcherKeepsNoClockRunning(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		a, b, w := c.meet()
		for _, s := range []*seat{a, b, w} {
			time.Sleep(time.Second)
			s.Leave()
		}
		if got := w.Glance().Played; got != 2*time.Second {
			t.Errorf("the play time is %v", got)
		}
	})
}

func TestAGameLastsWhileEitherPlayerKeepsIt(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		a, b, w := c.meet()
		check(t, tricks.Discard(c.sitter(ann), "duel", nothing))
		if !a.Left() || b.Left() || len(c.changed[bob]) != 1 || w.Glance().Award != nil {
			t.Error("only Ann should have left, Bob been told, and the watcher awarded nothing")
		}
		b.Leave()
		w.Leave()
		b = c.must(tricks.Resume(c.sitter(bob), "duel"))
		if got := b.Glance().Status.Outcomes[1].Verdict; got != engine.Won {
			t.Errorf("Bob %s", got)
		}
		check(t, tricks.Discard(c.sitter(bob), "duel", nothing))
		if _, ok := b.Watch(c.sitter(watcher).Changed); ok {
			t.Error("a game that nobody keeps can be watched")
		}
	})
}

func TestAnErasedPlayerForfeits(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		c.must(tricks.Deal(c.sitter(ann), "duel", hands, nothing, bob)).Leave()
		check(t, c.ledger.Write(func(tx *store.Tx) error { Erase(tx, ann); return nil }))
		c.must(tricks.Resume(c.sitter(bob), "duel"))
		synctest.Wait()
		if a, b := c.book.Stats(ann, ""), c.book.Stats(bob, ""); a.Played != 0 || b.Won != 1 {
			t.Errorf("Ann has %+v, and Bob %+v", a, b)
		}
	})
}

func TestADealNeverEndsAnOpponentsOtherGame(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		own := c.must(tricks.Deal(c.sitter(bob), "duel", hands, nothing))
		if _, err := tricks.Deal(c.sitter(ann), "duel", hands, nothing, bob); !errors.Is(err, ErrSlotTaken) {
			t.Errorf("got %v", err)
		}
		check(t, own.Try(9))
	})
}

func TestAnEventIsNeverOverwritten(t *testing.T) {
	inClub(t, func(t *testing.T, c *club) {
		a := c.must(tricks.Deal(c.sitter(ann), "", hands, nothing))
		// A second room stands for a commit that failed, yet reached the disk.
		ghost := Sitter{Room: NewRoom(c.env, c.ledger, c.book), Player: ann}
		check(t, c.must(tricks.Resume(ghost, "")).GiveUp())
		if err := a.GiveUp(); !errors.Is(err, ledger.ErrNotSaved) || c.book.Stats(ann, "").Played != 1 {
			t.Errorf("got %v and %+v", err, c.book.Stats(ann, ""))
		}
	})
}
