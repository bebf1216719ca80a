//go:build !linux

package main

import "os"

// These only save time. See their twins for Linux.

func widenPipe(*os.File)             {}
func mapFile(*os.File, int64) []byte { return nil }
