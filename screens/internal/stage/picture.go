package stage

import (
	"image"
	"time"

	"wordarena/engine/hall"
	"wordarena/screens/internal/ui"
)

// Picture is one moment of a game, as a watcher sees it.
type Picture struct {
	// Draw draws the three windows, with any clock at that play time, and returns
	// the inside of the Peanut Gallery, which it leaves empty.
	Draw func(body ui.Canvas, played time.Duration) (gallery ui.Canvas)
	// Commentary says what has just happened.
	Commentary string
	// Timed reports that the picture has a clock on it.
	Timed bool
	// Needs is as a [Sizer]'s, or zero for the usual.
	Needs image.Point
}

// Painter makes the picture of the game that a watch has just looked at.
type Painter func(s *Stage, w *hall.Watch, scene hall.Scene) (Picture, bool)

// Paint returns the Painter of a game with views of type V.
func Paint[V any](paint func(s *Stage, scene hall.Scene, view V) Picture) Painter {
	return func(s *Stage, w *hall.Watch, scene hall.Scene) (Picture, bool) {
		view, ok := hall.ViewOf[V](w)
		if !ok {
			return Picture{}, false
		}
		return paint(s, scene, view), true
	}
}
