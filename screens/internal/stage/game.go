package stage

import (
	"image"
	"io"

	"wordarena/engine"
	"wordarena/engine/hall"
	"wordarena/screens/internal/shelf"
	"wordarena/screens/internal/ui"
)

// Opener pushes a screen, or says why it cannot.
type Opener func(s *Stage) error

// Game is all that the lobby, the boards and the commands know of a game.
type Game struct {
	Name engine.Name
	// Title's hot letter starts the game from the lobby.
	Title ui.Label
	// Blurb says what the game is, in at most 38 characters.
	Blurb string
	// Open starts or resumes the game.
	Open Opener
	// Replay lets a check of the database play the saved games through.
	Replay hall.Replayer
	// Parse, if set, lets the game take options after its name in a command.
	// If they ask only for some text, it prints that and returns no Opener.
	Parse func(r Request) (Opener, error)
	// OpenList, if set, does the same on a list.
	OpenList func(s *Stage, list shelf.Ref)
	// Progress, if set, words the player's games in progress for the lobby.
	Progress func(s *Stage, saved []hall.Saved) string
	// Watch, if set, lets the game be watched.
	Watch Painter
	// Puzzle, if set, is the game's part of the daily set.
	Puzzle *Puzzle
	// Versus, if set, lets two people play the game against each other.
	Versus Versus
}

// Puzzle is all that the daily set knows of a game.
type Puzzle struct {
	// Task says what to do, before the clock starts, and Scoring what earns the 100
	// points. Each has at most 70 characters.
	Task, Scoring string
	// Wide is set if it has no 40-column layout.
	Wide bool
	// Open pushes the game's screen, seated by [hall.Puzzle.Play]. That starts the
	// clock, so whatever is slow comes first. The rules must be those of the game's Replay.
	Open func(s *Stage, d Daily) error
}

// HasRoomFor reports whether the window can show a puzzle.
func (s *Stage) HasRoomFor(p *Puzzle) bool {
	return !p.Wide || s.holds(image.Pt(wideWidth, leastHeight))
}

// Daily is what the daily set lends to the screen of a puzzle, in place of all that
// would change the game or deal another. The screen leads back by [Stage.Pop].
type Daily interface {
	Day() hall.Day
	// Puzzles counts those of the set.
	Puzzles() int
	// Stat draws a line of the Scoreboard that names the set.
	Stat(row ui.Canvas)
	// Menus returns the whole menu bar. The first menu has the title, and starts with
	// the items, whose hot letters must not be E. The two pages are for Help.
	Menus(title ui.Label, items func() []ui.Item, rules, keys string) []ui.Menu
	// Ask takes the place of [ui.Canvas.Ask] once the puzzle is over. It shows the
	// points, and a button that sends Enter.
	Ask(gallery ui.Canvas, award hall.Award) ui.Canvas
}

// Request is a command, before any screen has opened.
type Request struct {
	Args []string
	Out  io.Writer
	// Shelf has the caller's own lists if their key says who they are.
	Shelf shelf.Shelf
	// MaySignIn reports that the caller is unknown so far, and is about to be
	// asked for a handle.
	MaySignIn bool
	// Local reports a command run by a user of this machine, who may name files.
	Local bool
	// Bring, in a Local command, sends a list along to the server.
	Bring func(*shelf.File) error
	// Relayed reports the server's half of a Local command. Any file that the
	// words name has been looked for, and is on the Shelf if it was found.
	Relayed bool
	// NoTerminal reports a command that has asked for a screen, and is run again
	// because the call cannot show one.
	NoTerminal bool
}

// UsageError is a fault in a command's words, for which the exit status is 2.
type UsageError struct {
	Err error
	// Usage, if set, is printed after the cause.
	Usage string
}

func (e *UsageError) Error() string { return e.Err.Error() }
func (e *UsageError) Unwrap() error { return e.Err }
