package hall

import "sync"

// Notice is a few words for one caller, which are not kept.
type Notice struct {
	// From is the handle of a watcher who cheers, or "" for the sysop.
	From string
	Text string
}

// mostNotices bounds what waits for a caller who is not reading.
const mostNotices = 8

// mailbox holds the notices that a visit has yet to show.
type mailbox struct {
	mu      sync.Mutex
	waiting []Notice
}

// notify leaves a notice, and does not wait for it to be read.
func (v *Visit) notify(n Notice) {
	v.mail.mu.Lock()
	defer v.mail.mu.Unlock()
	if len(v.mail.waiting) == mostNotices {
		v.mail.waiting = v.mail.waiting[1:]
	}
	v.mail.waiting = append(v.mail.waiting, n)
	v.wake()
}

// Notices takes the notices that have come. [Visit.Changed] yields for each.
func (v *Visit) Notices() []Notice {
	v.mail.mu.Lock()
	defer v.mail.mu.Unlock()
	notices := v.mail.waiting
	v.mail.waiting = nil
	return notices
}
