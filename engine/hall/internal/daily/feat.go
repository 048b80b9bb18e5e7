package daily

import (
	"fmt"

	"wordarena/engine/hall/internal/accounts"
	"wordarena/store"
)

// Feat words a player's finishing of today's set, to follow their handle in the news.
// It is "" if they have not finished so many puzzles, or if it has been told.
func (b *Book) Feat(tx *store.Tx, player accounts.ID, puzzles int) (string, error) {
	today := b.Today()
	card, err := cardOf(tx, player, today)
	score, _ := card.score(eras.Last(tx))
	if err != nil || card.Told || card.done() < puzzles || score.Points == 0 {
		return "", err
	}
	card.Told = true
	cards.Of(player).Put(tx, uint64(today), card)
	if days := b.Standing(player).Streak; days%week == 0 {
		return fmt.Sprintf("has a daily streak of %d days", days), nil
	}
	return fmt.Sprintf("scored %d in the daily set", score.Points), nil
}
