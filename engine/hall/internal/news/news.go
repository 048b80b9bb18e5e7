package news

import (
	"time"

	"wordarena/engine"
	"wordarena/engine/hall/internal/accounts"
	"wordarena/engine/hall/internal/scores"
	"wordarena/engine/hall/internal/tables"
	"wordarena/store"
)

// What keeps one busy player from filling the news.
const (
	// mostEach is how many pieces of news are kept of one player.
	mostEach = 8
	// lull is how long after news of a player in a game only a record makes more.
	lull = 10 * time.Minute
)

// Ended makes news of an ordinary game that has ended. One that counts on no board
// makes none, which keeps guests and personal lists out of it. A contest posts its
// own.
func (d *Desk) Ended(tx *store.Tx, r tables.Report, awards []scores.Award) {
	if r.Contest != "" {
		return
	}
	for seat, award := range awards {
		if !award.Ranked {
			continue
		}
		item := Item{Player: r.Players[seat], At: r.At, Game: r.Game}
		if !award.Repeat {
			item.Feat = r.Feats[seat]
		}
		if outcome := r.Status.Outcomes[seat]; award.NewRecord {
			item.Record = outcome.Record
			switch outcome.Record.Measure {
			case engine.BestScore:
				item.Value = outcome.Points
			case engine.Fastest:
				item.Value = int(r.Played.Milliseconds())
			case engine.LongestRun:
				item.Value = award.Run
			}
		}
		d.Post(tx, item)
	}
}

// Post makes news of a feat or a record, unless there has just been some of that
// player in that game. The item needs its Player, At and Game. A guest makes none.
func (d *Desk) Post(tx *store.Tx, item Item) {
	if item.Feat == "" && !item.breaksRecord() || !item.ofPlayers(tx) {
		return
	}
	var replaced []ID
	kept := 1
	for _, old := range d.news.by(item.Player) {
		switch sameGame := old.Game == item.Game; {
		case sameGame && !item.breaksRecord() && item.At.Sub(old.At).Abs() < lull:
			return
		case sameGame && item.breaksRecord() && old.Record == item.Record, kept == mostEach:
			replaced = append(replaced, old.ID)
		default:
			kept++
		}
	}
	d.add(tx, &d.news, item, replaced...)
}

// Retract removes the news of a player that matches, as when a score is voided.
// The news of a game has the time of its end.
func (d *Desk) Retract(tx *store.Tx, player accounts.ID, matches func(Item) bool) {
	d.remove(tx, &d.news, func(i Item) bool { return i.Player == player && matches(i) })
}

// Called puts a player at the head of the last callers, where each stands once.
// To spare the disk, a call within a minute of the last is not noted.
func (d *Desk) Called(tx *store.Tx, player accounts.ID, first bool) {
	now := d.cfg.Now()
	var earlier []ID
	for _, call := range d.callers.by(player) {
		if now.Sub(call.At).Abs() < time.Minute {
			return
		}
		earlier = append(earlier, call.ID)
	}
	d.add(tx, &d.callers, Item{Player: player, At: now, First: first}, earlier...)
}
