package sysop

import (
	"encoding/json"
	"io"
	"strings"
	"text/tabwriter"

	"wordarena/screens/internal/ui"
)

// listing is a table, for a command to print or the console to show. Its rows are
// worded only when they are asked for, since there may be thousands.
type listing struct {
	title   string
	columns []column
	length  int
	row     func(i int) row
	// follow, if set, gives a row an identity, by which the console keeps to it in
	// a list that changes.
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
