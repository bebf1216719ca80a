//go:build unix

package run

import (
	"math"
	"os"
	"syscall"
)

func makeWorkspaceFolder() (string, error) { return os.MkdirTemp("", workspacePrefix) }

// freeSpace is in bytes, and endless if the system does not tell.
func (w *Workspace) freeSpace() uint64 {
	var disk syscall.Statfs_t
	if syscall.Statfs(w.dir, &disk) != nil || disk.Blocks == 0 {
		return math.MaxUint64
	}
	return uint64(disk.Bavail) * uint64(disk.Bsize)
}
