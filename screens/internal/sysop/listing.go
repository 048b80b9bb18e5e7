package sysop

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"wordarena/lists/text"
	"wordarena/screens/internal/ui"
)

// listing is a table, for a command to print or the console to show. Its rows are
// worded only when they are asked for, since there may be thousands.
type listing struct {
	title   string
	columns []column
	length  int
	row     func(i int) row
	// follow is set for a list that changes by itself. It gives each row a number,
	// rising down the list, by which the console keeps to its row.
	follow func(i int) uint64
	// empty stands in place of no rows, and note below any.
	empty, note string
}

// column has its width in the console, at 80 columns and at 40. The last that is
// shown takes what is left, and one of no width is left out.
type column struct {
	title        string
	wide, narrow int
}

type row struct {
	cells []string
	// data is what --json prints.
	data any
	// about is the whole row in a sentence or two, since cells may be cut.
	about  string
	offers []offer
}

// offer is an action on a row, with its form filled in.
type offer struct {
	label  ui.Label
	action string
	form   form
}

// rowsOf fills in a listing from a slice.
func rowsOf[T any](l listing, items []T, word func(T) row) listing {
	l.length, l.row = len(items), func(i int) row { return word(items[i]) }
	return l
}

// containing keeps the rows that have some text, whatever its case and accents.
func (l listing) containing(wanted string) listing {
	var kept []int
	folded := text.Fold(wanted)
	for i := range l.length {
		if strings.Contains(text.Fold(strings.Join(l.row(i).cells, " ")), folded) {
			kept = append(kept, i)
		}
	}
	found := rowsOf(l, kept, l.row)
	found.empty = fmt.Sprintf("No row has %.40q in it.", wanted)
	if l.follow != nil {
		found.follow = func(i int) uint64 { return l.follow(kept[i]) }
	}
	return found
}

func (l listing) writeText(out io.Writer) error {
	var b strings.Builder
	if l.length == 0 {
		b.WriteString(l.empty + "\n")
	} else {
		titles := make([]string, len(l.columns))
		for i, c := range l.columns {
			titles[i] = strings.ToUpper(c.title)
		}
		w := tabwriter.NewWriter(&b, 0, 0, 2, ' ', 0)
		line := func(cells []string) {
			_, _ = io.WriteString(w, strings.Join(cells, "\t")+"\n") // into memory
		}
		line(titles)
		for i := range l.length {
			line(l.row(i).cells)
		}
		_ = w.Flush()
	}
	if l.note != "" {
		b.WriteString("\n" + l.note + "\n")
	}
	_, err := io.WriteString(out, b.String())
	return err
}

func (l listing) writeJSON(out io.Writer) error {
	rows := make([]any, l.length)
	for i := range rows {
		rows[i] = l.row(i).data
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(rows)
}
