//go:build unix

package backup

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

type owner struct{ user, group int }

func ownerOf(info fs.FileInfo) owner {
	stat := info.Sys().(*syscall.Stat_t)
	return owner{int(stat.Uid), int(stat.Gid)}
}

func (o owner) isUs() bool { return o.user == os.Geteuid() }

// give makes a file the owner's. Only root can be sure of the group.
func (o owner) give(file *os.File) error {
	if err := file.Chown(o.user, o.group); err != nil && !o.isUs() {
		return err
	}
	return nil
}

// tryLock reports false only if another has the lock. Some network file systems
// have none to give.
func tryLock(folder *os.File, alone bool) bool {
	how := syscall.LOCK_SH
	if alone {
		how = syscall.LOCK_EX
	}
	return !errors.Is(syscall.Flock(int(folder.Fd()), how|syscall.LOCK_NB), syscall.EWOULDBLOCK)
}
