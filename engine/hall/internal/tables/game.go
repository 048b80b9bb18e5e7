package tables

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"wordarena/engine"
	"wordarena/engine/hall/internal/accounts"
	"wordarena/store"
)

// Game is one kind of game. Its computer, if any, sits after the people.
type Game[D, A, M, V any] struct {
	Rules    engine.Rules[D, A, M, V]
	Computer engine.Computer[A, V]
}

// Sitter is someone who sits down at a table.
type Sitter struct {
	Room   *Room
	Player accounts.ID
	// Changed is sent to, if there is room, when another changes the game.
	Changed chan<- struct{}
}

// Deal starts a game in the sitter's slot, and in the same slot of any
// opponents. One transaction gives up the game that was there, stores the new
// one and runs with.
func (g Game[D, A, M, V]) Deal(who Sitter, slot string, deal D, with func(*store.Tx) error, opponents ...accounts.ID) (*Seat[A, V], error) {
	return g.DealOn(Terms{}, who, slot, deal, with, opponents...)
}

// DealOn is Deal for a game with terms.
func (g Game[D, A, M, V]) DealOn(terms Terms, who Sitter, slot string, deal D, with func(*store.Tx) error, opponents ...accounts.ID) (*Seat[A, V], error) {
	t, err := g.newTable(who.Room, terms, deal)
	if err != nil {
		return nil, err
	}
	t.Lock()
	defer t.unlock()
	err = g.Discard(who, slot, func(tx *store.Tx) error {
		if err := t.store(tx, slot, append([]accounts.ID{who.Player}, opponents...)); err != nil {
			return err
		}
		return with(tx)
	})
	if err != nil {
		t.closed = true
		return nil, err
	}
	if t.room.claim(t.id, t) != t {
		// An opponent was quick enough to load the game already.
		t.closed = true
		return g.Resume(who, slot)
	}
	return t.sit(0, who.Changed), nil
}

// newTable starts from the saved form of a deal, so that play always tests it.
func (g Game[D, A, M, V]) newTable(r *Room, terms Terms, deal D) (t *table[D, A, M, V], err error) {
	t = &table[D, A, M, V]{Game: g, env: r.env, room: r}
	t.header = header{Game: g.Rules.Name(), Terms: terms, Started: t.env.Now().UTC()}
	if t.deal, err = json.Marshal(deal); err != nil {
		return nil, err
	}
	if err := t.replay(); err != nil {
		return nil, err
	}
	if t.status.Over() {
		return nil, engine.ErrOver
	}
	return t, nil
}

// store writes a new table's game, and puts it in a slot of each player's.
func (t *table[D, A, M, V]) store(tx *store.Tx, slot string, players []accounts.ID) error {
	t.id = gameIDs.Next(tx)
	key := keyOf(t.header.Game, slot)
	for _, player := range players {
		if err := cmp.Or(vacate(tx, player, key), t.room.makeRoom(tx, player, t.header.Terms)); err != nil {
			return err
		}
		slots.Of(player).Put(tx, key, t.id)
		t.header.Seats = append(t.header.Seats, occupant{Player: player})
	}
	if t.Computer != nil {
		t.header.Seats = append(t.header.Seats, occupant{Computer: true})
	}
	headers.Put(tx, t.id, t.header)
	deals.Put(tx, t.id, t.deal)
	return nil
}

// Discard empties a slot and runs with, in one transaction. A game in progress
// is given up, unless it is damaged.
func (g Game[D, A, M, V]) Discard(who Sitter, slot string, with func(*store.Tx) error) error {
	empty := func(tx *store.Tx) error {
		inSlot(tx, who.Player, keyOf(g.Rules.Name(), slot)).release(tx, who.Player)
		return with(tx)
	}
	t, seat, err := g.find(who, slot)
	switch {
	case errors.Is(err, ErrNoGame), errors.Is(err, ErrDamagedGame):
		return who.Room.ledger.Write(empty)
	case err != nil:
		return err
	}
	defer t.unlock()
	if t.status.Over() {
		err = t.room.ledger.Write(empty)
	} else {
		err = t.concede(seat, empty)
	}
	if err != nil {
		return err
	}
	t.places = slices.DeleteFunc(t.places, func(p *place) bool {
		p.left.Store(p.seat == seat)
		return p.seat == seat
	})
	t.tell(nil)
	return nil
}

// Resume sits down at the game in a slot.
func (g Game[D, A, M, V]) Resume(who Sitter, slot string) (*Seat[A, V], error) {
	t, seat, err := g.find(who, slot)
	if err != nil {
		return nil, err
	}
	defer t.unlock()
	t.resumed = t.resumed || !t.clock.running
	return t.sit(seat, who.Changed), nil
}

// find returns the locked table of the game in a slot, and the sitter's seat.
func (g Game[D, A, M, V]) find(who Sitter, slot string) (*table[D, A, M, V], engine.Seat, error) {
	var k kept
	err := who.Room.ledger.Read(func(tx *store.Tx) error {
		key := keyOf(g.Rules.Name(), slot)
		if !slots.Of(who.Player).Has(tx, key) {
			return ErrNoGame
		}
		k = inSlot(tx, who.Player, key)
		return nil
	})
	if err != nil {
		return nil, 0, err
	}
	seat, ok := k.seatOf(who.Player)
	if !ok {
		who.Room.env.Log.Error("a saved game has no sound header", "game", k.id, "player", who.Player)
		return nil, 0, ErrDamagedGame
	}
	t, err := g.open(who.Room, k.id)
	return t, seat, err
}
