package backup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"wordarena/store"
)

// Restored is what a restore has done.
type Restored struct {
	Summary
	// Aside is the folder that holds the data that was there before, if any was.
	Aside string
}

var (
	errInUse   = errors.New("a server is running there, or a backup or restore is; stop it first (one that was started on demand stops just after its last caller)")
	errHasData = errors.New("the data folder is not empty")
)

// Restore makes a data folder what a backup holds, wholly or not at all. Data that
// is there already is an error, unless it is to be replaced, and so put aside.
// What it makes belongs to the folder's owner.
func Restore(ctx context.Context, r io.Reader, dir string, replace bool) (done Restored, err error) {
	unmake, err := makeFolder(dir)
	if err != nil {
		return done, fmt.Errorf("cannot make the data folder: %w; name another with --data", err)
	}
	defer func() {
		if err != nil {
			unmake()
		}
	}()
	f, err := openFolder(dir)
	if errors.Is(err, errBusy) {
		return done, errInUse
	} else if err != nil {
		return done, err
	}
	defer f.close()
	if _, err := f.swap(); err != nil {
		return done, fmt.Errorf("an earlier restore cannot be finished: %w", err)
	}
	if err := f.mayRestore(replace); err != nil {
		return done, err
	}
	defer f.RemoveAll(stagingName) //nolint:errcheck // the next restore clears it
	if done.Summary, err = f.stage(ctx, r); err != nil {
		return done, advise(err)
	}
	// Asked again, for a server that knows nothing of the folder's lock.
	if err := cmp.Or(ctx.Err(), f.mayRestore(replace)); err != nil {
		return done, err
	}
	if err := f.move(stagingName, journalName); err != nil {
		return done, err
	}
	done.Aside, err = f.swap()
	return done, err
}

// makeFolder is os.MkdirAll with a way back, for as long as the folders are empty.
func makeFolder(dir string) (unmake func(), err error) {
	var made []string
	for at := filepath.Clean(dir); !slices.Contains(made, at); at = filepath.Dir(at) {
		if _, err := os.Lstat(at); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		made = append(made, at)
	}
	return func() {
		for _, at := range made {
			_ = os.Remove(at) // another has begun to use it
		}
	}, os.MkdirAll(dir, 0o750)
}

// folder is a data folder that we have to ourselves. No link leads out of it,
// which matters when root works in another's.
type folder struct {
	*os.Root
	lock  *os.File
	owner owner
	// rename is the Root's, but for a test that stops between two steps.
	rename func(from, to string) error
}

func openFolder(dir string) (*folder, error) {
	held, err := lock(dir, true, leaveTime)
	if err != nil {
		return nil, err
	}
	info, err := held.Stat()
	if err == nil && !ownerOf(info).isUs() && os.Geteuid() != 0 {
		err = errors.New("the data folder is another user's; run this as its owner, or root")
	}
	if err != nil {
		return nil, errors.Join(err, held.Close())
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, errors.Join(err, held.Close())
	}
	return &folder{Root: root, lock: held, owner: ownerOf(info), rename: root.Rename}, nil
}

func (f *folder) close() {
	f.Close()
	f.lock.Close()
}

func (f *folder) mayRestore(replace bool) error {
	if errors.Is(store.Verify(f.Name()), store.ErrLocked) {
		return errInUse
	}
	found, err := f.firstData(".")
	if err == nil && found != "" && !replace {
		return fmt.Errorf("%w: it has %q; name an empty one with --data, or add --replace, which puts the old data aside", errHasData, found)
	}
	return err
}

// stage unpacks a backup beside the data that it is to replace.
func (f *folder) stage(ctx context.Context, r io.Reader) (Summary, error) {
	if err := f.RemoveAll(stagingName); err != nil { // of a restore that was killed
		return Summary{}, err
	}
	fresh := path.Join(stagingName, newName)
	folders := []string{stagingName, fresh, path.Join(stagingName, oldName)}
	for _, name := range folders {
		if err := f.make(ctx, name, entry{}); err != nil {
			return Summary{}, err
		}
	}
	summary, err := unpack(r, func(e entry) error {
		name := path.Join(fresh, e.name)
		if e.content == nil {
			folders = append(folders, name)
		}
		return f.make(ctx, name, e)
	})
	if err != nil {
		return Summary{}, err
	}
	for _, name := range folders {
		if err := syncFolder(f.Open(name)); err != nil {
			return Summary{}, err
		}
	}
	return summary, verifyDatabase(filepath.Join(f.Name(), fresh))
}

// make writes a new file or folder.
func (f *folder) make(ctx context.Context, name string, e entry) error {
	if err := needRoom(f.Name(), e.size); err != nil {
		return err
	}
	flags := os.O_WRONLY | os.O_CREATE | os.O_EXCL
	if e.content == nil {
		flags = os.O_RDONLY
		if err := f.Mkdir(name, 0o700); err != nil {
			return err
		}
	}
	file, err := f.OpenFile(name, flags, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	if err := f.owner.give(file); err != nil {
		return err
	}
	_ = file.Chmod(e.safeMode()) // a file system without modes keeps its own
	if e.content == nil {
		return nil
	}
	if _, err := io.Copy(stoppable{ctx, file}, e.content); err != nil {
		return err
	}
	_ = f.Chtimes(name, e.changed, e.changed) // only the sysop looks at it
	return cmp.Or(file.Sync(), file.Close())
}

// safeMode is the recorded mode, but that the owner is never locked out, no
// stranger can write, and secrets are the owner's alone.
func (e entry) safeMode() fs.FileMode {
	switch {
	case e.content == nil:
		return e.mode&0o775 | 0o700
	case matches(secret, e.name):
		return 0o600
	}
	return e.mode&0o775 | 0o600
}
