package backup

import (
	"bytes"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"wordarena/store"
)

func writing(archive []byte, err error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, _ = w.Write(archive) // the test sees what is missing
		return err
	}
}

func TestOnlyAVerifiedBackupGetsItsNameAndOnlyOnRequestAnothers(t *testing.T) {
	archive, dir := archiveOf(t, newWorld(t, "new")), t.TempDir()
	path := filepath.Join(dir, "arena.tar.gz")
	overtaken := func(w io.Writer) error {
		write(t, dir, "arena.tar.gz", "earlier")
		return writing(archive, nil)(w)
	}
	for _, c := range []struct {
		path    string
		replace bool
		write   func(io.Writer) error
		says    string
	}{
		{path, false, overtaken, "exists already"},
		{path, false, writing(archive, nil), "exists already"},
		{path, true, writing(archive, errMine), errMine.Error()},
		{path, true, writing(archive[:len(archive)/2], nil), "read back, and it is cut off"},
		{dir, true, writing(archive, nil), "it is a folder"},
		{filepath.Join(dir, "no", "such"), false, writing(archive, nil), "can write to"},
	} {
		_, err := Save(t.Context(), c.path, c.replace, c.write)
		refused(t, err, c.says)
		same(t, treeOf(t, dir), tree{"arena.tar.gz": "earlier"})
	}
	_, err := Save(t.Context(), path, true, writing(archive, nil))
	check(t, err)
	same(t, treeOf(t, dir), tree{"arena.tar.gz": string(archive)})
}

func TestABackupNeverTakesThePlaceOfTheData(t *testing.T) {
	dir, elsewhere := t.TempDir(), t.TempDir()
	write(t, dir, "mine.bak", string(archiveOf(t, newWorld(t, "new"))))
	write(t, elsewhere, "sysop_keys", "")
	check(t, CheckTarget(filepath.Join(elsewhere, "sysop_keys"), dir))
	for _, name := range []string{"sysop_keys", "lists/mine.tar.gz"} {
		write(t, dir, name, "")
		refused(t, CheckTarget(filepath.Join(dir, name), dir), "one of the files to back up")
	}
	write(t, dir, "backups/spoilt", "")
	for _, name := range []string{"mine.bak", "new.bak", "backups/spoilt"} {
		check(t, CheckTarget(filepath.Join(dir, name), dir))
	}
}

func TestAStreamGetsAVerifiedBackupOrNothing(t *testing.T) {
	archive := archiveOf(t, newWorld(t, "new"))
	var sent bytes.Buffer
	_, err := Send(t.Context(), &sent, writing(archive[:len(archive)-1], nil))
	refused(t, err, "cut off")
	_, err = Send(t.Context(), &sent, writing(archive, nil))
	if err != nil || !bytes.Equal(sent.Bytes(), archive) {
		t.Errorf("%d bytes of %d were sent: %v", sent.Len(), len(archive), err)
	}
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestAReaderIsNeverWaitedForInATransaction(t *testing.T) {
	dir := newWorld(t, "new")
	t.Setenv("TMPDIR", filepath.Join(dir, "missing")) // as in a bare container
	db, err := store.Open(dir)
	check(t, err)
	defer db.Close()
	// Noise, so that the archive is written in many pieces.
	check(t, db.Update(func(tx *store.Tx) error {
		noise := make([]byte, 256<<10)
		_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
		store.NewTable[string, []byte]("noise").Put(tx, "noise", noise)
		return nil
	}))
	before := listing(t, dir)
	var archive bytes.Buffer
	check(t, Source{Dir: dir, CopyDatabase: db.CopyTo, Now: time.Now}.Write(t.Context(), writerFunc(func(p []byte) (int, error) {
		check(t, db.Close()) // which waits for every transaction
		return archive.Write(p)
	})))
	_, err = Verify(t.Context(), &archive, dir)
	check(t, err)
	if after := listing(t, dir); after != before {
		t.Errorf("the folder has %s", after)
	}
}

func TestAFileThatShrinksFailsTheBackupAndOneThatGrowsDoesNot(t *testing.T) {
	dir := newWorld(t, "new")
	noise := make([]byte, 512<<10)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	resizing := func(size int64) error {
		write(t, dir, "audit.log", string(noise))
		_, err := Send(t.Context(), io.Discard, func(w io.Writer) error {
			return sourceIn(dir).Write(t.Context(), writerFunc(func(p []byte) (int, error) {
				check(t, os.Truncate(filepath.Join(dir, "audit.log"), size))
				return w.Write(p)
			}))
		})
		return err
	}
	check(t, resizing(1<<20))
	refused(t, resizing(0), "audit.log was changed while it was read")
}
