package backup

import (
	"io/fs"
	"os"
)

// owner is nobody in particular: new files get their folder's permissions here.
type owner struct{}

func ownerOf(fs.FileInfo) owner   { return owner{} }
func (owner) isUs() bool          { return true }
func (owner) give(*os.File) error { return nil }

// tryLock takes no lock. Windows lets nobody move a database that is open.
func tryLock(*os.File, bool) bool { return true }
