// Package news keeps the signs that others have been here: the news of records and
// wins, the wall, and the last callers.
//
// Each is a short log in the store. Callers read a copy in memory, which is
// replaced as each change is committed.
package news

import (
	"cmp"
	"slices"
	"time"

	"wordarena/engine/hall/internal/accounts"
	"wordarena/engine/hall/internal/live"
	"wordarena/engine/hall/internal/throttle"
	"wordarena/store"
)

// Topic is one of the lists that a caller can follow.
type Topic int

// The topics.
const (
	Headlines Topic = iota
	News
	Wall
	Callers
)

// headlines is as many as a lobby has room for.
const headlines = 4

// Config is what a desk works with.
type Config struct {
	// Now returns the time in the zone that items are shown in.
	Now    func() time.Time
	Handle func(accounts.ID) string
	// WallLines is how many lines a player may write in an hour.
	WallLines int
}

// Desk keeps the three logs of one database. It is safe for concurrent use, since
// the store runs what follows each commit in turn.
type Desk struct {
	cfg                 Config
	news, wall, callers log
	headlines           live.List[Item]
	written             *throttle.Window[accounts.ID]
}

// NewDesk returns a desk with nothing on it.
func NewDesk(cfg Config) *Desk {
	return &Desk{
		cfg: cfg, written: throttle.New[accounts.ID](cfg.WallLines, time.Hour),
		news: log{table: newsTable}, wall: log{table: wallTable}, callers: log{table: callersTable},
	}
}

func (d *Desk) logs() []*log { return []*log{&d.news, &d.wall, &d.callers} }

// Load reads the logs. The handles must be known by then.
func (d *Desk) Load(tx *store.Tx) {
	for _, l := range d.logs() {
		d.publish(l, d.dressed(stored(tx, l.table)))
	}
	// A server that a door starts may last for one call, and the limit must outlast it.
	for _, line := range slices.Backward(d.wall.Items()) {
		d.written.Take(line.Player, line.At)
	}
}

// List returns a topic's items, the newest first.
func (d *Desk) List(topic Topic) *live.List[Item] {
	switch topic {
	case News:
		return &d.news.List
	case Wall:
		return &d.wall.List
	case Callers:
		return &d.callers.List
	default:
		return &d.headlines
	}
}

// dress gives an item what is not stored with it.
func (d *Desk) dress(item Item) Item {
	item.At = item.At.In(d.cfg.Now().Location())
	item.Handle, item.RivalHandle = d.cfg.Handle(item.Player), d.cfg.Handle(item.Rival)
	return item
}

func (d *Desk) dressed(items []Item) []Item {
	dressed := make([]Item, len(items))
	for i, item := range items {
		dressed[i] = d.dress(item)
	}
	return dressed
}

// publish shows a log's new items. It disturbs only those for whom they differ.
func (d *Desk) publish(l *log, items []Item) {
	if slices.Equal(items, l.Items()) {
		return
	}
	l.Set(items)
	if top := d.top(); !slices.Equal(top, d.headlines.Items()) {
		d.headlines.Set(top)
	}
}

// top picks the headlines: the latest of the wall and the news together, with one
// piece of news for each player.
func (d *Desk) top() []Item {
	var top []Item
	for _, item := range d.news.Items() {
		if len(top) < headlines && !slices.ContainsFunc(top, func(later Item) bool { return later.Player == item.Player }) {
			top = append(top, item)
		}
	}
	lines := d.wall.Items()
	top = append(top, lines[:min(len(lines), headlines)]...)
	slices.SortFunc(top, func(a, b Item) int { return cmp.Compare(b.ID, a.ID) })
	return top[:min(len(top), headlines)]
}

// Stir has the followers of the headlines draw again, for something else that
// stands beside them. Call it as that is committed.
func (d *Desk) Stir() { d.headlines.Set(d.headlines.Items()) }

// Renamed shows the players' handles as they are now. Call it as a change to one
// is committed.
func (d *Desk) Renamed() {
	for _, l := range d.logs() {
		d.publish(l, d.dressed(l.Items()))
	}
}

// Erase removes every item that names a player.
func (d *Desk) Erase(tx *store.Tx, player accounts.ID) {
	for _, l := range d.logs() {
		d.remove(tx, l, func(i Item) bool { return i.names(player) })
	}
}

// Strike removes one line of the wall or piece of news, if it is there.
func (d *Desk) Strike(tx *store.Tx, id ID) (Item, bool) {
	for _, l := range []*log{&d.wall, &d.news} {
		if gone := d.remove(tx, l, func(i Item) bool { return i.ID == id }); len(gone) > 0 {
			return gone[0], true
		}
	}
	return Item{}, false
}
