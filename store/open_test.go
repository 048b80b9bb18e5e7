package store

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	bolt "go.etcd.io/bbolt"
)

func TestOpenMakesOnePrivateFile(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "folder")
	openIn(t, dir)
	files, err := os.ReadDir(dir)
	check(t, err)
	if len(files) != 1 || files[0].Name() != "wordarena.db" {
		t.Fatalf("the folder holds %v", files)
	}
	info, err := files[0].Info()
	check(t, err)
	if runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("its mode is %v", info.Mode())
	}
}

func TestOneOfManyFirstStartsWins(t *testing.T) {
	dir := t.TempDir()
	var starts sync.WaitGroup
	opened := make(chan *DB, 8)
	for range cap(opened) {
		starts.Go(func() {
			if db, err := Open(dir); err == nil {
				opened <- db
			} else if !errors.Is(err, ErrLocked) || !strings.Contains(err.Error(), "stop the other server") {
				t.Error(err)
			}
		})
	}
	starts.Wait()
	close(opened)
	if len(opened) != 1 {
		t.Errorf("%d servers hold the database", len(opened))
	}
	for db := range opened {
		check(t, put(db, 1, 1))
		check(t, db.Close())
	}
	if len(contents(t, openIn(t, dir), scores)) != 1 {
		t.Error("the winner wrote to a file that was replaced")
	}
}

// sound returns the used part of a database with several pages of rows.
func sound(t *testing.T, format int) []byte {
	db := openIn(t, t.TempDir())
	write(t, db, func(tx *Tx) {
		meta.Put(tx, formatKey, format)
		for id := range playerID(1000) {
			scores.Put(tx, id, score{int(id)})
		}
	})
	var file bytes.Buffer
	check(t, db.backend.(*disk).file.View(func(tx *bolt.Tx) error { _, err := tx.WriteTo(&file); return err }))
	return file.Bytes()
}

func foreign(t *testing.T) []byte {
	path := filepath.Join(t.TempDir(), "other.db")
	// Opening this one for writing would add a free list to it.
	db, err := bolt.Open(path, 0o600, &bolt.Options{NoFreelistSync: true})
	check(t, err)
	check(t, db.Update(func(tx *bolt.Tx) error { _, err := tx.CreateBucket([]byte("mail")); return err }))
	check(t, db.Close())
	file, err := os.ReadFile(path)
	check(t, err)
	return file
}

// tryFile opens a file, and checks that a refusal leaves it as it was.
func tryFile(t *testing.T, file []byte) error {
	t.Helper()
	dir := t.TempDir()
	path := filepath.Join(dir, fileName)
	check(t, os.WriteFile(path, file, 0o600))
	db, refusal := Open(dir)
	if refusal == nil {
		return db.Close()
	}
	after, err := os.ReadFile(path)
	check(t, err)
	if !bytes.Equal(after, file) {
		t.Errorf("the file was changed, and refused with: %v", refusal)
	}
	if !strings.Contains(refusal.Error(), path) {
		t.Errorf("the refusal does not name the file: %v", refusal)
	}
	return refusal
}

func TestUnusableFilesAreRefusedAndLeftAlone(t *testing.T) {
	good, page := sound(t, 1), os.Getpagesize()
	check(t, tryFile(t, good))
	for name, c := range map[string]struct {
		file   []byte
		want   error
		remedy string
	}{
		"newer":       {sound(t, 2), ErrNewer, "upgrade"},
		"format 0":    {sound(t, 0), ErrDamaged, "backup"},
		"foreign":     {foreign(t), ErrDamaged, "another program"},
		"empty":       {[]byte{}, ErrDamaged, "backup"},
		"short text":  {[]byte("hello"), ErrDamaged, "backup"},
		"long text":   {bytes.Repeat([]byte("hello"), 10_000), ErrDamaged, "backup"},
		"one page":    {good[:page], ErrDamaged, "backup"},
		"cut short":   {good[:len(good)-page], ErrDamaged, "backup"},
		"zeroed body": {append(bytes.Clone(good[:2*page]), make([]byte, len(good)-2*page)...), ErrDamaged, "backup"},
	} {
		if err := tryFile(t, c.file); !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.remedy) {
			t.Errorf("%s: got %v, want %q and %q", name, err, c.want, c.remedy)
		}
	}
}

func TestNoiseInAnyPageIsRefusedOrHarmless(t *testing.T) {
	good, size, noise := sound(t, 1), os.Getpagesize(), rand.NewChaCha8([32]byte{})
	refused := 0
	for start := 2 * size; start < len(good); start += size {
		// The whole page, and then all but its header.
		for _, skip := range []int{0, 16} {
			file := bytes.Clone(good)
			_, _ = noise.Read(file[start+skip : start+size])
			if err := tryFile(t, file); errors.Is(err, ErrDamaged) {
				refused++
			} else if err != nil {
				t.Errorf("page %d: %v", start/size, err)
			}
		}
	}
	// Only free pages do not matter, and a new file has few.
	if tries := 2 * (len(good)/size - 2); refused < tries-8 {
		t.Errorf("only %d of %d damaged files were refused", refused, tries)
	}
}

func TestAFolderThatCannotBeMadeIsNamed(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	check(t, os.WriteFile(file, nil, 0o600))
	if _, err := Open(file); err == nil || !strings.Contains(err.Error(), file) || errors.Is(err, ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

func TestMigrationsRunOnceAndAllOrNone(t *testing.T) {
	dir := t.TempDir()
	db := openIn(t, dir)
	check(t, put(db, 1, 1))
	check(t, db.Close())
	appendDigit := func(digit int) migration {
		return func(tx *Tx) error {
			s, err := scores.Get(tx, 1)
			scores.Put(tx, 1, score{s.Points*10 + digit})
			return err
		}
	}
	if _, err := open(dir, []migration{appendDigit(9), func(*Tx) error { return errMine }}, nil); !errors.Is(err, errMine) {
		t.Fatalf("a failed migration gave %v", err)
	}
	for range 2 {
		db, err := open(dir, []migration{appendDigit(2), appendDigit(3)}, nil)
		check(t, err)
		if got := contents(t, db, scores)[1].Points; got != 123 {
			t.Errorf("the row is %d, want 123", got)
		}
		check(t, db.Close())
	}
	if _, err := Open(dir); !errors.Is(err, ErrNewer) {
		t.Errorf("format 3 gave %v", err)
	}
}
