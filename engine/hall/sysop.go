package hall

import (
	"cmp"
	"fmt"

	"wordarena/engine/hall/internal/moderation"
	"wordarena/lists/text"
	"wordarena/store"
)

// Sysop acts on the hall with the sysop's rights. Each change goes to the audit
// log in its own transaction, and then to the server's log. Its errors are worded
// for the sysop.
type Sysop struct {
	hall *Hall
	name string
}

// Sysop returns the sysop's rights, for a caller who has proved to have them. The
// name says in the audit log who acted.
func (h *Hall) Sysop(name string) Sysop { return Sysop{h, text.Clean(name)} }

// act commits a change along with its entry in the audit log. The action is the
// name of the command, and change returns the rest: what was done, and to whom.
func (s Sysop) act(action string, change func(*store.Tx) (detail string, err error)) error {
	h := s.hall
	entry := moderation.Entry{By: s.name, Action: action}
	err := h.world.ledger.Write(func(tx *store.Tx) error {
		detail, err := change(tx)
		if err == nil {
			entry.At, entry.Detail = h.cfg.Now().UTC(), text.Clean(detail)
			moderation.Actions.Add(tx, entry)
		}
		return err
	})
	if err == nil {
		h.cfg.Log.Info("sysop", "by", entry.By, "action", entry.Action, "detail", entry.Detail)
	}
	return err
}

// AuditEntry is a line of the audit log: At what time, and By whom, which Action
// was taken, with its Detail.
type AuditEntry = moderation.Entry

// Log returns the last n entries of the audit log, the latest first.
func (s Sysop) Log(n int) (entries []AuditEntry, err error) {
	err = s.hall.world.ledger.Read(func(tx *store.Tx) error {
		entries = moderation.Log(tx, n)
		return nil
	})
	for i := range entries {
		entries[i].At = entries[i].At.In(s.hall.cfg.Zone)
	}
	return entries, err
}

// RefuseSysop logs that a caller who is not the sysop has tried one of the sysop's
// commands. The audit log has the latest of those too, as far as they come at a
// human rate.
func (h *Hall) RefuseSysop(c Caller, command string) {
	who := "a guest"
	if account, err := h.known(c); err == nil {
		who = account.Handle
	} else if c.vouched() {
		who = fmt.Sprintf("%.40s@%s", text.Clean(c.Identity.Name), cmp.Or(c.Identity.Board, "local"))
	}
	if c.Addr.IsValid() {
		who += " from " + c.Addr.String()
	}
	entry := moderation.Entry{At: h.cfg.Now().UTC(), By: who, Action: "refused", Detail: fmt.Sprintf("%.80s", text.Clean(command))}
	if h.chatter.Allow() {
		h.cfg.Log.Warn("sysop command refused", "caller", who, "key", c.Key, "command", entry.Detail)
	}
	if h.house.MayLogRefusal(entry.At) {
		_ = h.world.ledger.Write(func(tx *store.Tx) error { // the ledger logs a failure
			moderation.Refusals.Add(tx, entry)
			return nil
		})
	}
}
