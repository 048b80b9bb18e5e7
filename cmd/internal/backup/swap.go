package backup

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"time"
)

// A data folder may be a mount point, or in a folder that is root's, so it cannot
// be replaced by one rename. A restore is staged within it, and is decided when
// the staging folder becomes the journal. From then on the names on the disk say
// which steps are left, and whoever next locks the folder takes them.
const (
	stagingName = ".restore-draft"
	journalName = ".restore"
	newName     = "new" // in either: what is still to be moved in
	oldName     = "old" // in either, until all the old data has been moved there
)

// swap carries out what is left of the journal, if there is one. It returns where
// it has put the old data.
func (f *folder) swap() (aside string, err error) {
	if !f.has(journalName) {
		return "", nil
	}
	if old := path.Join(journalName, oldName); f.has(old) {
		if err := f.moveData(".", old); err != nil {
			return "", f.giveUp(old, err)
		}
		if aside, err = f.putAside(old); err != nil {
			return "", f.giveUp(old, err)
		}
	}
	if err := f.moveData(path.Join(journalName, newName), "."); err != nil {
		return aside, fmt.Errorf("%w; once that is mended, the server's next start finishes the restore", err)
	}
	return aside, f.dropJournal()
}

// giveUp puts the old data back, when some of it cannot be moved.
func (f *folder) giveUp(old string, why error) error {
	err := f.moveData(old, ".")
	if err == nil {
		err = f.dropJournal()
	}
	if err != nil {
		return errors.Join(why, err)
	}
	return fmt.Errorf("the old data cannot be put aside, and is as it was: %w; restore into an empty folder", why)
}

// dropJournal renames it first, since half a journal would be carried out.
func (f *folder) dropJournal() error {
	if err := f.RemoveAll(stagingName); err != nil {
		return err
	}
	if err := f.move(journalName, stagingName); err != nil {
		return err
	}
	return f.RemoveAll(stagingName)
}

func (f *folder) putAside(old string) (string, error) {
	if found, err := f.firstData(old); err != nil {
		return "", err
	} else if found == "" {
		return "", errors.Join(f.RemoveAll(old), syncFolder(f.Open(journalName)))
	}
	stem := asidePrefix + time.Now().UTC().Format("2006-01-02-150405")
	name := stem
	for n := 2; f.has(name); n++ {
		name = fmt.Sprintf("%s-%d", stem, n)
	}
	return filepath.Join(f.Name(), name), f.move(old, name)
}

func (f *folder) moveData(from, to string) error {
	entries, err := f.data(from)
	if err != nil {
		return err
	}
	for _, e := range entries {
		source, target := path.Join(from, e.Name()), path.Join(to, e.Name())
		// Any command may have made an empty lists folder meanwhile, and the sysop a
		// file, which a rename would destroy.
		switch {
		case !f.has(target):
			err = f.move(source, target)
		case f.isEmptyFolder(source):
			err = f.Remove(source)
		case f.isEmptyFolder(target):
			err = cmp.Or(f.Remove(target), f.move(source, target))
		default:
			err = fmt.Errorf("%s is in the way, and must be moved", filepath.Join(f.Name(), target))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// move renames, and returns once a power cut would not undo that.
func (f *folder) move(from, to string) error {
	if err := f.rename(from, to); err != nil {
		return err
	}
	return errors.Join(syncFolder(f.Open(path.Dir(to))), syncFolder(f.Open(path.Dir(from))))
}

func (f *folder) has(name string) bool {
	_, err := f.Lstat(name)
	return err == nil
}

func (f *folder) data(dir string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(f.FS(), dir)
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return !isData(e.Name()) }), err
}

// firstData names something in a folder that would be a loss, or returns "". An
// empty folder, such as a package makes for lists, is none.
func (f *folder) firstData(dir string) (string, error) {
	entries, err := f.data(dir)
	for _, e := range entries {
		if !f.isEmptyFolder(path.Join(dir, e.Name())) {
			return e.Name(), nil
		}
	}
	return "", err
}

func (f *folder) isEmptyFolder(name string) bool {
	if info, err := f.Lstat(name); err != nil || !info.IsDir() {
		return false
	}
	entries, err := fs.ReadDir(f.FS(), name)
	return err == nil && len(entries) == 0
}
