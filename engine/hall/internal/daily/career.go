package daily

import (
	"errors"

	"wordarena/engine/hall/internal/accounts"
	"wordarena/store"
)

// career is the sum of a player's cards, from the earliest.
type career struct {
	Streak streak `json:"streak"`
	// The scores are of the boards of Era, and InMonth of the month that starts on Month.
	Era     era   `json:"era,omitempty"`
	AllTime Score `json:"all_time,omitzero"`
	Month   Day   `json:"month,omitempty"`
	InMonth Score `json:"in_month,omitzero"`
}

// careers sum up the cards that have been pruned.
var careers = store.NewTable[accounts.ID, career]("daily-careers")

func careerOf(tx *store.Tx, player accounts.ID) (career, error) {
	c, err := careers.Get(tx, player)
	if errors.Is(err, store.ErrNotFound) {
		err = nil
	}
	if e := eras.Last(tx); c.Era != e {
		c = career{Streak: c.Streak, Era: e}
	}
	return c, err
}

func (c career) with(day Day, card Card) career {
	if card.played() {
		c.Streak = c.Streak.with(day)
	}
	if score, listed := card.score(c.Era); listed {
		if day.month() != c.Month {
			c.Month, c.InMonth = day.month(), Score{}
		}
		c.AllTime, c.InMonth = c.AllTime.plus(score), c.InMonth.plus(score)
	}
	return c
}

// summary is all that the index holds of a player.
type summary struct {
	career
	days map[Day]Score
	// latest is the last day with a try, on which so many were begun and done.
	latest      Day
	begun, done int
}

// summarize reads a career and two weeks of cards, however long a player has played.
func summarize(tx *store.Tx, player accounts.ID) (summary, error) {
	c, err := careerOf(tx, player)
	s := summary{career: c, days: map[Day]Score{}}
	for key, card := range cards.Of(player).All(tx) {
		day := Day(key)
		s.career = s.with(day, card)
		if score, listed := card.score(s.Era); listed {
			s.days[day] = score
		}
		if len(card.Tries) > 0 {
			s.latest, s.begun, s.done = day, len(card.Tries), card.done()
		}
	}
	return s, err
}

func (c Card) done() (n int) {
	for _, try := range c.Tries {
		if try.Done {
			n++
		}
	}
	return n
}
