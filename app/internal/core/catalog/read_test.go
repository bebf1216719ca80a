package catalog

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/text"
)

func TestWhole(t *testing.T) {
	wholes := []string{
		"N\n" + deck + "#\n", "N\n" + deck, "X\n" + deck, deck + "N\n" + deck,
		"N\n" + strings.Replace(deck, "H8", "H1", 1), "N\n" + strings.Replace(deck, "H8", "", 1),
		deck, deck + "#\n", "N\n" + line1, "1\nSA", "1 SA", "1\nS1", "1\nS", "5\nDQ\nH3", "49\nSA", "2\nDQ\nH1",
		"#include <cstdio>\n", string(readFile(t, "testdata/clean/deal-sample.uva555.out")),
		string(readFile(t, "testdata/clean/deal-sample.bridge.out")),
	}
	pieces := []string{
		"", "SA", "H1", "N", "#", "0", "4", "DQ H3", "7S5HAD2", "I hold DQ H3 now", line1, line2 + "\n#\n",
		"hello", "why is SA wrong", "haha",
	}
	for want, texts := range map[bool][]string{true: wholes, false: pieces} {
		for _, raw := range texts {
			if got := All.Read([]byte(raw), Options{}).Whole; got != want {
				t.Errorf("%.130q: Whole is %v", raw, got)
			}
		}
	}
}

func TestBare(t *testing.T) {
	for raw, want := range map[string]bool{
		"SA": true, "DQ H1 H3": true, "Input\nSA": true, line1: true, deck: true,
		"": false, "H1": false, "1\nSA": false, "N\n" + deck: false, "SA\nhello": false,
	} {
		if got := All.Read([]byte(raw), Options{}).Bare; got != want {
			t.Errorf("%q: Bare is %v", raw, got)
		}
	}
}

func TestTerminator(t *testing.T) {
	for raw, want := range map[string]text.Position{
		"# Deals\nN\n" + deck + "#\n#\n":                    {Line: 5, Column: 1},
		"N\n" + strings.Replace(deck, "H8", "H1", 1) + " #": {Line: 4, Column: 2},
		"X\n" + deck + "E\n" + line1 + "\n#":                {Line: 6, Column: 1},
		"N\n" + deck:                                        {},
		"1\nSA\n#":                                          {},
	} {
		if got := All.Read([]byte(raw), Options{}).Terminator; got != want {
			t.Errorf("%q: the terminator is at %v, want %v", raw, got, want)
		}
	}
}

func TestAShortDealBlamesNoCard(t *testing.T) {
	got := All.Read([]byte("N\r\n"+line1[2:]+"\r\n"+line2), Options{}).Diagnostics[0].Range
	if end := (text.Position{Line: 2, Column: 51}); got != (text.Range{From: end, To: end}) {
		t.Errorf("the error is at %v", got)
	}
}

func TestAmbiguous(t *testing.T) {
	for raw, want := range map[string]bool{
		deck:                                 true,
		line1:                                true,
		"Input\n" + deck:                     true,
		deck + "#\n":                         false,
		"X\n" + deck:                         false,
		"N\n" + line1:                        false,
		"52\n" + deck:                        false,
		"DQ H3":                              false,
		strings.Replace(deck, "H8", "H1", 1): false,
	} {
		if got := All.Read([]byte(raw), Options{}).Ambiguous; got != want {
			t.Errorf("%q: Ambiguous is %v", raw, got)
		}
		if want && All.Read([]byte(raw), Options{Puzzle: counting}).Solution == nil {
			t.Errorf("%q is not read as poker", raw)
		}
	}
}

func TestAnInputPastedTwiceGetsOneMessage(t *testing.T) {
	for _, once := range []string{"N\n" + deck + "#\n", "1\nSA\n"} {
		for choice := range 3 {
			reading := All.Read([]byte(once+once), Options{Choice: choice})
			if inputOf(reading.Solution) != once || len(reading.Inputs) != 2 || len(reading.Diagnostics) != 1 {
				t.Errorf("choice %d of %q:\n%s", choice, once, listed(reading.Diagnostics, i18n.English))
			}
		}
	}
}

func TestPrintedByNamesTheFormatOfTheSampleOutput(t *testing.T) {
	for id, want := range map[string]string{"bridge": "bridge poj1786", "uva555": "uva555"} {
		raw := append([]byte("N\n"+deck), readFile(t, "testdata/clean/deal-sample."+id+".out")...)
		if got := strings.Join(All.Read(raw, Options{}).PrintedBy, " "); got != want {
			t.Errorf("the output of %s is printed by %q, want %q", id, got, want)
		}
	}
}

// A space at the end of each line keeps a text from the scanner's shortcut.
func TestTheShortcutChangesNothing(t *testing.T) {
	clean := puzzle.InputText(bridge.Generate(1, 9))
	describe := func(raw string) string {
		r := All.Read([]byte(raw), Options{})
		faults := slices.DeleteFunc(r.Diagnostics, func(d text.Diagnostic) bool { return d.Severity == text.Note })
		return fmt.Sprint(inputOf(r.Solution), r.Inputs, r.Terminator, r.Whole, listed(faults, i18n.English))
	}
	rapid.Check(t, func(t *rapid.T) {
		lines := strings.Split(clean, "\n")
		for range 2 {
			row := rapid.IntRange(0, len(lines)-1).Draw(t, "row")
			column := rapid.IntRange(0, len(lines[row])).Draw(t, "column")
			lost := rapid.IntRange(0, min(2, len(lines[row])-column)).Draw(t, "lost")
			typed := rapid.SampledFrom([]string{"", "n", "S", "SA", "sa", "South", "#", "word", "2"}).Draw(t, "typed")
			lines[row] = lines[row][:column] + typed + lines[row][column+lost:]
		}
		short, long := describe(strings.Join(lines, "\n")), describe(strings.Join(lines, " \n"))
		if short != long {
			t.Fatalf("with the shortcut: %s\nwithout: %s", short, long)
		}
	})
}

func TestTheCountsNameIsNoDealer(t *testing.T) {
	spaced := cardPattern.ReplaceAllString(line1+line2, "$0 ")
	for _, above := range []string{"52 // n\n", "52 (n)\n", "n 是 52\n", "N = 52 时\n", "n = 52\n牌：", "Enter n: 52\nI hold "} {
		if s := All.Read([]byte(above+spaced), Options{}).Solution; s == nil || outputOf(s) != "0\n" {
			t.Errorf("%q above a deck is read as %q", above, inputOf(s))
		}
	}
}
