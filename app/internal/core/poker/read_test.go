package poker

import (
	"fmt"
	"slices"
	"testing"

	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/scan"
	"cardtable/app/internal/core/text"
)

// readFirstList returns the cards of a text's first list or its first error, and what marks it.
func readFirstList(t *testing.T, raw string) string {
	source, err := text.Open([]byte(raw), nil)
	if err != nil {
		t.Fatal(err)
	}
	scanned, err := scan.Scan(source)
	if err != nil {
		t.Fatal(err)
	}
	block := read(scanned, scanned.Tokens, slices.IndexFunc(scanned.Tokens, func(t scan.Token) bool { return t.Count > 0 }))
	result := fmt.Sprint(block.Input)
	if block.Failed() {
		result = fmt.Sprint("error at ", block.Diagnostics(source, false)[0].From)
	}
	switch {
	case block.Evidence == puzzle.Incidental:
		return result + ", incidental"
	case block.Evidence == puzzle.Bare:
		return result + ", bare"
	}
	return result
}

func TestRead(t *testing.T) {
	for raw, want := range map[string]string{
		"2\nDQ\nH3\n50":            "[DQ H3]",
		"2\nDQ\nPage 1 of 2\nH3":   "[DQ H3]",
		"2\nhack":                  "[HA CK]",
		"3\nDQ\nH3":                "error at 1:1",
		"1\nDQ\nH3":                "error at 3:1",
		"3\nDQ\nqueen\nH3":         "error at 3:1",
		"Input\nDQ\nH3":            "[DQ H3]",
		"DQ\nH3\nhack":             "[DQ H3], bare",
		"DQ\nCase 2\nH3":           "[DQ], bare",
		"DQ\nqueen\nH3":            "error at 2:1, bare",
		"DQ\nH3\nwhat about SA":    "error at 3:1, bare",
		"49\nSA":                   "error at 1:1, bare",
		"I hold DQ H3 now":         "[DQ H3], incidental",
		"why is DQ wrong":          "error at 1:1, incidental",
		"as in\nCA\nor so\nInput:": "[CA], incidental",
	} {
		if got := readFirstList(t, raw); got != want {
			t.Errorf("%q: got %s, want %s", raw, got, want)
		}
	}
}
