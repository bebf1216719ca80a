package run

import (
	"io"
	"os"
)

// readStart returns the first bytes of a file, as far as they can be read.
func readStart(path string, length int64) []byte { return readPart(path, 0, length) }

// readEnd returns the last bytes of a file, as far as they can be read.
func readEnd(path string, length int64) []byte {
	return readPart(path, max(0, fileSize(path)-length), length)
}

func readPart(path string, offset, length int64) []byte {
	size := fileSize(path)
	if size <= offset {
		return nil
	}
	f, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer f.Close()
	part := make([]byte, min(length, size-offset))
	n, _ := io.ReadFull(io.NewSectionReader(f, offset, length), part) // n says how far it got
	return part[:n]
}

// fileSize is 0 for what is no regular file, as reading that might block.
func fileSize(path string) int64 {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return 0
	}
	return info.Size()
}
