package catalog

import (
	"io"
	"strings"
	"testing"

	"cardtable/app/internal/core/puzzle"
)

func BenchmarkRead(b *testing.B) {
	clean := puzzle.InputText(bridge.Generate(1, 100_000))
	for name, input := range map[string]string{
		"clean":      clean,
		"CRLF":       strings.ReplaceAll(clean, "\n", "\r\n"),
		"headed":     "样例输入\n" + clean,
		"unended":    strings.TrimSuffix(clean, "#\n"),
		"lower case": strings.ToLower(clean),
		"spaced":     cardPattern.ReplaceAllString(clean, "$0 "),
	} {
		b.Run(name, func(b *testing.B) {
			raw := []byte(input)
			b.SetBytes(int64(len(raw)))
			for b.Loop() {
				All.Read(raw, Options{})
			}
		})
	}
}

func BenchmarkWriteOutput(b *testing.B) {
	s := bridge.Solve(bridge.Generate(1, 100_000))
	b.SetBytes(s.OutputSize())
	for b.Loop() {
		_ = s.WriteOutput(io.Discard)
	}
}
