package news

import (
	"slices"

	"wordarena/engine/hall/internal/accounts"
	"wordarena/engine/hall/internal/live"
	"wordarena/store"
)

// Kept is how many items each log holds. The oldest make way.
const Kept = 100

type table = store.Table[ID, Item]

var (
	newsTable    = store.NewTable[ID, Item]("news")
	wallTable    = store.NewTable[ID, Item]("wall")
	callersTable = store.NewTable[ID, Item]("callers")
)

const itemIDs store.Sequence[ID] = "news"

// log is a table of items, and its copy in memory, which has the newest first.
type log struct {
	table table
	live.List[Item]
}

// stored returns a table's items, the newest first. It passes over a damaged one,
// which is no reason to keep anyone from playing, and is pushed out in its turn.
func stored(tx *store.Tx, t table) (items []Item) {
	for _, id := range slices.Backward(t.Keys(tx)) {
		if item, err := t.Get(tx, id); err == nil {
			item.ID = id
			items = append(items, item)
		}
	}
	return items
}

// add stores an item in place of some others.
func (d *Desk) add(tx *store.Tx, l *log, item Item, replaced ...ID) {
	for _, id := range replaced {
		l.table.Delete(tx, id)
	}
	item.ID, item.At = itemIDs.Next(tx), item.At.UTC()
	l.table.Put(tx, item.ID, item)
	ids := l.table.Keys(tx)
	oldest := ids[:max(0, len(ids)-Kept)]
	for _, id := range oldest {
		l.table.Delete(tx, id)
	}
	tx.OnCommit(func() {
		d.publish(l, without(slices.Concat([]Item{d.dress(item)}, l.Items()), slices.Concat(replaced, oldest)))
	})
}

// remove deletes the items that match, and returns them.
func (d *Desk) remove(tx *store.Tx, l *log, matches func(Item) bool) (gone []Item) {
	var ids []ID
	for _, item := range stored(tx, l.table) {
		if matches(item) {
			l.table.Delete(tx, item.ID)
			gone, ids = append(gone, d.dress(item)), append(ids, item.ID)
		}
	}
	if len(ids) > 0 {
		tx.OnCommit(func() { d.publish(l, without(slices.Clone(l.Items()), ids)) })
	}
	return gone
}

func without(items []Item, ids []ID) []Item {
	return slices.DeleteFunc(items, func(i Item) bool { return slices.Contains(ids, i.ID) })
}

// by returns a player's items, the newest first.
func (l *log) by(player accounts.ID) (own []Item) {
	for _, item := range l.Items() {
		if item.Player == player {
			own = append(own, item)
		}
	}
	return own
}
