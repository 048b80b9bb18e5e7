// Package bulletins keeps the boards in files, for a BBS or a web server to show.
//
// A screen is drawn with the game's own widgets, and then written out as ANSI
// and as plain text. The way out is the one place that makes handles harmless,
// so no layout has to think of it.
package bulletins

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"wordarena/door"
	"wordarena/screens/internal/boards"
)

// edition is the boards at one moment, the leaders first.
type edition struct {
	boards.Report
	At   time.Time
	Name string // the board's, or ""
}

// files returns every bulletin by its name. The screens have DOS names, which
// any BBS can list.
func (e edition) files() (map[string][]byte, error) {
	var page, data bytes.Buffer
	if err := errors.Join(e.writePage(&page), e.WriteJSON(&data)); err != nil {
		return nil, err
	}
	files := map[string][]byte{"index.html": page.Bytes(), "scores.json": data.Bytes()}
	for ext, set := range map[string]door.Charset{".ans": door.CP437, ".asc": door.ASCII} {
		for _, game := range e.Boards {
			files[string(game.Game)+ext] = encode(e.pointsScreen(game, set), set)
		}
		files["records"+ext] = encode(e.recordsScreen(), set)
		files["daily"+ext] = encode(e.dailyScreen(), set)
		files["ladder"+ext] = encode(e.ladderScreen(), set)
	}
	return files, nil
}

// post replaces the bulletins in a folder. One that fails does not hold up the
// others.
func (e edition) post(dir string) error {
	files, err := e.files()
	if err != nil {
		return err
	}
	if err := makeFolder(dir); err != nil {
		return err
	}
	for name, content := range files {
		if failed := replace(dir, name, content); err == nil {
			err = failed
		}
	}
	return err
}

// Bulletins are public whatever the umask. The data folder decides who gets as
// far as them.
const (
	folderMode = 0o755
	fileMode   = 0o644
)

// makeFolder leaves a folder, or a link to one, as the sysop has it.
func makeFolder(dir string) error {
	switch err := os.Mkdir(dir, folderMode); {
	case errors.Is(err, fs.ErrExist):
		return nil
	case err != nil:
		return err
	}
	return os.Chmod(dir, folderMode)
}

// replace lets a reader see the old file or the new, and never a part. It does
// not wait for the disk: after a crash, the next start writes all again.
func replace(dir, name string, content []byte) (err error) {
	// Only the holder of the database writes here, so one name will do, and a
	// crash leaves no pile of drafts.
	draft := filepath.Join(dir, ".draft")
	_ = os.Remove(draft) // if it stays, the next line says why
	f, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, fileMode)
	if err != nil {
		return err
	}
	_, err = f.Write(content)
	if err = errors.Join(err, f.Chmod(fileMode), f.Close()); err == nil {
		err = os.Rename(draft, filepath.Join(dir, name))
	}
	if err != nil {
		_ = os.Remove(draft)
	}
	return err
}
