//go:build !linux && !darwin && !freebsd

package backup

func freeSpace(string) (free int64, known bool) { return 0, false }
