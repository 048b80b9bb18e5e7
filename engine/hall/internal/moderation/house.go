package moderation

import (
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"wordarena/engine/hall/internal/accounts"
	"wordarena/engine/hall/internal/audit"
	"wordarena/store"
)

// House is the house rules in memory, kept in step with their tables. Its zero
// value has none. It is safe for concurrent use.
type House struct {
	Bans   Bans
	Boards Boards
	Words  Words

	signUpsClosed atomic.Bool
	pacing        sync.Once
	refusals      *rate.Limiter
}

// closed has a row for each thing that the sysop has closed.
var closed = store.NewTable[string, struct{}]("closed")

const signUps = "sign-ups"

// Load reads the rules.
func (h *House) Load(tx *store.Tx) {
	h.Bans.load(tx)
	h.Words.load(tx)
	h.signUpsClosed.Store(closed.Has(tx, signUps))
}

// SignUpsOpen reports whether callers may take new handles.
func (h *House) SignUpsOpen() bool { return !h.signUpsClosed.Load() }

// SetSignUps opens or closes sign-ups.
func (h *House) SetSignUps(tx *store.Tx, open bool) {
	if open {
		closed.Delete(tx, signUps)
	} else {
		closed.Put(tx, signUps, struct{}{})
	}
	tx.OnCommit(func() { h.signUpsClosed.Store(!open) })
}

// MayLogRefusal allows twenty refusals in a rush, and then one a second, so that
// strangers cannot keep the disk busy.
func (h *House) MayLogRefusal(now time.Time) bool {
	h.pacing.Do(func() { h.refusals = rate.NewLimiter(1, 20) })
	return h.refusals.AllowN(now, 1)
}

// Check reads every row of the rules and of the audit log.
func Check(a *audit.Audit) {
	for key, ban := range audit.Rows(a, bans) {
		switch {
		case key != ban.key():
			a.Faultf(audit.Restore, "the ban of %q is filed under %q", ban.key(), key)
		case !ban.Range.IsValid() && !accounts.Exists(a.Tx, ban.Player):
			a.Faultf(audit.Restore, "player %d is banned, and does not exist", ban.Player)
		}
	}
	for range audit.Rows(a, words) { // reading them is the check
	}
	for _, journal := range []Journal{Actions, Refusals} {
		for id := range audit.Rows(a, journal.entries()) {
			audit.Issued(a, journal.ids(), id)
		}
	}
}
