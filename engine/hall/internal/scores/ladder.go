package scores

import "wordarena/engine/hall/internal/accounts"

// Ladder is a ranking for a contest that keeps its own scores. The zero Ladder is
// empty. It is not safe for concurrent use.
type Ladder struct{ ranking ranking }

// Set places a player by a value of 0 or more. Of equal values the lower tie is first.
func (l *Ladder) Set(player accounts.ID, value int, tie int64) {
	if m := (mark{player, value, resultID(tie)}); m != l.ranking.marks[player] {
		l.ranking.set(m)
	}
}

// Remove takes a player off the ladder, if they are on it.
func (l *Ladder) Remove(player accounts.ID) { l.ranking.remove(player) }

// Tie returns what a player was last Set with.
func (l *Ladder) Tie(player accounts.ID) int64 { return int64(l.ranking.marks[player].result) }

// Board returns the first n places, and the viewer's.
func (l *Ladder) Board(handle func(accounts.ID) string, viewer accounts.ID, n int) Board {
	return l.ranking.board(handle, viewer, n)
}
