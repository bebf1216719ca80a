package main

import (
	"os"

	"golang.org/x/sys/unix"
)

// widenPipe enlarges a pipe's buffer, so that writing goes on while the reader is
// busy. It does nothing to a file or a terminal.
func widenPipe(f *os.File) {
	const maxPipeSize = 1 << 20
	_, _ = unix.FcntlInt(f.Fd(), unix.F_SETPIPE_SZ, maxPipeSize)
}
