//go:build unix

package main

import (
	"syscall"
	"testing"

	"wordarena/cmd/internal/livetest"
)

// The two callers are never on together, and each call has a server of its own.
func TestCallersOfABBSPlayEachOtherAcrossCalls(t *testing.T) {
	b := newBBS(t)
	b.WriteFile("data/lexicons/english.txt", "aa\naaa\n")
	call := func(alias string, visit func(c *livetest.Caller)) {
		c := b.onPipes(b.door(drop{alias: alias}))
		visit(c.Caller)
		b.must(c.outer.Close())
		c.exitsWith(t, 0)
		b.signalServers(syscall.SIGKILL)
		b.awaitNoServer()
	}
	call("Kim", func(c *livetest.Caller) {
		c.Sees("Head to head")
		c.Type("to\r")
		c.Sees("Your challenge waits for anyone")
	})
	call("Zed", func(c *livetest.Caller) {
		c.Sees("Kim@BBS is looking for a game")
		c.Type("t\ra")
		c.Sees("Your turn")
		c.Type("aaa\r")
		c.Sees("Waiting for Kim@BBS")
	})
	call("Kim", func(c *livetest.Caller) {
		c.Sees("It is your turn against Zed@BBS")
		c.Type("t\r")
		c.Sees("Zed@BBS built aaa")
	})
}
