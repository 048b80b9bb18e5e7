package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
)

const (
	// packagedDir is the data folder of a server that was installed for the whole machine.
	packagedDir = "/var/lib/wordarena"
	// logName is the log of doors and of servers on demand, which have no other voice.
	logName = "wordarena.log"
	maxLog  = 4 << 20 // past this it is set aside, in place of the one before
)

var errNoHome = errors.New("this user has no home folder to keep data in: name a folder with --data")

// folders are the two places where a command that names none may find its data.
type folders struct{ packaged, personal string }

// usual prefers the machine's folder, so that no second, empty world starts. A
// user who has a world already keeps it.
func (f folders) usual() string {
	if isFolder(f.packaged) && !isFolder(f.personal) {
		return f.packaged
	}
	return f.personal
}

// forDoors is the machine's folder in any case: a BBS's callers belong there.
func (f folders) forDoors() string {
	if isFolder(f.packaged) {
		return f.packaged
	}
	return f.personal
}

// review warns, or stops, a command for which the usual folder may be the wrong one.
func (f folders) review(command string, warnings io.Writer) error {
	switch {
	case !isFolder(f.packaged), slices.Contains([]string{"", "help", "completion", "version"}, command):
	case f.usual() == f.personal:
		fmt.Fprintf(warnings, "%susing your own folder, %s; for this machine's server, add --data %s\n", errorPrefix, f.personal, f.packaged)
	case command == "serve" && isAnothers(f.packaged):
		return fmt.Errorf("this machine's server has %s, and runs as another user: start it with systemctl start wordarena, "+
			"or name a folder of your own with --data", f.packaged)
	}
	return nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func isAnothers(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	user, _ := ownerOf(info)
	return user != os.Geteuid()
}

// makeDataDir makes the data folder, with the one for the sysop's lists in it.
func (a *app) makeDataDir() error {
	if a.data == "" {
		return errNoHome
	}
	if err := os.MkdirAll(filepath.Join(a.data, "lists"), 0o750); err != nil {
		return fmt.Errorf("cannot make the data folder: %w; name another with --data", err)
	}
	return nil
}

// claimDataDir reports whether the data folder is this user's, and makes it if
// there is none. Files made in another's folder would lock its owner out.
func (a *app) claimDataDir() (own bool, err error) {
	if isAnothers(a.data) {
		return false, nil
	}
	return true, a.makeDataDir()
}

// openLog opens the log to add to it. Only the folder's owner makes it, and lets
// the folder's group write to it, since their doors do.
func (a *app) openLog() (*os.File, error) {
	own, err := a.claimDataDir()
	if err != nil {
		return nil, err
	}
	folder, err := os.OpenRoot(a.data) // so that no link leads root's door elsewhere
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	if !own {
		return folder.OpenFile(logName, os.O_WRONLY|os.O_APPEND, 0)
	}
	if info, err := folder.Stat(logName); err == nil && info.Size() > maxLog {
		_ = folder.Rename(logName, logName+".old") // a long log is better than none
	}
	log, err := folder.OpenFile(logName, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	if info, err := folder.Stat("."); err == nil {
		if _, group := ownerOf(info); log.Chown(-1, group) == nil {
			_ = log.Chmod(0o660) // where it cannot be shared, it still serves the owner
		}
	}
	return log, nil
}
