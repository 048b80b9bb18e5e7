package hall

import (
	"fmt"

	"wordarena/engine/hall/internal/daily"
	"wordarena/engine/hall/internal/news"
	"wordarena/store"
)

// ParseDay reads a date such as 2026-12-31.
func ParseDay(text string) (Day, error) { return daily.ParseDay(text) }

// VoidDaily takes a player's set of one day off the boards and out of the news, and
// returns the points lost. It gives no second try, and leaves their streak whole.
func (s Sysop) VoidDaily(player PlayerID, day Day) (points int, err error) {
	h := s.hall
	err = s.act("void daily", func(tx *store.Tx) (detail string, err error) {
		if points, err = h.daily.Void(tx, player, day); err != nil {
			return "", err
		}
		h.news.Retract(tx, player, func(i news.Item) bool { return i.Game == daily.NewsGame && daily.DayOf(i.At.In(h.cfg.Zone)) == day })
		return fmt.Sprintf("%d points of %s on %s", points, h.world.book.Handle(player), day), nil
	})
	return points, err
}

// ResetDaily empties the daily set's boards of points. Streaks stay.
func (s Sysop) ResetDaily() error {
	return s.act("reset", func(tx *store.Tx) (string, error) {
		s.hall.daily.Reset(tx)
		return "the boards of the daily set", nil
	})
}
