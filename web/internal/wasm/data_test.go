package wasm

import "testing"

const (
	memorySection = "\x05\x03\x01\x00\x01"
	twoSegments   = "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab"
)

func TestJoinedDataFillsTheSameMemory(t *testing.T) {
	got, err := joinData([]byte(header + memorySection + twoSegments))
	if want := header + memorySection + "\x0b\x0c\x01\x00\x41\x00\x0b\x06\x00ab\x00\x00c"; string(got) != want {
		t.Errorf("got %q, %v\nwant %q", got, err, want)
	}
}

func TestOtherLayoutsAreRefused(t *testing.T) {
	for name, module := range map[string]string{
		"no wasm":           "\x7fELF",
		"cut off":           header + twoSegments[:9],
		"a passive segment": header + "\x0b\x04\x01\x01\x01a",
		"counted segments":  header + "\x0c\x01\x02" + twoSegments,
	} {
		if _, err := joinData([]byte(module)); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
