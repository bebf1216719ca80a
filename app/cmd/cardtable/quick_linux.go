package main

import (
	"os"

	"golang.org/x/sys/unix"
)

// widenPipe lets us write on while the reader is busy. It does nothing to what is no pipe.
func widenPipe(f *os.File) {
	const mostAllowed = 1 << 20
	_, _ = unix.FcntlInt(f.Fd(), unix.F_SETPIPE_SZ, mostAllowed)
}

// mapFile returns a file's bytes without copying them, or nil. They last until the program ends.
func mapFile(f *os.File, size int64) []byte {
	content, _ := unix.Mmap(int(f.Fd()), 0, int(size), unix.PROT_READ, unix.MAP_PRIVATE|unix.MAP_POPULATE)
	return content
}
