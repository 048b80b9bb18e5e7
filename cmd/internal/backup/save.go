package backup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"path/filepath"
)

const draftPattern = ".wordarena-backup-*"

var errExists = errors.New("it exists already; name another file, or add --replace")

// Save makes a file, for its owner's eyes alone, of the backup that write writes.
// The file has its name only once it is on the disk and has been verified.
func Save(ctx context.Context, path string, replace bool, write func(io.Writer) error) (Summary, error) {
	if info, err := os.Lstat(path); err == nil && !info.Mode().IsRegular() {
		return Summary{}, errors.New("it is a folder, link or device; name a file, or - for standard output")
	} else if err == nil && !replace {
		return Summary{}, errExists
	}
	dir := filepath.Dir(path)
	draft, err := os.CreateTemp(dir, draftPattern)
	if err != nil {
		return Summary{}, fmt.Errorf("%w; name a file in a folder that this user can write to", errors.Unwrap(err))
	}
	defer os.Remove(draft.Name())
	defer draft.Close()
	if err := write(sparing{draft, dir}); err != nil {
		return Summary{}, err
	}
	if err := draft.Sync(); err != nil {
		return Summary{}, err
	}
	summary, err := readBack(ctx, draft, dir)
	if err := cmp.Or(err, draft.Close()); err != nil {
		return Summary{}, err
	}
	if err := publish(draft.Name(), path, replace); err != nil {
		return Summary{}, err
	}
	return summary, syncFolder(os.Open(dir))
}

// CheckTarget refuses a file to save to that is part of the data itself, which a slip of
// the shell's completion would otherwise destroy.
func CheckTarget(path, dataDir string) error {
	if _, isBackup := manifestOf(path); isBackup {
		return nil
	}
	dir, _ := os.Stat(dataDir) // what is missing is the same file as none
	at, err := filepath.Abs(path)
	if err == nil {
		at, err = filepath.EvalSymlinks(at)
	}
	for ; err == nil && at != filepath.Dir(at); at = filepath.Dir(at) {
		if above, _ := os.Stat(filepath.Dir(at)); os.SameFile(above, dir) && isData(filepath.Base(at)) {
			return errors.New("it is one of the files to back up; name another")
		}
	}
	return nil
}

// Send is [Save] for a stream, which gets nothing until all has been verified,
// and may then take its time.
func Send(ctx context.Context, to io.Writer, write func(io.Writer) error) (Summary, error) {
	place, err := scratchPlace(0, ".")
	if err != nil {
		return Summary{}, err
	}
	draft, err := fillScratchFile(place, write)
	if err != nil {
		return Summary{}, err
	}
	defer draft.Close()
	summary, err := readBack(ctx, draft, ".")
	if err != nil {
		return Summary{}, err
	}
	_, err = io.Copy(stoppable{ctx, to}, draft)
	return summary, err
}

// readBack verifies a file, and leaves its offset alone.
func readBack(ctx context.Context, draft io.ReaderAt, otherwise string) (Summary, error) {
	summary, err := verify(ctx, io.NewSectionReader(draft, 0, math.MaxInt64), otherwise)
	switch {
	case errors.Is(err, errNewer):
		return Summary{}, fmt.Errorf("%w; use the server's own wordarena", err)
	case errors.Is(err, errDamaged), errors.Is(err, errCutOff):
		return Summary{}, fmt.Errorf("it was read back, and %w; run wordarena check, and try again", err)
	}
	return summary, err
}

func publish(draft, path string, replace bool) error {
	if !replace {
		// Unlike a rename, a link cannot replace a file that has come meanwhile.
		// Some file systems have no links.
		if os.Link(draft, path) == nil {
			return nil
		}
		if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
			return cmp.Or(err, errExists)
		}
	}
	return os.Rename(draft, path)
}

// syncFolder puts the names in a folder that has just been opened on the disk.
func syncFolder(folder *os.File, err error) error {
	if errors.Is(err, fs.ErrPermission) {
		return nil // a drop box can be written to, and not opened
	} else if err != nil {
		return err
	}
	_ = folder.Sync() // Windows and some file systems cannot
	return folder.Close()
}
