package matches

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"wordarena/engine"
	"wordarena/engine/hall/internal/accounts"
	"wordarena/engine/hall/internal/ledger"
	"wordarena/store"
)

const (
	// mostWaiting bounds the challenges that wait for one player's answer.
	mostWaiting = 20
	maxOptions  = 1 << 10
)

var (
	errSelf    = errors.New("you cannot play against yourself")
	errOptions = errors.New("those options cannot be kept with a challenge")
	errBarred  = errors.New("that player cannot call just now, so their challenge cannot be accepted")
	errTaken   = errors.New("someone else has just accepted that challenge")
)

// load counts what a player has going.
type load struct{ games, sent, waiting int }

func loadOf(tx *store.Tx, player accounts.ID) (l load) {
	for _, m := range KeptBy(tx, player) {
		switch {
		case m.Phase == Running:
			l.games++
		case m.Phase == Offered && m.Sides[Challenger].Player == player:
			l.sent++
		case m.Phase == Offered:
			l.waiting++
		}
	}
	return l
}

// checkRoom counts a player's challenges as games, since any may become one while
// they are away.
func (d *Desk) checkRoom(l load) error {
	if n := l.games + l.sent; n >= d.cfg.MaxMatches {
		return ledger.Limitf("you cannot have more games and challenges going than %d; finish or withdraw one first", n)
	}
	return nil
}

// Challenge offers a game to a player or, if to is accounts.Guest, to anyone.
func (d *Desk) Challenge(tx *store.Tx, from, to accounts.ID, game engine.Name, options json.RawMessage) (ID, error) {
	own := loadOf(tx, from)
	switch {
	case from == to:
		return 0, errSelf
	case len(options) > maxOptions || len(options) > 0 && !json.Valid(options):
		return 0, errOptions
	case own.sent >= d.cfg.MaxChallenges:
		return 0, ledger.Limitf("you cannot have more challenges out than %d; withdraw one, or wait for an answer", own.sent)
	}
	if err := d.checkRoom(own); err != nil {
		return 0, err
	}
	if err := d.checkTarget(tx, from, to, game); err != nil {
		return 0, err
	}
	m := Match{ID: ids.Next(tx), Game: game, Options: options, Phase: Offered, Since: d.now()}
	m.Sides[Challenger] = Side{Player: from, Keeps: true}
	if to != accounts.Guest {
		m.Sides[Challenged] = Side{Player: to, Keeps: true, Unseen: true}
	}
	d.put(tx, m, Challenged)
	return m.ID, nil
}

// checkTarget allows one challenge at a time between two players, and one open
// challenge to each.
func (d *Desk) checkTarget(tx *store.Tx, from, to accounts.ID, game engine.Name) error {
	var handle string
	if to != accounts.Guest {
		target, err := accounts.Get(tx, to)
		switch handle = target.Handle; {
		case err != nil:
			return err
		case ignores(tx, from, to):
			return fmt.Errorf("you are ignoring %s; stop that first", handle)
		case ignores(tx, to, from) || d.cfg.Barred(to) || loadOf(tx, to).waiting >= mostWaiting:
			return fmt.Errorf("%s is not taking challenges just now; try an open challenge", handle)
		}
	}
	for _, m := range KeptBy(tx, from) {
		switch {
		case m.Phase != Offered || m.Game != game:
		case m.Open() && to == accounts.Guest:
			return errors.New("you have an open challenge already; withdraw it to leave another")
		case m.Sides[Challenged].Player == to:
			return fmt.Errorf("you have challenged %s already; withdraw that to change it", handle)
		case m.Sides[Challenger].Player == to:
			return fmt.Errorf("%s has challenged you already; accept or decline that first", handle)
		}
	}
	return nil
}

// Dealer stores a new game for the players of its seats, and returns who is to move.
type Dealer func(tx *store.Tx, players ...accounts.ID) (engine.Seat, error)

// Accept turns a challenge into a game.
func (d *Desk) Accept(tx *store.Tx, player accounts.ID, id ID, game engine.Name, deal Dealer) error {
	m, err := get(tx, id)
	challenger, challenged := m.Sides[Challenger].Player, m.Sides[Challenged].Player
	switch {
	case err != nil:
		return err
	case challenger == player:
		return errSelf
	case m.dealt() && challenged != player:
		return errTaken
	case m.Phase != Offered || m.Game != game || m.overdue(d.now()) || !m.Open() && challenged != player,
		ignores(tx, player, challenger) || ignores(tx, challenger, player):
		return ErrGone
	case d.cfg.Barred(challenger):
		return errBarred
	}
	if err := d.checkRoom(loadOf(tx, player)); err != nil {
		return err
	}
	if m.Turn, err = deal(tx, challenger, player); err != nil {
		return err
	}
	m.Phase, m.Since = Running, d.now()
	m.Sides[Challenger].Unseen, m.Sides[Challenged] = true, Side{Player: player, Keeps: true}
	d.put(tx, m, Challenger)
	return nil
}

// Refuse declines a challenge to the player, or withdraws one of theirs.
func (d *Desk) Refuse(tx *store.Tx, player accounts.ID, id ID) error {
	m, seat, err := Get(tx, player, id)
	switch {
	case err != nil:
		return err
	case m.dealt():
		return errors.New("that challenge has been accepted, so it is a game now")
	case m.Phase != Offered:
		return ErrGone
	}
	d.refuse(tx, m, seat)
	return nil
}

func (d *Desk) refuse(tx *store.Tx, m Match, seat engine.Seat) {
	if seat == Challenged {
		d.close(tx, m, Declined, d.now())
		return
	}
	d.drop(tx, m, Challenger, Challenged)
}

// close ends a challenge that came to nothing. Only its challenger is left to hear.
func (d *Desk) close(tx *store.Tx, m Match, why Phase, at time.Time) {
	m.Phase, m.Since = why, at
	m.Sides[Challenger].Unseen = true
	m.Sides[Challenged] = Side{Player: m.Sides[Challenged].Player}
	d.put(tx, m, Challenger)
	d.Prune(tx, m.Sides[Challenger].Player)
}
