package wasm

import (
	"encoding/binary"
	"errors"
)

// The parts of the binary format that we need: https://webassembly.github.io/spec/core/binary/
const (
	header           = "\x00asm\x01\x00\x00\x00"
	dataSection      = 11
	dataCountSection = 12
	// A segment for memory 0 starts with a constant expression, its address.
	beforeAddress = "\x00\x41"
	afterAddress  = "\x0b"
)

var errUnknownLayout = errors.New("the wasm is not laid out as Go's linker used to")

// joinData makes one segment of a module's data. Go's linker cuts it into 100,000
// to leave out runs of zeros, but zeros compress to nothing and addresses do not.
// This takes 110 kB off the download.
func joinData(module []byte) ([]byte, error) {
	r := reader{rest: module}
	r.expect(header)
	joined := []byte(header)
	for len(r.rest) > 0 && !r.failed {
		id, section := r.take(1)[0], r.vector()
		if id == dataSection {
			segments := reader{rest: section}
			section = joinSegments(&segments)
			r.failed = r.failed || segments.failed
		}
		r.failed = r.failed || id == dataCountSection
		joined = appendVector(append(joined, id), section)
	}
	if r.failed {
		return nil, errUnknownLayout
	}
	return joined, nil
}

// joinSegments starts at address 0, where the linker leaves memory empty as well.
func joinSegments(r *reader) []byte {
	var memory []byte
	for count := r.number(); count > 0 && !r.failed; count-- {
		r.expect(beforeAddress)
		address := r.number() // signed, but never negative
		r.expect(afterAddress)
		content := r.vector()
		memory = append(memory, make([]byte, max(0, address+len(content)-len(memory)))...)
		copy(memory[address:], content)
	}
	return appendVector([]byte("\x01"+beforeAddress+"\x00"+afterAddress), memory)
}

func appendVector(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}

// A reader returns zeros once it has failed.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) take(length int) (taken []byte) {
	if length > len(r.rest) {
		r.rest, r.failed = nil, true
		return nil
	}
	taken, r.rest = r.rest[:length], r.rest[length:]
	return taken
}

func (r *reader) expect(text string) {
	if string(r.take(len(text))) != text {
		r.failed = true
	}
}

func (r *reader) number() int {
	value, length := binary.Uvarint(r.rest)
	if length <= 0 {
		r.failed = true
		return 0
	}
	r.take(length)
	return int(value)
}

func (r *reader) vector() []byte { return r.take(r.number()) }
