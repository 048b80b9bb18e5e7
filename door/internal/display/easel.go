package display

import (
	"fmt"
	"image"
	"slices"
	"sync"

	"github.com/gdamore/tcell/v2"
)

// easel is a tcell screen that displays take turns at, for a frame each. tcell
// reads every cell of a screen to show any, and a whole one is 400 KB. So a
// frame borrows one that is just as high as the rows that it changes.
type easel struct {
	screen tcell.Screen
	tty    tty
}

func newEasel(height int) (*easel, error) {
	pinEnvironment()
	e := &easel{tty: tty{wire: &wire{}, height: height}} // what tcell says as it starts is for no caller
	var err error
	if e.screen, err = tcell.NewTerminfoScreenFromTtyTerminfo(&e.tty, newTerminfo(height)); err == nil {
		err = e.screen.Init()
	}
	if err != nil {
		return nil, fmt.Errorf("starting a tcell screen: %w", err)
	}
	return e, nil
}

// put makes tcell draw a cell, whatever the last frame left there.
func (e *easel) put(at image.Point, c Cell) {
	style := tcell.StyleDefault.
		Foreground(tcell.PaletteColor(int(c.Fg))).
		Background(tcell.PaletteColor(int(c.Bg))).
		Reverse(c.Inverse)
	e.screen.Put(at.X, at.Y, glyph(c.Rune), style)
	e.screen.LockRegion(at.X, at.Y, 1, 1, false) // which marks it as changed
}

const printableASCII = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"

// glyph is string(r), without an allocation for most cells.
func glyph(r rune) string {
	if i := int(r - ' '); i < len(printableASCII) {
		return printableASCII[i : i+1]
	}
	return string(r)
}

func (e *easel) close() {
	e.tty.wire = &wire{}
	e.screen.Fini()
}

// studio keeps the easels that are not in use. No frame waits for anything, so
// few of a height are in use at once. Each has a goroutine of tcell's, so they
// are closed whenever half the displays have been.
type studio struct {
	mu       sync.Mutex
	displays int
	most     int                  // displays since the easels were last closed
	free     [Height + 1][]*easel // by height
}

// mostFree bounds what is kept of each height after a rush.
const mostFree = 8

var easels studio

func (s *studio) enter() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.displays++
	s.most = max(s.most, s.displays)
}

func (s *studio) leave() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.displays--; s.displays <= s.most/2 {
		s.most = s.displays
		for _, e := range slices.Concat(s.free[:]...) {
			e.close()
		}
		clear(s.free[:])
	}
}

func (s *studio) borrow(height int) (*easel, error) {
	s.mu.Lock()
	free := s.free[height]
	if len(free) == 0 {
		s.mu.Unlock()
		return newEasel(height)
	}
	defer s.mu.Unlock()
	s.free[height] = free[:len(free)-1]
	return free[len(free)-1], nil // the likeliest to be in the processor's cache
}

func (s *studio) giveBack(e *easel) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if free := &s.free[e.tty.height]; len(*free) < mostFree {
		*free = append(*free, e)
	} else {
		e.close()
	}
}
