package news

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"wordarena/engine/hall/internal/accounts"
	"wordarena/engine/hall/internal/ledger"
	"wordarena/lists/text"
	"wordarena/store"
)

// MaxLine is how many characters a line on the wall can have.
const MaxLine = 60

// ParseLine tidies a line as typed, or says why it cannot go on the wall.
func ParseLine(typed string) (string, error) {
	line := strings.Join(strings.Fields(text.Clean(typed)), " ")
	switch {
	case line == "":
		return "", errors.New("type a few words first")
	case utf8.RuneCountInString(line) > MaxLine:
		return "", fmt.Errorf("a line can have up to %d characters", MaxLine)
	case strings.ContainsRune(line, utf8.RuneError):
		return "", errors.New("that line has a character that did not arrive whole; try plain letters")
	case accounts.Blocked(line):
		return "", errors.New("that is not fit for a family game; try other words")
	}
	return line, nil
}

// Write puts a line on the wall, through a commit for the player who wrote it. A
// line that is refused or not saved does not count against the limit.
func (d *Desk) Write(player accounts.ID, typed string, commit func(func(*store.Tx) error) error) error {
	line, err := ParseLine(typed)
	if err != nil {
		return err
	}
	if own := d.wall.by(player); len(own) > 0 && strings.EqualFold(own[0].Line, line) {
		return errors.New("you have said that already")
	}
	now := d.cfg.Now()
	if limit := d.cfg.WallLines; limit < math.MaxInt && !d.written.Take(player, now) {
		return ledger.Limitf("you have had your share of the wall, which is %d an hour; try again later", limit)
	}
	err = commit(func(tx *store.Tx) error {
		d.add(tx, &d.wall, Item{Player: player, At: now, Line: line})
		return nil
	})
	if err != nil {
		d.written.Refund(player, now)
	}
	return err
}

// Wipe removes the lines that match from the wall, and returns them.
func (d *Desk) Wipe(tx *store.Tx, matches func(Item) bool) []Item {
	return d.remove(tx, &d.wall, matches)
}
