package accounts

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"wordarena/lists/text"
	"wordarena/store"
)

const (
	// systemTag follows the name of a user of this machine. A board's is in capitals.
	systemTag = "local"
	// standIn is shown for a name that cannot be.
	standIn = "Player"
)

// origins finds a vouched player. Their handle finds nothing: it is cut and
// cleaned, so two people may have a claim to the same one.
var origins = store.NewTable[string, ID]("origins")

// Identity is a name that a board, or with no Board this system, vouches for.
type Identity struct{ Board, Name string }

// decoded returns the name as text, and says what it was written in.
func (who Identity) decoded() (name, encoding string) {
	if utf8.ValidString(who.Name) {
		return who.Name, "utf8"
	}
	name, _ = charmap.CodePage437.NewDecoder().String(who.Name) // every byte has a meaning
	return name, "cp437"
}

// origin is equal for two identities only if they are one person. The encoding
// counts, or a CP437 alias could be spelt to read as another in UTF-8.
func (who Identity) origin() string {
	name, encoding := who.decoded()
	if who.Board != "" { // a system tells Bob from bob
		name = strings.Map(lowerTwin, name)
	}
	return fmt.Sprintf("%s/%x", who.Board, sha256.Sum256([]byte(encoding+"/"+name)))
}

// lowerTwin leaves alone what merely has a letter for its lower case, as the
// Kelvin sign has k.
func lowerTwin(r rune) rune {
	if lower := unicode.ToLower(r); unicode.ToUpper(lower) == r {
		return lower
	}
	return r
}

// handle returns the nth choice of a handle, counting from 1.
func (who Identity) handle(n int) string {
	name, _ := who.decoded()
	name = strings.Map(func(r rune) rune {
		if r == utf8.RuneError || strings.Contains(text.Skeleton(string(r)), "@") {
			return '_'
		}
		return r
	}, strings.Join(strings.Fields(text.Clean(name)), " "))

	number := ""
	if n > 1 {
		number = fmt.Sprintf(" (%d)", n)
	}
	if runes := []rune(name); len(runes) > maxHandle-len(number) {
		name = strings.TrimSpace(string(runes[:maxHandle-len(number)]))
	}
	if text.Skeleton(name) == "" || Blocked(name) {
		name = standIn
	}
	if who.Board == "" {
		return name + number + "@" + systemTag
	}
	return name + number + "@" + who.Board
}

// ByIdentity returns the account of someone vouched for, or ErrNoPlayer.
func ByIdentity(tx *store.Tx, who Identity) (Account, error) { return find(tx, origins, who.origin()) }

// CreateFor makes the account of someone vouched for. It has no password and no
// key, and its handle holds an @, as no handle that a caller chooses does.
func CreateFor(tx *store.Tx, who Identity, now time.Time) Account {
	a := Account{ID: playerIDs.Next(tx), Created: now, Origin: who.origin()}
	for n := 1; a.Handle == "" || handles.Has(tx, a.Skeleton); n++ {
		a.Handle = who.handle(n)
		a.Skeleton = text.Skeleton(a.Handle)
	}
	origins.Put(tx, a.Origin, a.ID)
	handles.Put(tx, a.Skeleton, a.ID)
	players.Put(tx, a.ID, a)
	return a
}
