package run

import (
	"runtime"

	"cardtable/app/internal/core/i18n"
)

// ErrDiskFull takes the place of a result that a full disk may have spoilt.
// It is a pointer, as messages cannot be compared.
var ErrDiskFull error = &diskFull

var diskFull = i18n.Text{EN: "the disk with the temporary folder is full", ZH: "临时文件夹所在的磁盘已满"}.With()

// isFull reports whether a write may just have failed for want of room.
func (w *Workspace) isFull() bool {
	const lastBlocks = 256 << 10 // a file system may refuse these
	return w.freeSpace() < lastBlocks
}

// isCramped reports whether processes that run side by side could fill the disk.
func (w *Workspace) isCramped() bool {
	const roomForEach = 4 * maxDebugOutput // a flood goes on until the next poll
	return w.freeSpace() < uint64(runtime.NumCPU())*roomForEach
}

// reserveDisk waits until a process may write. On a cramped disk it gets that to
// itself, so that one which fills it spoils no other's result.
func (w *Workspace) reserveDisk() (release func()) {
	if w.isCramped() {
		w.disk.Lock()
		return w.disk.Unlock
	}
	w.disk.RLock()
	return w.disk.RUnlock
}
