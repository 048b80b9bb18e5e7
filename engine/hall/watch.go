package hall

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"wordarena/engine"
	"wordarena/engine/hall/internal/tables"
)

var (
	errGone       = errors.New("that caller has left")
	errOpponent   = errors.New("their opponent would rather not be watched")
	errDailyHides = errors.New("nobody may watch the daily set")
	errOwnCall    = errors.New("that is you; try a mirror")
)

// Watch is one caller looking on at another, from game to game. The watcher's
// [Visit.Changed] yields when there is something new to see. One goroutine at a
// time may use it.
type Watch struct {
	visit, subject *Visit
	beside         *lastSeat // the subject's seat
	seat           tables.Sitting
}

// Scene is what a watcher knows of a game, whatever its rules.
type Scene struct {
	Game    engine.Name
	Pastime Pastime
	// Handles has an entry for each seat: "" for a guest or the computer.
	Handles []string
	Status  engine.Status
	Played  time.Duration
}

// Watch starts watching a caller who is playing. It ends any earlier watch of the
// visit's.
func (v *Visit) Watch(call CallID) (*Watch, error) {
	// It goes through every call, and has the subject's screen drawn again.
	const cost = 20
	if err := v.toil(cost); err != nil {
		return nil, err
	}
	subject, ok := v.hall.call(call)
	switch {
	case !ok:
		return nil, errGone
	case subject == v:
		return nil, errOwnCall
	}
	w := &Watch{visit: v, subject: subject}
	err := v.alone(func(*self) error {
		v.watching.Swap(nil).withdraw()
		if err := subject.audience.admit(v); err != nil {
			return err
		}
		v.watching.Store(w)
		return nil
	})
	if err == nil {
		_, err = w.Look()
	}
	if err != nil {
		w.Leave()
		return nil, err
	}
	subject.wake()
	return w, nil
}

// Subject returns the caller who is being watched.
func (w *Watch) Subject() Presence { return w.subject.Presence() }

// about returns a refusal that says something of the subject.
func (w *Watch) about(words string) error {
	return errors.New(cmp.Or(w.subject.Player().Handle, "that guest") + " " + words)
}

// Err returns nil until there will be no more to see, and then says why.
func (w *Watch) Err() error {
	switch {
	case w.subject.Err() != nil || w.visit.watching.Load() != w:
		return cmp.Or(w.visit.Err(), w.about("has left"))
	case w.subject.audience.barred.Load():
		return w.about("would rather not be watched")
	}
	return nil
}

// Look returns the game that the subject is at now, or says why there is none to
// see. [ViewOf] has the rest of it.
func (w *Watch) Look() (Scene, error) {
	scene, err := w.look()
	if err != nil {
		w.stand()
	}
	return scene, err
}

func (w *Watch) look() (Scene, error) {
	at := w.subject.playing.Load() // before Err, which may have changed with it
	if err := w.Err(); err != nil {
		return Scene{}, err
	}
	if at == nil || at.Left() {
		return Scene{}, w.about("is not playing just now")
	}
	game, contest := at.Kind()
	if contest == tables.Daily {
		return Scene{}, errDailyHides
	}
	if at != w.beside {
		if err := w.sitBeside(at); err != nil {
			return Scene{}, err
		}
	}
	glance := w.seat.Glance()
	scene := Scene{Game: game, Pastime: pastimes[contest], Status: glance.Status, Played: glance.Played}
	world := w.visit.hall.world
	for _, player := range w.seat.Players() {
		if contest == tables.Match && !world.allowsWatching(player) {
			return Scene{}, errOpponent
		}
		scene.Handles = append(scene.Handles, world.book.Handle(player))
	}
	return scene, nil
}

// sitBeside takes a seat that the visit's end will leave like any other.
func (w *Watch) sitBeside(at *lastSeat) error {
	w.stand()
	v := w.visit
	v.mu.Lock()
	defer v.mu.Unlock()
	if err := v.Err(); err != nil {
		return err
	}
	seat, ok := at.Watch(v.changed)
	if !ok {
		return w.about("is not playing just now")
	}
	w.beside, w.seat = at, seat
	v.seats = append(slices.DeleteFunc(v.seats, tables.Sitting.Left), seat)
	return nil
}

func (w *Watch) stand() {
	if w.seat != nil {
		w.seat.Leave()
	}
	w.beside, w.seat = nil, nil
}

// ViewOf returns a watcher's view of the game that the last Look found, unless it
// found none, or one with another type of view.
func ViewOf[V any](w *Watch) (view V, ok bool) {
	seat, ok := w.seat.(interface{ View() V })
	if ok {
		view = seat.View()
	}
	return view, ok
}

// Leave ends the watch. It may be called again.
func (w *Watch) Leave() {
	w.stand()
	if w.visit.watching.CompareAndSwap(w, nil) {
		w.withdraw()
	}
}

// withdraw takes the watcher, if there is one, out of the audience.
func (w *Watch) withdraw() {
	if w != nil {
		w.subject.audience.dismiss(w.visit)
		w.subject.wake()
	}
}
