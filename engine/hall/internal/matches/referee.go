package matches

import (
	"fmt"
	"strconv"
	"time"

	"wordarena/engine"
	"wordarena/engine/hall/internal/accounts"
	"wordarena/engine/hall/internal/scores"
	"wordarena/engine/hall/internal/tables"
	"wordarena/store"
)

// Referee is the [tables.Referee] of matches. They earn no points on the boards.
func (d *Desk) Referee(tx *store.Tx, r tables.Report) ([]scores.Award, error) {
	id, err := strconv.ParseUint(r.Round, 10, 64)
	if err != nil {
		return nil, fmt.Errorf("%w: game %d is of the match %q", store.ErrDamaged, r.ID, r.Round)
	}
	m, err := get(tx, ID(id))
	awards := make([]scores.Award, len(m.Sides))
	switch {
	case err != nil:
		return nil, err
	case m.Phase == Over: // it was called off, and its table is catching up
		return awards, nil
	case m.overdue(r.At):
		return nil, tables.ErrTooLate
	}

	mover := &m.Sides[r.Seat]
	if mover.Score += r.Points; r.Points > 0 {
		mover.Plays++
	}
	mover.Unseen = false
	m.Since, m.Turn = r.At, r.Status.Turn
	if !r.Conceded {
		m.Moves++
	}
	if !r.Status.Over() {
		d.put(tx, m, Other(r.Seat))
		return awards, nil
	}
	if m.Ending = PlayedOut; r.Conceded {
		m.Ending = Resigned
	}
	for seat := range m.Sides {
		m.Sides[seat].Verdict = r.Status.Outcomes[seat].Verdict
	}
	d.end(tx, m, Other(r.Seat))
	return awards, nil
}

// Resign gives a game up without sitting down at it, even one that cannot be loaded.
func (d *Desk) Resign(tx *store.Tx, player accounts.ID, id ID) error {
	m, seat, err := Get(tx, player, id)
	switch {
	case err != nil:
		return err
	case m.Phase != Running || m.overdue(d.now()):
		return engine.ErrOver
	}
	d.callOff(tx, m, seat, Resigned)
	return nil
}

// Expire lapses a challenge, or forfeits a game for whoever is to move, if it has
// waited too long.
func (d *Desk) Expire(tx *store.Tx, id ID) {
	switch m, err := get(tx, id); {
	case err != nil: // it has gone meanwhile, or is for a check to find
		tx.OnCommit(func() { d.set(Match{ID: id}) })
	case !m.overdue(d.now()):
	case m.Phase == Offered:
		d.close(tx, m, Lapsed, m.Due())
	default:
		d.callOff(tx, m, m.Turn, Forfeited)
	}
}

// callOff ends a game without its rules, which hear of it when it is next looked at.
func (d *Desk) callOff(tx *store.Tx, m Match, loser engine.Seat, why Ending) {
	d.cfg.Room.CallOff(tx, m.Sides[loser].Player, m.Game, SlotOf(m.ID))
	m.Ending, m.Since = why, earlier(d.now(), m.Due())
	m.Sides[loser].Verdict, m.Sides[Other(loser)].Verdict = engine.Lost, engine.Won
	if why == Resigned {
		d.end(tx, m, Other(loser))
		return
	}
	d.end(tx, m, Challenger, Challenged)
}

func earlier(a, b time.Time) time.Time {
	if b.Before(a) {
		return b
	}
	return a
}

func (d *Desk) end(tx *store.Tx, m Match, newsTo ...engine.Seat) {
	m.Phase = Over
	m.Sides[Challenger].Unseen, m.Sides[Challenged].Unseen = true, true
	if d.Ladder.rate(tx, &m); m.Rated {
		tx.OnCommit(d.announce)
	}
	d.put(tx, m, newsTo...)
	d.cfg.Ended(tx, m)
	for _, side := range m.Sides {
		d.Prune(tx, side.Player)
	}
}
