package display

import (
	"image"
	"io"
	"os"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
	"github.com/rivo/uniseg"
)

// tcell repeats both colours at every change of style, and knows one character
// set for the whole process. So it is told of a terminal with these one-byte
// orders, which are cheap to read back, and the wire chooses the real bytes.
// No cell can hold one: Fit lets no control through.
const (
	orderMove    = '\x01' // then the row and the column
	orderColors  = '\x02' // then the foreground and the background
	orderPlain   = '\x03'
	orderInverse = '\x04'
	orderClear   = '\x05'
	orderHide    = '\x06'
	orderShow    = '\x07'
)

// newTerminfo returns a fresh entry, since tcell writes to the one it is given.
func newTerminfo(height int) *terminfo.Terminfo {
	const twoBytes = "%p1%c%p2%c"
	return &terminfo.Terminfo{
		Name:       "door",
		Columns:    Width,
		Lines:      height,
		Colors:     16,
		SetCursor:  string(orderMove) + twoBytes,
		SetFgBg:    string(orderColors) + twoBytes,
		AttrOff:    string(orderPlain),
		Reverse:    string(orderInverse),
		Clear:      string(orderClear),
		HideCursor: string(orderHide),
		ShowCursor: string(orderShow),
	}
}

// tcell's own init sets this from RUNEWIDTH_EASTASIAN, which would make every
// line of a box two columns wide.
func init() { uniseg.EastAsianAmbiguousWidth = 1 }

// pinEnvironment overrides the variables by which tcell would take the
// server's terminal for the caller's; it has no other switch. TCELL_* only
// turn off what our Terminfo lacks anyway.
func pinEnvironment() {
	// These calls fail only for a malformed name.
	_ = os.Setenv("LC_ALL", "C.UTF-8")
	for _, name := range []string{"NO_COLOR", "LINES", "COLUMNS"} {
		_ = os.Unsetenv(name)
	}
}

// tty is the terminal as tcell sees it: mute, of a fixed size, never blocking.
type tty struct {
	height int
	wire   *wire       // of the display that is drawing
	rows   [Height]int // of its picture, for each of ours
	at     image.Point
	style  Cell
}

// Write obeys tcell's orders. tcell never splits one between writes.
func (t *tty) Write(p []byte) (int, error) {
	for rest := p; len(rest) > 0; {
		r, n := utf8.DecodeRune(rest)
		switch r {
		case orderMove:
			t.at, n = image.Pt(int(rest[2]), t.rows[rest[1]]), 3
		case orderColors:
			t.style.Fg, t.style.Bg, n = rest[1], rest[2], 3
		case orderPlain:
			t.style = blank
		case orderInverse:
			t.style.Inverse = true
		case orderClear:
			t.wire.clear()
		case orderHide:
			t.wire.cursor = noCursor
		case orderShow:
			t.wire.cursor = t.at
		default:
			t.style.Rune = r
			t.wire.put(t.at, t.style)
			t.at.X++
		}
		rest = rest[n:]
	}
	return len(p), nil
}

// Read ends tcell's input loop at once. Keys have a decoder of their own.
func (*tty) Read([]byte) (int, error) { return 0, io.EOF }

func (t *tty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: Width, Height: t.height}, nil
}

func (*tty) NotifyResize(func()) {}
func (*tty) Start() error        { return nil }
func (*tty) Stop() error         { return nil }
func (*tty) Drain() error        { return nil }
func (*tty) Close() error        { return nil }
