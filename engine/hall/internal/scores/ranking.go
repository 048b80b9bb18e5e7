package scores

import (
	"cmp"
	"maps"
	"slices"

	"wordarena/engine/hall/internal/accounts"
)

// mark is what a player has reached, and the result with which they reached it.
type mark struct {
	player accounts.ID
	merit  int
	result resultID
}

// compare puts the better mark first. Ties go to the earlier, and then to the older
// player.
func (m mark) compare(other mark) int {
	if m.merit != other.merit {
		return cmp.Compare(other.merit, m.merit)
	}
	return cmp.Or(cmp.Compare(m.result, other.result), cmp.Compare(m.player, other.player))
}

func (m mark) plus(other mark) mark {
	return mark{m.player, m.merit + other.merit, max(m.result, other.result)}
}

// ranking orders players by their marks, in a sorted list that is cut into
// pages. A rank takes two binary searches, over little enough memory to stay in
// the processor's cache. A change moves part of one page, and renumbers the
// pages after it.
type ranking struct {
	marks map[accounts.ID]mark
	pages [][]mark // none is empty
	heads []head   // one for each page
}

type head struct {
	last   mark
	before int // marks on earlier pages
}

const pageSize = 64

// add adds to a player's total.
func (r *ranking) add(m mark) { r.set(m.plus(r.marks[m.player])) }

// sum adds rankings together. It sorts once, since every commit waits for it.
func sum(rankings []*ranking) *ranking {
	r := &ranking{marks: map[accounts.ID]mark{}}
	for _, part := range rankings {
		for m := range part.all {
			r.marks[m.player] = m.plus(r.marks[m.player])
		}
	}
	for page := range slices.Chunk(slices.SortedFunc(maps.Values(r.marks), mark.compare), pageSize/2) {
		r.heads = append(r.heads, head{page[len(page)-1], len(r.pages) * pageSize / 2})
		r.pages = append(r.pages, page)
	}
	return r
}

// improve keeps a player's best mark.
func (r *ranking) improve(m mark) {
	if old, ok := r.marks[m.player]; !ok || m.compare(old) < 0 {
		r.set(m)
	}
}

// find returns where a mark is, or belongs. There must be a page.
func (r *ranking) find(m mark) (page, i int) {
	page, _ = slices.BinarySearchFunc(r.heads, m, func(h head, m mark) int { return h.last.compare(m) })
	page = min(page, len(r.pages)-1)
	i, _ = slices.BinarySearchFunc(r.pages[page], m, mark.compare)
	return page, i
}

// rank counts from 1.
func (r *ranking) rank(m mark) int {
	page, i := r.find(m)
	return r.heads[page].before + i + 1
}

func (r *ranking) set(m mark) {
	if r.remove(m.player); len(r.marks) == 0 {
		*r = ranking{map[accounts.ID]mark{m.player: m}, [][]mark{{m}}, []head{{last: m}}}
		return
	}
	r.marks[m.player] = m
	page, i := r.find(m)
	r.replace(page, slices.Insert(r.pages[page], i, m))
}

func (r *ranking) remove(player accounts.ID) {
	if m, ok := r.marks[player]; ok {
		delete(r.marks, player)
		page, i := r.find(m)
		r.replace(page, slices.Delete(r.pages[page], i, i+1))
	}
}

// replace stores a page that has changed. It drops an empty one and halves a full one.
func (r *ranking) replace(page int, marks []mark) {
	growth, later := len(marks)-len(r.pages[page]), r.heads[page+1:]
	for i := range later {
		later[i].before += growth
	}
	switch len(marks) {
	case 0:
		r.pages, r.heads = slices.Delete(r.pages, page, page+1), slices.Delete(r.heads, page, page+1)
		return
	case pageSize:
		const half = pageSize / 2
		r.pages = slices.Insert(r.pages, page+1, slices.Clone(marks[half:]))
		r.heads = slices.Insert(r.heads, page+1, head{marks[pageSize-1], r.heads[page].before + half})
		marks = marks[:half]
	}
	r.pages[page], r.heads[page].last = marks, marks[len(marks)-1]
}

// all yields the marks, the best first.
func (r *ranking) all(yield func(mark) bool) {
	for _, page := range r.pages {
		for _, m := range page {
			if !yield(m) {
				return
			}
		}
	}
}
