package anagame

import (
	"fmt"

	"wordarena/engine"
)

// Feat implements [engine.Teller].
func (r *round) Feat(engine.Seat) string {
	switch found, left := len(r.found), len(r.left()); {
	case r.altered || found < 2 || r.verdict() != engine.Won:
		return ""
	case left == 0:
		return fmt.Sprintf("found all %d anagrams", found)
	default:
		return fmt.Sprintf("found %d of %d anagrams", found, found+left)
	}
}
