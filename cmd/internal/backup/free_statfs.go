//go:build linux || darwin || freebsd

package backup

import "syscall"

func freeSpace(dir string) (free int64, known bool) {
	var disk syscall.Statfs_t
	err := syscall.Statfs(dir, &disk)
	return int64(disk.Bavail) * int64(disk.Bsize), err == nil && disk.Blocks > 0 //nolint:unconvert // the types differ between systems
}
