package catalog

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/text"
)

var lineEnd = regexp.MustCompile(`\r\n|\r|\n`)

func FuzzRead(f *testing.F) {
	for _, c := range readerCases(f) {
		f.Add([]byte(c.input))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		for _, p := range []*puzzle.Puzzle{nil, bridge, counting} {
			reading := All.Read(raw, Options{Puzzle: p})
			checkDiagnostics(t, raw, reading)
			if reading.Solution != nil {
				checkCleanedInput(t, reading)
			}
		}
		strict := All.Read(raw, Options{Strict: true})
		checkDiagnostics(t, raw, strict)
		if strict.Solution != nil && inputOf(strict.Solution) != string(raw) {
			t.Errorf("--strict accepted what is not the exact format")
		}
	})
}

func checkDiagnostics(t *testing.T, raw []byte, reading Reading) {
	decoded, _ := text.Decode(raw)
	lines := lineEnd.Split(string(decoded), -1)
	isInText := func(at text.Position) bool {
		if at.Line < 1 || at.Line > len(lines) {
			return false
		}
		return 1 <= at.Column && at.Column <= utf8.RuneCountInString(lines[at.Line-1])+1
	}
	for _, d := range reading.Diagnostics {
		for _, at := range []text.Position{d.From, d.To} {
			if !isInText(at) {
				t.Errorf("%v is outside the text: %v", at, d.Message)
			}
		}
		shown := d.Message.In(i18n.Chinese) + d.Excerpt
		if !utf8.ValidString(shown) || strings.ContainsFunc(shown, unicode.IsControl) {
			t.Errorf("unsafe to display: %q", shown)
		}
	}
	if has(reading, text.Error) != (reading.Solution == nil) {
		t.Errorf("solution %v goes with\n%s", reading.Solution, listed(reading.Diagnostics, i18n.English))
	}
}

func checkCleanedInput(t *testing.T, reading Reading) {
	cleaned := []byte(inputOf(reading.Solution))
	again := All.Read(cleaned, Options{Strict: !has(reading, text.Warning)})
	if again.Solution == nil || outputOf(again.Solution) != outputOf(reading.Solution) {
		t.Errorf("the cleaned input %q reads otherwise:\n%s", cleaned, listed(again.Diagnostics, i18n.English))
	}
}

func has(reading Reading, severity text.Severity) bool {
	return slices.ContainsFunc(reading.Diagnostics, func(d text.Diagnostic) bool { return d.Severity == severity })
}
