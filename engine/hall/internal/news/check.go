package news

import (
	"wordarena/engine/hall/internal/audit"
	"wordarena/lists/text"
)

// Check reads every row of the three logs.
func Check(a *audit.Audit) {
	check(a, "news", newsTable, func(i Item) bool { return i.Game != "" && (i.Feat != "" || i.breaksRecord()) })
	check(a, "wall", wallTable, func(i Item) bool { return i.Line != "" && i.Line == text.Clean(i.Line) })
	check(a, "callers", callersTable, func(i Item) bool { return i.Line == "" && i.Game == "" })
}

func check(a *audit.Audit, name string, t table, sound func(Item) bool) {
	for id, item := range audit.Rows(a, t) {
		audit.Issued(a, itemIDs, id)
		if !item.ofPlayers(a.Tx) {
			a.Faultf(audit.Restore, "row %d of table %s names a player who does not exist", id, name)
		}
		if item.At.IsZero() || !sound(item) {
			a.Faultf(audit.Restore, "row %d of table %s makes no sense", id, name)
		}
	}
}
