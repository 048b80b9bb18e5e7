package hall

import (
	"wordarena/engine"
	"wordarena/engine/hall/internal/daily"
	"wordarena/engine/hall/internal/news"
	"wordarena/engine/hall/internal/tables"
	"wordarena/store"
)

// DailyTry is a go at one puzzle: its Points so far, the time that it Took to earn
// them, and whether it is Done.
type DailyTry = daily.Try

// DailyCard is a player's Tries at one day's puzzles, and their Practice since, by
// the name of the rules. It is Void if the sysop has taken it off the boards.
type DailyCard = daily.Card

// DailyBoard is a Board of points, with the time that each of its players Took. Ties
// go to the faster.
type DailyBoard = daily.Board

// DailyStanding has how many of today's puzzles a player has Begun and Done, their
// Streak and their Best, whether they have Played today, and whether they have a
// Spare day, which the streak would forgive.
type DailyStanding = daily.Standing

// Day returns today's date.
func (h *Hall) Day() Day { return h.daily.Today() }

// DailyClosed reports whether a day's boards are final, and its set open for practice.
func (h *Hall) DailyClosed(day Day) bool { return h.daily.Closed(day) }

// DailyStanding returns how a player stands today. It reads memory alone.
func (h *Hall) DailyStanding(player PlayerID) DailyStanding { return h.daily.Standing(player) }

// DailyBoard returns the first n players of the period that has a day in it: one of
// the DailyPast days or today, this month, or all time. It reads memory alone, in
// O(n + log players).
func (h *Hall) DailyBoard(p Period, day Day, viewer PlayerID, n int) DailyBoard {
	return h.daily.Board(p, day, viewer, n)
}

// DailyStreaks returns the n longest streaks that are alive, in days.
func (h *Hall) DailyStreaks(viewer PlayerID, n int) Board { return h.daily.Streaks(viewer, n) }

// DailyChanged is BoardsChanged for the daily set.
func (h *Hall) DailyChanged() <-chan struct{} { return h.daily.Changed() }

// FollowDaily is DailyChanged for a screen. The feed has no items.
func (h *Hall) FollowDaily() *Feed[struct{}] { return h.daily.Follow() }

// DailyCards returns the player's cards, of today and at least the DailyPast days.
func (v *Visit) DailyCards() (cards map[Day]DailyCard, err error) {
	err = v.read(func(tx *store.Tx, player PlayerID) error {
		cards = daily.Cards(tx, player)
		return nil
	})
	return cards, err
}

// dailyNews is what the news of a set is filed under.
const dailyNews = engine.Name(tables.Daily)

// AnnounceDaily makes news, once, of a player who has finished today's set, which has
// so many puzzles.
func (v *Visit) AnnounceDaily(puzzles int) error {
	return v.write(func(tx *store.Tx, player PlayerID) error {
		feat, err := v.hall.daily.Feat(tx, player, puzzles)
		if feat != "" {
			v.hall.news.Post(tx, news.Item{Player: player, At: v.hall.cfg.Now().UTC(), Game: dailyNews, Feat: feat})
		}
		return err
	})
}
