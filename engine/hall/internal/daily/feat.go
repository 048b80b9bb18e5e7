package daily

import (
	"fmt"

	"wordarena/engine/hall/internal/accounts"
	"wordarena/store"
)

// Feat words a player's finishing of today's set, to follow their handle in the news.
// It is "" if they have not finished so many puzzles, or scored nothing, or if it
// has been told.
func (b *Book) Feat(tx *store.Tx, player accounts.ID, puzzles int) (string, error) {
	today := b.Today()
	card, err := cardOf(tx, player, today)
	if err != nil || card.Told || card.done() < puzzles {
		return "", err
	}
	card.Told = true
	cards.Of(player).Put(tx, uint64(today), card)
	score, _ := card.score(eras.Last(tx))
	switch days := b.Standing(player).Streak; {
	case score.Points == 0:
		return "", nil
	case days%week == 0:
		return fmt.Sprintf("has a daily streak of %d days", days), nil
	}
	return fmt.Sprintf("scored %d in the daily set", score.Points), nil
}
