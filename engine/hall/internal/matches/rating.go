package matches

import (
	"math"
	"slices"
	"time"

	"wordarena/engine"
	"wordarena/engine/hall/internal/accounts"
	"wordarena/store"
)

// Ratings are Elo's.
const (
	firstRating = 1500
	// fullStake is the most that a game can move a rating. It halves for each rated
	// game that the same two players ended in the last stakePeriod, and after
	// mostRepeats of those there is none.
	fullStake   = 32
	stakePeriod = 24 * time.Hour
	mostRepeats = 3
	// fewestPlays is how often each side must have scored for a game to be rated.
	fewestPlays = 3
)

// Rating is a player's points on the ladder, and the rated games behind them.
type Rating struct {
	Points int `json:"points"`
	Won    int `json:"won,omitempty"`
	Drew   int `json:"drew,omitempty"`
	Lost   int `json:"lost,omitempty"`
}

func (r Rating) games() int { return r.Won + r.Drew + r.Lost }

// standing is a rating as it is stored.
type standing struct {
	Rating
	// Recent holds the rated games that ended within stakePeriod of the last.
	Recent []meeting `json:"recent,omitempty"`
}

type meeting struct {
	Opponent accounts.ID `json:"opponent"`
	At       time.Time   `json:"at"`
}

const ratings store.Owned[accounts.ID, engine.Name, standing] = "ratings"

// standingOf starts afresh from a damaged row, so that a game can always end.
func standingOf(tx *store.Tx, c climber, now time.Time) standing {
	s, err := ratings.Of(c.player).Get(tx, c.game)
	if err != nil {
		return standing{Rating: Rating{Points: firstRating}}
	}
	s.Recent = slices.DeleteFunc(s.Recent, func(m meeting) bool { return now.Sub(m.At) >= stakePeriod })
	return s
}

// Contested reports whether both sides have scored often enough to be rated.
func (m *Match) Contested() bool {
	return min(m.Sides[Challenger].Plays, m.Sides[Challenged].Plays) >= fewestPlays
}

// gain is what a player takes from their opponent.
func gain(own, opponent int, verdict engine.Verdict, stake int) int {
	result := map[engine.Verdict]float64{engine.Won: 1, engine.Drew: 0.5}[verdict]
	expected := 1 / (1 + math.Pow(10, float64(opponent-own)/400))
	return int(math.Round(float64(stake) * (result - expected)))
}

// rate moves the ratings of a game that has ended, if it counts, and notes that
// in the match.
func (l *Ladder) rate(tx *store.Tx, m *Match) {
	var before [2]standing
	for seat, side := range m.Sides {
		before[seat] = standingOf(tx, climber{m.Game, side.Player}, m.Since)
	}
	repeats := 0
	for _, earlier := range before[Challenger].Recent {
		if earlier.Opponent == m.Sides[Challenged].Player {
			repeats++
		}
	}
	if m.Rated = m.Contested() && repeats < mostRepeats; !m.Rated {
		return
	}
	change := gain(before[Challenger].Points, before[Challenged].Points, m.Sides[Challenger].Verdict, fullStake>>repeats)
	m.Sides[Challenger].Change, m.Sides[Challenged].Change = change, -change
	for seat, s := range before {
		side := &m.Sides[seat]
		switch side.Verdict {
		case engine.Won:
			s.Won++
		case engine.Drew:
			s.Drew++
		case engine.Lost:
			s.Lost++
		}
		s.Points += side.Change
		s.Recent = append(s.Recent, meeting{m.Sides[Other(engine.Seat(seat))].Player, m.Since})
		side.Rating = s.Points
		c := climber{m.Game, side.Player}
		ratings.Of(c.player).Put(tx, c.game, s)
		tx.OnCommit(func() { l.set(c, s.Rating) })
	}
}
