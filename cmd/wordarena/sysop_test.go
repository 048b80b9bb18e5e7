//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"wordarena/cmd/internal/livetest"
)

func (b *bbs) sysop(status int, want string, args ...string) {
	b.t.Helper()
	r := b.Run("wordarena", append([]string{"sysop"}, args...)...)
	if r.Status != status || !strings.Contains(r.Stdout+r.Stderr, want) {
		b.t.Fatalf("sysop %q: %+v, want exit %d and %q", args, r, status, want)
	}
}

// onBulletins returns the bulletins that name a player.
func (b *bbs) onBulletins(handle string) (names []string) {
	paths, err := filepath.Glob(filepath.Join(b.Data, "bulletins", "*"))
	b.must(err)
	for _, path := range paths {
		if content, _ := os.ReadFile(path); strings.Contains(string(content), handle) { // it may just have been replaced
			names = append(names, filepath.Base(path))
		}
	}
	return names
}

func TestAVoidedScoreLeavesEveryBulletin(t *testing.T) {
	b := newBBS(t).withMoon()
	server := b.Serve()
	for _, alias := range []string{"Cheat", "Honest"} {
		c := b.onPipes(b.door(drop{alias: alias}, onTheMoon...))
		seesMisses(c.Caller, 0)
		c.Type("ganymed")
		c.Sees("again?")
	}
	b.sysop(0, "is void", "void", "cheat@bbs", "1", "--yes")
	server.Stop(os.Interrupt) // which writes what is outstanding
	if cheat, honest := b.onBulletins("Cheat"), b.onBulletins("Honest"); cheat != nil || len(honest) < 4 {
		t.Errorf("the cheat is in %q, and the honest player in %q", cheat, honest)
	}
	b.sysop(0, "has no score", "scores", "Cheat@BBS") // by a server on demand
}

func TestABBSsCallersCanBeBannedAndAreNeverTheSysop(t *testing.T) {
	b := newBBS(t)
	secret := b.addBoard("OWL")
	server := b.serveRLogin()
	dana := b.rlogin(server, secret, "Dana", "sysop")
	dana.Sees("WORD ARENA", "Dana@OWL")
	owl := b.onPipes(b.door(drop{alias: "Owl"})) // as the folder's owner
	owl.Sees("WORD ARENA", "Owl@BBS")
	if r := livetest.Run(t, b.door(drop{alias: "Owl"}, "sysop", "who")); r.Status == 0 || strings.Contains(r.Stdout, "Dana") {
		t.Errorf("a door ran the sysop's command: %+v", r)
	}

	b.sysop(1, "every caller of the BBS OWL", "ban", "127.0.0.0/24")
	b.sysop(1, "has no address", "ban", "--call", "2")
	b.sysop(0, "ended 1 call", "ban", "Dana@OWL", "--reason", "spam")
	b.sysop(0, "ended 1 call", "ban", "Owl@BBS", "--reason", "spam")
	for _, c := range []*livetest.Caller{
		dana, owl.Caller, b.rlogin(server, secret, "DANA", "ansi"), b.onPipes(b.door(drop{alias: "Owl"}, "hangman")).Caller,
	} {
		c.Until("the reason", func() bool { return strings.Contains(c.Received(), "until further notice: spam") })
	}
	b.rlogin(server, secret, "Eve", "ansi").Sees("Eve@OWL")
	b.sysop(0, "ended 1 call", "ban", "127.0.0.1", "--yes")
	b.rlogin(server, secret, "Eve", "ansi").Sees("your address is banned")
}

func TestTheConsoleOpensInALocalTerminal(t *testing.T) {
	b := newBBS(t)
	b.sysop(2, "needs a terminal")
	b.sysop(0, "reset-password", "help")
	if _, err := os.Stat(b.Data); err == nil {
		t.Error("help made a data folder")
	}
	b.sysop(0, "did not exist, so this is a new, empty board", "who")
	c := livetest.Open(t, livetest.Terminal{}, b.Command("wordarena", "sysop"))
	c.Sees("Sysop", "Nobody is on.")
	c.Type("/es\r")
	c.Sees("Sign-ups are closed.")
	b.sysop(0, "@local  signups  closed", "log")
}
