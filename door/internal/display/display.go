// Package display draws a caller's screen with tcell, and turns what tcell
// draws into the fewest bytes that the caller's terminal understands.
//
// tcell is used for output alone, and never meets the network: it writes to a
// Tty that only fills a buffer. Its screens are never more than 80x25, whatever
// the caller's window, so no size from outside reaches an allocation.
package display

import (
	"image"
	"slices"

	"wordarena/door/internal/charset"
)

// The size of the largest picture.
const (
	Width  = 80
	Height = 25
)

// Cell is one column of one row. Colours are the sixteen of ANSI.
type Cell struct {
	Rune    rune
	Fg, Bg  uint8
	Inverse bool
}

const (
	black     = 0
	lightGray = 7
	bright    = 8 // the bit, and alone dark grey
	white     = 15
)

// Mode is what the terminal can do.
type Mode struct {
	Charset charset.Set
	Mono    bool
	Mouse   bool // it takes the mouse modes
	Sixteen bool // it has codes for the bright colours, which bold may not brighten
	Erases  bool // it erases to the current background colour
}

// modern reports whether the terminal knows more than ANSI-BBS.
func (m Mode) modern() bool { return m.Charset == charset.UTF8 }

// look reduces c to what can be seen of it, so that cells which look the same
// are equal.
func (m Mode) look(c Cell) Cell {
	c.Rune = m.Charset.Fit(c.Rune)
	c.Fg, c.Bg = c.Fg%16, c.Bg%bright
	switch {
	case !m.Mono:
		c.Inverse = false
	case c.Fg > bright:
		c.Fg, c.Bg = white, black
	default:
		c.Fg, c.Bg = lightGray, black
	}
	if c.Rune == ' ' {
		c.Fg = lightGray
	}
	return c
}

// Display is one caller's screen. It is not safe for concurrent use.
type Display struct {
	wire    wire
	changes [Height][Width]bool // cells that look different since the last Draw
	changed [Height]bool        // rows that have some
	cursor  image.Point
	moved   bool // the cursor has, since then
	stale   bool // the terminal must be cleared and painted afresh
}

var noCursor = image.Pt(-1, -1)

// New returns a display whose first Draw takes over the terminal. It must be closed.
func New(m Mode) *Display {
	easels.enter()
	d := &Display{cursor: noCursor, stale: true}
	d.wire.enter(m)
	return d
}

// SetMode changes the mode, from the next Draw.
func (d *Display) SetMode(m Mode) {
	switch old := d.wire.mode; {
	case m == old:
		return
	case m.modern() != old.modern() || m.Mouse != old.Mouse:
		d.wire.leave()
		d.wire.enter(m)
	}
	d.wire.mode = m
	d.stale = true
}

// Place centres a picture of the given size in the window, and returns the
// part of the window that it covers.
func (d *Display) Place(size, window image.Point) image.Rectangle {
	size.X = max(0, min(size.X, window.X, Width))
	size.Y = max(0, min(size.Y, window.Y, Height))
	w := &d.wire
	if size != w.size || window != w.window {
		w.size, w.window, w.origin = size, window, window.Sub(size).Div(2)
		d.stale = true
	}
	return image.Rectangle{Min: w.origin, Max: w.origin.Add(size)}
}

// Set changes one cell of the picture. An unchanged cell costs a comparison.
func (d *Display) Set(x, y int, c Cell) {
	if d.wire.cells[y][x] != c {
		d.change(x, y, c)
	}
}

func (d *Display) change(x, y int, c Cell) {
	w := &d.wire
	if !d.stale && w.mode.look(c) != w.mode.look(w.cells[y][x]) {
		d.changes[y][x], d.changed[y] = true, true
	}
	w.cells[y][x] = c
}

// SetCursor shows the cursor at a cell of the picture, or hides it.
func (d *Display) SetCursor(at image.Point, show bool) {
	if !show {
		at = noCursor
	}
	if at != d.cursor {
		d.cursor, d.moved = at, true
	}
}

// Redraw makes the next Draw paint everything.
func (d *Display) Redraw() { d.stale = true }

// Beep makes the next Draw ring the bell.
func (d *Display) Beep() { d.wire.bell() }

// Draw returns the bytes that bring the terminal up to date, valid until the
// next call of any method.
func (d *Display) Draw() ([]byte, error) {
	if !d.stale && !d.moved && d.changed == [Height]bool{} {
		return d.wire.take(), nil
	}
	rows := make([]int, 0, Height)
	for y := range d.wire.size.Y {
		if d.stale || d.changed[y] || y == d.cursor.Y {
			rows = append(rows, y)
		}
	}
	if err := easels.lend(max(1, len(rows)), func(e *easel) { d.paint(e, rows) }); err != nil {
		return nil, err
	}
	d.stale, d.moved, d.changed = false, false, [Height]bool{}
	return d.wire.take(), nil
}

// paint has tcell draw the changes in some rows of the picture.
func (d *Display) paint(e *easel, rows []int) {
	w := &d.wire
	e.tty.wire = w
	for i, y := range rows {
		e.tty.rows[i] = y
		for x, changed := range d.changes[y][:w.size.X] {
			if changed || d.stale {
				e.put(image.Pt(x, i), w.mode.look(w.cells[y][x]))
			}
		}
		clear(d.changes[y][:])
	}
	e.screen.ShowCursor(d.cursor.X, slices.Index(rows, d.cursor.Y))
	if d.stale {
		e.screen.Sync()
	} else {
		e.screen.Show()
	}
	w.endFrame()
}

// Close ends the display, and returns the bytes that restore the terminal.
func (d *Display) Close() []byte {
	easels.leave()
	d.wire.leave()
	return d.wire.take()
}
