// Package matches keeps the games between two people: the challenges that lead
// to them, whose turn it is, the forfeits and the ladder. It knows no rules.
//
// A match is one row from its challenge to its result. Its game stands in a slot
// of each player's, and the referee keeps the row in step with it. Every decision
// is made from the rows, in a transaction; an index in memory follows the commits,
// and serves only to show things and to know what is due.
package matches

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"time"

	"wordarena/engine"
	"wordarena/engine/hall/internal/accounts"
	"wordarena/engine/hall/internal/tables"
	"wordarena/store"
)

// ID identifies a challenge, and the match that comes of it.
type ID uint64

// TermsOf returns those of a match's game.
func TermsOf(id ID) tables.Terms {
	return tables.Terms{Contest: tables.Match, Round: strconv.FormatUint(uint64(id), 10)}
}

// SlotOf returns where both players keep a match's game.
func SlotOf(id ID) string { return tables.Match.Slot(TermsOf(id).Round) }

// Patience is how long a challenge waits for an answer, and a game for a move.
const Patience = 14 * 24 * time.Hour

// The seats.
const (
	Challenger engine.Seat = iota
	Challenged
)

// Phase is how far a match has come.
type Phase string

// The phases.
const (
	Offered  Phase = "offered"
	Declined Phase = "declined"
	Lapsed   Phase = "lapsed"
	Running  Phase = "running"
	Over     Phase = "over"
)

// Ending is how a game came to be over.
type Ending string

// The endings.
const (
	PlayedOut Ending = "played"
	Resigned  Ending = "resigned"
	Forfeited Ending = "forfeited"
)

// Match is a challenge, and all that has come of it.
type Match struct {
	ID      ID              `json:"-"`
	Game    engine.Name     `json:"game"`
	Options json.RawMessage `json:"options,omitempty"`
	Phase   Phase           `json:"phase"`
	// Sides has an entry for each seat. The second of an open challenge is empty.
	Sides [2]Side `json:"sides"`
	// Since is the time of the challenge, the deal, the last move or the end.
	Since  time.Time   `json:"since"`
	Turn   engine.Seat `json:"turn,omitempty"`
	Moves  int         `json:"moves,omitempty"`
	Ending Ending      `json:"ending,omitempty"`
	Rated  bool        `json:"rated,omitempty"`
}

// Side is one player's part in a match.
type Side struct {
	Player accounts.ID `json:"player,omitempty"`
	// Keeps is set while the match is on the player's list.
	Keeps bool `json:"keeps,omitempty"`
	// Unseen is set until the player has been shown a new challenge, its answer or
	// the result.
	Unseen bool `json:"unseen,omitempty"`
	Score  int  `json:"score,omitempty"`
	// Plays counts the moves that scored.
	Plays   int            `json:"plays,omitempty"`
	Verdict engine.Verdict `json:"verdict,omitempty"`
	// Rating is what a rated game left the player with, after the Change.
	Rating int `json:"rating,omitempty"`
	Change int `json:"change,omitempty"`
}

var rows = store.NewTable[ID, Match]("matches")

const (
	ids store.Sequence[ID] = "matches"
	// kept finds the matches on a player's list.
	kept store.Owned[accounts.ID, ID, struct{}] = "match-lists"
)

// ErrGone is for a match that is not, or is no longer, as the player saw it.
var ErrGone = errors.New("that challenge or game is no longer there")

// Open reports whether anyone may accept the challenge.
func (m *Match) Open() bool {
	return m.Phase == Offered && m.Sides[Challenged].Player == accounts.Guest
}

// Live reports whether the match waits for an answer or a move.
func (m *Match) Live() bool { return m.Phase == Offered || m.Phase == Running }

// Due is when a live match has waited too long.
func (m *Match) Due() time.Time { return m.Since.Add(Patience) }

func (m *Match) overdue(now time.Time) bool { return m.Live() && !now.Before(m.Due()) }

func (m *Match) dealt() bool { return m.Phase == Running || m.Phase == Over }

// SeatOf returns the seat of a player who keeps the match.
func (m *Match) SeatOf(player accounts.ID) (engine.Seat, bool) {
	i := slices.IndexFunc(m.Sides[:], func(s Side) bool { return s.Keeps && s.Player == player })
	return engine.Seat(i), i >= 0
}

// Other returns the seat across the table.
func Other(seat engine.Seat) engine.Seat { return 1 - seat }

func get(tx *store.Tx, id ID) (Match, error) {
	m, err := rows.Get(tx, id)
	if errors.Is(err, store.ErrNotFound) {
		return m, ErrGone
	}
	m.ID = id
	return m, err
}

// Get returns a match that the player keeps, and their seat.
func Get(tx *store.Tx, player accounts.ID, id ID) (Match, engine.Seat, error) {
	m, err := get(tx, id)
	seat, ok := m.SeatOf(player)
	if err == nil && !ok {
		err = ErrGone
	}
	return m, seat, err
}

// KeptBy returns the matches on a player's list, the oldest first. One whose row
// is damaged is left out, so that it stands in nobody's way.
func KeptBy(tx *store.Tx, player accounts.ID) []Match {
	var all []Match
	for _, id := range kept.Of(player).Keys(tx) {
		if m, _, err := Get(tx, player, id); err == nil {
			all = append(all, m)
		}
	}
	return all
}

// HasPlayed reports whether a player keeps a game or has a rating.
func HasPlayed(tx *store.Tx, player accounts.ID) bool {
	dealt := slices.ContainsFunc(KeptBy(tx, player), func(m Match) bool { return m.dealt() })
	return dealt || len(ratings.Of(player).Keys(tx)) > 0
}
