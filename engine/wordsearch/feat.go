package wordsearch

import (
	"fmt"

	"wordarena/engine"
)

// Feat implements [engine.Teller].
func (p *position) Feat(engine.Seat) string {
	if p.ending != Cleared || p.altered || p.deal.Origin.List != "" {
		return ""
	}
	return fmt.Sprintf("cleared the %dx%[1]d grid", p.deal.Options.Size)
}
