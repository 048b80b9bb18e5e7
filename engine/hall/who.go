package hall

import (
	"cmp"
	"slices"
	"time"

	"wordarena/engine"
	"wordarena/engine/hall/internal/tables"
)

// CallID numbers the visits since the hall was opened, from 1.
type CallID uint64

// Pastime is what a caller is doing.
type Pastime int

// The pastimes.
const (
	Browsing     Pastime = iota // in the lobby, or anywhere else away from a game
	Playing                     // a game of their own
	PlayingDaily                // a puzzle of a daily set
	PlayingMatch                // against another player
	Watching                    // another caller
)

// Presence is a visit as other callers may see it.
type Presence struct {
	Call    CallID
	Player  PlayerID // 0 for a guest
	Handle  string
	Since   time.Time // in the server's zone
	Pastime Pastime
	// Game is what is being played, if anything.
	Game engine.Name
	// Watchable reports that they are at a game which they let others watch.
	Watchable bool
}

// FollowWho returns a feed of the visits, the longest on first. It may be a second
// behind.
func (h *Hall) FollowWho() *Feed[Presence] { return h.who.Follow(h.listWho) }

// listWho waits for no visit, but takes time for each.
func (h *Hall) listWho() []Presence {
	visits := h.roll.All()
	who := make([]Presence, len(visits))
	for i, v := range visits {
		who[i] = v.Presence()
	}
	slices.SortFunc(who, func(a, b Presence) int { return cmp.Compare(a.Call, b.Call) })
	return who
}

// Presence returns how others see the visit.
func (v *Visit) Presence() Presence {
	s := v.self.Load()
	p := Presence{Call: v.id, Player: s.ID, Handle: s.Handle, Since: v.since}
	if at := v.playing.Load(); at != nil && !at.Left() {
		var contest tables.Contest
		p.Game, contest = at.Kind()
		p.Pastime = pastimes[contest]
		p.Watchable = contest != tables.Daily && !v.audience.barred.Load()
	} else if v.watching.Load() != nil {
		p.Pastime = Watching
	}
	return p
}

var pastimes = map[tables.Contest]Pastime{"": Playing, tables.Daily: PlayingDaily, tables.Match: PlayingMatch}

// call finds a visit that is on.
func (h *Hall) call(id CallID) (*Visit, bool) {
	visits := h.roll.All()
	if i := slices.IndexFunc(visits, func(v *Visit) bool { return v.id == id }); i >= 0 {
		return visits[i], true
	}
	return nil, false
}
