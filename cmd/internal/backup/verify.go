package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"wordarena/store"
)

// Verify reads a backup as [Restore] would, and keeps nothing. It needs room for
// the database, in the temporary folder or else in the one given.
func Verify(ctx context.Context, r io.Reader, otherwise string) (Summary, error) {
	summary, err := verify(ctx, r, otherwise)
	return summary, advise(err)
}

func verify(ctx context.Context, r io.Reader, otherwise string) (Summary, error) {
	var scratch string
	defer func() { _ = os.RemoveAll(scratch) }() // the verdict stands either way
	summary, err := unpack(r, func(e entry) error {
		if e.name != databaseName || e.content == nil {
			return nil
		}
		place, err := scratchPlace(e.size, otherwise)
		if err != nil {
			return err
		}
		if scratch, err = os.MkdirTemp(place, scratchPattern); err != nil {
			return err
		}
		file, err := os.Create(filepath.Join(scratch, databaseName))
		if err != nil {
			return err
		}
		_, err = io.Copy(stoppable{ctx, file}, e.content)
		return errors.Join(err, file.Close())
	})
	if err != nil {
		return Summary{}, err
	}
	return summary, verifyDatabase(scratch)
}

func verifyDatabase(dir string) error {
	switch err := store.Verify(dir); {
	case errors.Is(err, store.ErrNewer):
		return fmt.Errorf("%w: its database has a later format", errNewer)
	case errors.Is(err, store.ErrDamaged):
		return fmt.Errorf("%w: %w", errDamaged, err)
	default:
		return err
	}
}

// advise adds the remedy to an archive's refusal.
func advise(err error) error {
	switch {
	case errors.Is(err, errForeign):
		return fmt.Errorf("%w; name a file that wordarena backup wrote, as it wrote it", err)
	case errors.Is(err, errNewer):
		return fmt.Errorf("%w; upgrade Word Arena", err)
	case errors.Is(err, errDamaged), errors.Is(err, errCutOff):
		return fmt.Errorf("%w; copy it again, or use another backup", err)
	}
	return err
}
