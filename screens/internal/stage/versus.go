package stage

import (
	"encoding/json"
	"errors"

	"wordarena/engine/hall"
	"wordarena/screens/internal/ui"
)

// Duel is a game's form for two people, whose options are an O. The challenger
// has seat 0.
type Duel[O any] struct {
	Default O
	// Rows binds controls to the options of a challenge.
	Rows func(s *Stage, edited *O) []ui.Row
	// Check says why this server cannot deal a game with these options.
	Check func(s *Stage, o O) error
	// Describe words the options for the player in a seat, in a line or two.
	Describe func(s *Stage, o O, challenger bool) string
	// Accept deals, and passes the deal to [hall.Game.Accept].
	Accept func(s *Stage, id hall.MatchID, o O) error
	// Open pushes the board of a match that has been dealt, finished or not.
	Open func(s *Stage, m hall.Match) error
}

// Versus is a [Duel] of any game, with its options as the hall keeps them.
type Versus interface {
	// Form returns the rows that edit the options, which start as the default if
	// there are none, and a function that checks and returns the result.
	Form(s *Stage, options json.RawMessage) (rows []ui.Row, edited func() (json.RawMessage, error))
	Terms(s *Stage, m hall.Match) string
	Deal(s *Stage, m hall.Match) error
	Sit(s *Stage, m hall.Match) error
}

var errOptions = errors.New("the options of that challenge cannot be read")

func (d Duel[O]) decode(options json.RawMessage) (O, error) {
	o := d.Default
	if len(options) > 0 && json.Unmarshal(options, &o) != nil {
		return d.Default, errOptions
	}
	return o, nil
}

// Form implements [Versus].
func (d Duel[O]) Form(s *Stage, options json.RawMessage) ([]ui.Row, func() (json.RawMessage, error)) {
	o, _ := d.decode(options) // the player sees the default, and can change it
	return d.Rows(s, &o), func() (json.RawMessage, error) {
		if err := d.Check(s, o); err != nil {
			return nil, err
		}
		return json.Marshal(o)
	}
}

// Terms implements [Versus].
func (d Duel[O]) Terms(s *Stage, m hall.Match) string {
	o, err := d.decode(m.Options)
	if err != nil {
		return ui.Sentence(err)
	}
	return d.Describe(s, o, m.Seat == 0)
}

// Deal implements [Versus].
func (d Duel[O]) Deal(s *Stage, m hall.Match) error {
	o, err := d.decode(m.Options)
	if err == nil {
		err = d.Check(s, o)
	}
	if err != nil {
		return err
	}
	return d.Accept(s, m.ID, o)
}

// Sit implements [Versus].
func (d Duel[O]) Sit(s *Stage, m hall.Match) error { return d.Open(s, m) }
