package backup

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
)

// spare is what is left free on a disk, so that players' moves are still saved.
const spare = 16 << 20

var errNoRoom = errors.New("there is too little room")

// needRoom refuses to fill a disk. Where the system does not tell, it assumes room.
func needRoom(dir string, size int64) error {
	if free, known := freeSpace(dir); known && free-spare < size {
		return fmt.Errorf("%w in %s: %s are needed, and %s are free", errNoRoom, dir, Size(size+spare), Size(free))
	}
	return nil
}

// sparing is a writer that stops short of filling a folder's disk.
type sparing struct {
	to  io.Writer
	dir string
}

func (s sparing) Write(p []byte) (int, error) {
	if err := needRoom(s.dir, int64(len(p))); err != nil {
		return 0, err
	}
	return s.to.Write(p)
}

// scratchPlace returns a folder with room for a passing copy: the temporary one,
// unless that is small, as one in memory is, or missing, as in a bare container.
func scratchPlace(size int64, otherwise string) (string, error) {
	var faults error
	for _, dir := range []string{os.TempDir(), otherwise} {
		probe, err := os.MkdirTemp(dir, scratchPattern)
		if err == nil {
			err = cmp.Or(os.Remove(probe), needRoom(dir, size))
		}
		if err == nil {
			return dir, nil
		}
		faults = errors.Join(faults, err)
	}
	return "", fmt.Errorf("there is no place for a passing copy; make room, or name another folder in TMPDIR:\n%w", faults)
}

const scratchPattern = ".wordarena-scratch-*"

// scratchFile is gone once it is closed. On Unix it has no name, and so it is
// gone even if the process is killed.
type scratchFile struct{ *os.File }

// fillScratchFile returns a file to read what fill wrote.
func fillScratchFile(dir string, fill func(io.Writer) error) (*scratchFile, error) {
	file, err := os.CreateTemp(dir, scratchPattern)
	if err != nil {
		return nil, err
	}
	_ = os.Remove(file.Name()) // Windows cannot until it is closed
	scratch := &scratchFile{file}
	if err = fill(file); err == nil {
		_, err = file.Seek(0, io.SeekStart)
	}
	if err != nil {
		return nil, errors.Join(err, scratch.Close())
	}
	return scratch, nil
}

func (s *scratchFile) Close() error {
	defer os.Remove(s.Name())
	return s.File.Close()
}

// Size is a number of bytes, which prints in round terms.
type Size int64

func (s Size) String() string {
	switch {
	case s >= 1<<30:
		return fmt.Sprintf("%.1f GiB", float64(s)/(1<<30))
	case s >= 1<<20:
		return fmt.Sprintf("%.1f MiB", float64(s)/(1<<20))
	}
	return fmt.Sprintf("%d KiB", (s+1023)>>10)
}
