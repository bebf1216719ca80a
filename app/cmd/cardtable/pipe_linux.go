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
