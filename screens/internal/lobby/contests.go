package lobby

import (
	"wordarena/screens/internal/daily"
	"wordarena/screens/internal/matches"
	"wordarena/screens/internal/stage"
)

// The contests stand below the games, and are chosen as they are.
var (
	dailySet   = stage.Game{Name: daily.Name, Title: "&Daily set", Blurb: "Five puzzles, the same for everyone", Open: daily.Open}
	headToHead = stage.Game{Name: "matches", Title: "Head &to head", Blurb: "Challenge another caller at tiles", Open: matches.Open}
	contests   = []stage.Game{dailySet, headToHead}
)

// standings are the player's in the contests. Others change them, as does the turn
// of the day, so they are read for each frame, from memory.
type standings struct {
	progress [2]string // of each contest
	streak   int
	// summons is what another player is waiting for.
	summons string
}

func (l *lobby) contests() (now standings) {
	now.progress[0], now.streak = daily.Summary(l.s)
	now.progress[1], now.summons = matches.Summary(l.s)
	return now
}
