//go:build unix && !linux

package run

// limitMemory does nothing, as only Linux can limit another process.
func limitMemory(int, uint64) {}
