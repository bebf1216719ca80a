package puzzle

import (
	"io"
	"strings"
	"testing"
)

func BenchmarkRead(b *testing.B) {
	clean := inputOf(bridge.Generate(1, 100_000, nil))
	for name, input := range map[string]string{"clean": clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "lower case": strings.ToLower(clean)} {
		b.Run(name, func(b *testing.B) {
			raw := []byte(input)
			b.SetBytes(int64(len(raw)))
			for b.Loop() {
				Read(raw, Options{})
			}
		})
	}
}

func BenchmarkWriteOutput(b *testing.B) {
	s := bridge.Generate(1, 100_000, nil)
	b.SetBytes(OutputSize(s))
	for b.Loop() {
		_ = WriteOutput(io.Discard, s)
	}
}
