package daily

import (
	"maps"
	"sync"
	"time"

	"wordarena/engine/hall/internal/accounts"
	"wordarena/engine/hall/internal/live"
	"wordarena/engine/hall/internal/scores"
)

// Board is a board of points, with the time that each of its places took.
type Board struct {
	scores.Board
	Took map[accounts.ID]time.Duration
}

// Standing is how a player stands today.
type Standing struct {
	// Begun counts today's puzzles that have been started, and Done those finished.
	Begun, Done int
	// Streak counts the days of the run that is alive, and Best those of the longest.
	Streak, Best int
	// Played reports that today is in the streak already.
	Played bool
	// Spare reports that the streak would outlast missing the next day to be played.
	Spare bool
}

// span names a board of points by its period and its first day.
type span struct {
	period scores.Period
	first  Day
}

func spanOf(p scores.Period, day Day) span {
	switch p {
	case scores.Today:
		return span{p, day}
	case scores.ThisMonth:
		return span{p, day.month()}
	default:
		return span{period: p}
	}
}

// shown reports whether a board can be asked for, today or later.
func (s span) shown(today Day) bool {
	if s.period == scores.Today {
		return s.first >= today-Past
	}
	return s.first >= spanOf(s.period, today).first
}

// progress is what a Standing is made from.
type progress struct {
	streak      streak
	latest      Day
	begun, done int
}

// index has the boards in memory. It needs no timer: whoever first asks on a new day
// clears away what has lapsed.
type index struct {
	mu      sync.Mutex
	today   Day
	players map[accounts.ID]progress
	points  map[span]*scores.Ladder
	streaks scores.Ladder

	// pulse has no items, and wakes those who follow the boards a few at a time.
	pulse live.List[struct{}]
}

// Follow returns a follower of the changes to the boards, which must be closed.
func (b *Book) Follow() *live.Follower[struct{}] { return b.index.pulse.Follow() }

// turn needs the lock held.
func (x *index) turn(today Day) {
	if today == x.today {
		return
	}
	x.today = today
	maps.DeleteFunc(x.points, func(s span, _ *scores.Ladder) bool { return !s.shown(today) })
	for player, p := range x.players {
		x.rankStreak(player, p.streak)
	}
}

// rankStreak gives a tie to the streak that got there first.
func (x *index) rankStreak(player accounts.ID, s streak) {
	if days := s.on(x.today); days > 0 {
		x.streaks.Set(player, days, int64(s.Last))
	} else {
		x.streaks.Remove(player)
	}
}

// set replaces all that is known of a player. The zero summary removes them.
func (x *index) set(today Day, player accounts.ID, s summary) {
	marks := map[span]Score{}
	for day, score := range s.days {
		marks[spanOf(scores.Today, day)] = score
	}
	if s.InMonth.Points > 0 {
		marks[spanOf(scores.ThisMonth, s.Month)] = s.InMonth
	}
	if s.AllTime.Points > 0 {
		marks[spanOf(scores.AllTime, today)] = s.AllTime
	}

	x.mu.Lock()
	defer x.mu.Unlock()
	defer x.pulse.Set(nil)
	x.turn(today)
	if p := (progress{s.Streak, s.latest, s.begun, s.done}); p == (progress{}) {
		delete(x.players, player)
	} else {
		x.players[player] = p
	}
	x.rankStreak(player, s.Streak)
	for span, ladder := range x.points {
		if _, listed := marks[span]; !listed {
			ladder.Remove(player)
		}
	}
	for span, score := range marks {
		if !span.shown(today) {
			continue
		}
		if x.points[span] == nil {
			x.points[span] = new(scores.Ladder)
		}
		x.points[span].Set(player, score.Points, int64(score.Took))
	}
}

func (x *index) clearPoints() {
	x.mu.Lock()
	defer x.mu.Unlock()
	clear(x.points)
	x.pulse.Set(nil)
}

// Board returns the first n places of the period that has a day in it.
func (b *Book) Board(p scores.Period, day Day, viewer accounts.ID, n int) Board {
	b.index.mu.Lock()
	defer b.index.mu.Unlock()
	b.index.turn(b.Today())
	ladder := b.index.points[spanOf(p, day)]
	if ladder == nil {
		return Board{}
	}
	board := Board{ladder.Board(b.handle, viewer, n), map[accounts.ID]time.Duration{viewer: time.Duration(ladder.Tie(viewer))}}
	for _, place := range board.Top {
		board.Took[place.Player] = time.Duration(ladder.Tie(place.Player))
	}
	return board
}

// Streaks returns the n longest streaks that are alive.
func (b *Book) Streaks(viewer accounts.ID, n int) scores.Board {
	b.index.mu.Lock()
	defer b.index.mu.Unlock()
	b.index.turn(b.Today())
	return b.index.streaks.Board(b.handle, viewer, n)
}

// Standing returns how a player stands today.
func (b *Book) Standing(player accounts.ID) Standing {
	b.index.mu.Lock()
	p, today := b.index.players[player], b.Today()
	b.index.mu.Unlock()
	s := Standing{Streak: p.streak.on(today), Best: p.streak.Best, Played: p.streak.Last == today}
	s.Spare = p.streak.on(max(today, p.streak.Last+1)+1) > 0
	if p.latest == today {
		s.Begun, s.Done = p.begun, p.done
	}
	return s
}
