package display

import (
	"fmt"
	"image"
	"runtime"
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

// studio keeps the easels that are not in use. Each has a goroutine of tcell's,
// so they are closed whenever half the displays have been.
type studio struct {
	// places bounds the easels in use. Painting never waits for a caller, but it
	// may for the collector, and to make more easels then would only prolong that.
	places chan struct{}

	mu       sync.Mutex
	displays int
	most     int                  // displays since the easels were last closed
	free     [Height + 1][]*easel // by height
}

var easels = studio{places: make(chan struct{}, 4*runtime.GOMAXPROCS(0))}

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

// lend runs paint with an easel of a height.
func (s *studio) lend(height int, paint func(*easel)) (err error) {
	s.places <- struct{}{}
	defer func() { <-s.places }()
	e := s.take(height)
	if e == nil {
		if e, err = newEasel(height); err != nil {
			return err
		}
	}
	paint(e) // after a panic it is not kept, with one caller's cells still on it
	s.mu.Lock()
	defer s.mu.Unlock()
	s.free[height] = append(s.free[height], e)
	return nil
}

// take returns the free easel that is likeliest to be in the processor's cache, or nil.
func (s *studio) take(height int) *easel {
	s.mu.Lock()
	defer s.mu.Unlock()
	free := s.free[height]
	if len(free) == 0 {
		return nil
	}
	s.free[height] = free[:len(free)-1]
	return free[len(free)-1]
}
