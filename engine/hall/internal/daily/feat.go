package daily

import (
	"fmt"

	"wordarena/engine"
	"wordarena/engine/hall/internal/tables"
)

// NewsGame is what the news of a set is filed under.
const NewsGame = engine.Name(tables.Daily)

// feat words the finishing of a day's set, to follow a handle in the news. It is ""
// if nothing is on the board.
func (s summary) feat(day Day) string {
	switch points := s.days[day].Points; {
	case points == 0:
		return ""
	case s.Streak.Days%week == 0:
		return fmt.Sprintf("has a daily streak of %d days", s.Streak.Days)
	default:
		return fmt.Sprintf("scored %d in the daily set", points)
	}
}
