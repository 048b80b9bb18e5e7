package sysop

import (
	"fmt"
	"math"
	"time"

	"wordarena/engine/hall"
)

const usualLog = 50

func logFields(f *form) []field { return []field{countField(f, "--last", usualLog)} }

func listLog(d desk, f form) (listing, error) {
	usual := usualLog
	if f.find != "" {
		usual = math.MaxInt
	}
	n, err := parseCount(f.count, usual)
	if err != nil {
		return listing{}, err
	}
	entries, err := d.sysop.Log(n)
	l := listing{
		title:   "Audit log",
		columns: []column{{"When", 17, 0}, {"By", 0, 0}, {"Action", 14, 10}, {"Detail", 40, 23}},
		empty:   "The audit log is empty.",
	}
	return rowsOf(l, entries, func(e hall.AuditEntry) row {
		e.At = e.At.Truncate(time.Second)
		return row{
			cells: []string{e.At.Format(stamp), e.By, e.Action, e.Detail},
			data:  e,
			about: fmt.Sprintf("%s, %s: %s %s", e.At.Format("2 Jan 15:04"), e.By, e.Action, e.Detail),
		}
	}), err
}
