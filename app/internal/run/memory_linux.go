package run

import "golang.org/x/sys/unix"

// limitMemory fails only if the process has ended already.
func limitMemory(pid int, bytes uint64) {
	_ = unix.Prlimit(pid, unix.RLIMIT_DATA, &unix.Rlimit{Cur: bytes, Max: bytes}, nil)
}
