//go:build !linux

package main

import "os"

// widenPipe only saves time, and only on Linux.
func widenPipe(*os.File) {}
