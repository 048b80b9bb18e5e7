package accounts

import (
	"cmp"
	"slices"
	"strings"

	"wordarena/lists/text"
	"wordarena/store"
)

// Named is [ByHandle] for the sysop, who may name a vouched player too.
func Named(tx *store.Tx, handle string) (Account, error) {
	return find(tx, handles, text.Skeleton(handle))
}

// Near returns up to n handles that someone who typed this may have meant, the
// likeliest first.
func Near(tx *store.Tx, typed string, n int) (near []string) {
	type match struct {
		skeleton string
		slips    int
	}
	var matches []match
	wanted := text.Skeleton(typed)
	letters := []rune(wanted)
	if len(letters) == 0 || len(letters) > 4*maxHandle {
		return nil
	}
	allowed := min(3, 1+len(letters)/4)
	for _, skeleton := range handles.Keys(tx) {
		name, _, _ := strings.Cut(skeleton, "@")
		slips := distance(letters, []rune(name))
		if name != skeleton {
			slips = min(slips, distance(letters, []rune(skeleton)))
		}
		if slips <= allowed || strings.Contains(skeleton, wanted) || slices.Contains(strings.FieldsFunc(wanted, partsWords), name) {
			matches = append(matches, match{skeleton, slips})
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(a.slips, b.slips) })
	for _, m := range matches[:min(n, len(matches))] {
		if a, err := find(tx, handles, m.skeleton); err == nil {
			near = append(near, a.Handle)
		}
	}
	return near
}

func partsWords(r rune) bool { return r == ' ' || r == '@' }

// distance counts the slips of the finger between two words: a letter added, left
// out or changed, or two that are swapped.
func distance(a, b []rune) int {
	width := len(b) + 1
	rows := make([]int, 3*width)
	row := func(i int) []int { return rows[i%3*width:][:width] }
	for j := range width {
		rows[j] = j
	}
	for i := 1; i <= len(a); i++ {
		this, above := row(i), row(i-1)
		this[0] = i
		for j := 1; j < width; j++ {
			this[j] = 1 + min(above[j], this[j-1], above[j-1])
			if a[i-1] == b[j-1] {
				this[j] = above[j-1]
			} else if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				this[j] = min(this[j], row(i - 2)[j-2]+1)
			}
		}
	}
	return row(len(a))[len(b)]
}
