// Package watch is the screen of a caller who looks on at another's game. It is
// drawn from the watcher's own view of the game, in the watcher's own terminal.
package watch

import (
	"cmp"
	"errors"
	"image"
	"slices"
	"time"

	"wordarena/door"
	"wordarena/engine/hall"
	"wordarena/screens/internal/menus"
	"wordarena/screens/internal/stage"
	"wordarena/screens/internal/ui"
)

var errNoPicture = errors.New("that game has nothing to show a watcher")

type screen struct {
	s     *stage.Stage
	watch *hall.Watch
	menus []ui.Menu

	// The last that there was to see. It stays up between games.
	title    string
	picture  stage.Picture
	scene    hall.Scene
	lookedAt time.Time

	subject string
	absence string // why the picture is not live, or ""
	refusal string // of the last cheer
	ended   bool   // the absence is for good
}

// Open starts watching a caller.
func Open(s *stage.Stage, who hall.Presence) error {
	watch, err := s.Visit.Watch(who.Call)
	if err != nil {
		return err
	}
	w := &screen{s: s, watch: watch}
	if err := w.look(); err != nil {
		watch.Leave()
		return err
	}
	w.menus = []ui.Menu{
		{Title: "&Watch", Items: func() []ui.Item {
			return []ui.Item{menus.Terminal(s), menus.Beep(s), {}, {Label: "&Exit", Do: s.Pop}}
		}},
		{Title: "&Cheer", Items: w.cheerItems},
		menus.HelpMenu(s, func() menus.Help { return help }),
	}
	s.Push(w)
	return nil
}

func (w *screen) look() error {
	w.subject = cmp.Or(w.watch.Subject().Handle, "a guest")
	scene, err := w.watch.Look()
	if err != nil {
		return err
	}
	i := slices.IndexFunc(w.s.Games, func(g stage.Game) bool { return g.Name == scene.Game })
	if i < 0 || w.s.Games[i].Watch == nil {
		return errNoPicture
	}
	picture, ok := w.s.Games[i].Watch(w.s, w.watch, scene)
	if !ok {
		return errNoPicture
	}
	w.title, w.picture, w.scene, w.lookedAt = w.s.Games[i].Title.String(), picture, scene, w.s.Hall.Now()
	return nil
}

// Refresh implements [stage.Refresher].
func (w *screen) Refresh() {
	if w.ended {
		return
	}
	played := w.played()
	w.absence, w.refusal = "", ""
	err := w.look()
	if err == nil {
		return
	}
	w.absence, w.scene.Played = ui.Sentence(err), played
	if w.ended = w.watch.Err() != nil; w.ended {
		w.watch.Leave()
	} else {
		w.absence += " Stay for their next game."
	}
}

// Leave implements [stage.Leaver].
func (w *screen) Leave() { w.watch.Leave() }

func (w *screen) running() bool { return w.absence == "" && !w.scene.Status.Over() }

// played runs the game's clock on from the last look.
func (w *screen) played() time.Duration {
	if !w.running() {
		return w.scene.Played
	}
	played := w.scene.Played + w.s.Hall.Now().Sub(w.lookedAt)
	return min(played, cmp.Or(w.scene.Status.Deadline, played))
}

// Tick implements [stage.Ticker].
func (w *screen) Tick() time.Duration {
	if !w.picture.Timed || !w.running() {
		return 0
	}
	return time.Second - w.played()%time.Second
}

// Needs implements [stage.Sizer].
func (w *screen) Needs() image.Point { return w.picture.Needs }

func (w *screen) Bar() ui.Bar {
	return ui.Bar{Title: w.title, Menus: w.menus, Hints: []ui.Hint{menus.EscLeaves}}
}

func (w *screen) Update(e door.Event) {
	switch n := int(ui.Typed(e) - '1'); {
	case e.Key == door.KeyEsc:
		w.s.Pop()
	case 0 <= n && n < len(cheers):
		w.cheer(n)
	case e.Key == door.KeyRune:
		w.refusal = "You are only watching."
	}
}

func (w *screen) Draw(body ui.Canvas) {
	c := w.picture.Draw(body, w.played())
	if w.absence != "" {
		c.SpeakLast(ui.Shout("Esc leaves.")).Speak(ui.Tell(w.absence))
		return
	}
	heading, remark := "Watching "+w.subject+".", ui.Shout(cmp.Or(w.refusal, w.picture.Commentary))
	c = drawCheers(c, ui.Lines(heading, c.Width())+ui.Lines(remark.Text, c.Width()))
	c.Speak(ui.Tell(heading), remark)
}

var help = menus.Help{
	Rules: `You see another caller's game as it is played, and follow them to their next.

You see no secret, no hand, no personal list and nothing of the daily set. The player is told how many are watching, and can turn it off.`,
	Scoring: "Watching scores nothing. The peanuts are free.",
	Keys: `# While watching
1 to 6	Send a cheer
Esc	Stop watching`,
}
