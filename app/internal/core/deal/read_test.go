package deal

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/scan"
	"cardtable/app/internal/core/text"
)

func scanText(t *testing.T, raw string) *scan.Text {
	source, err := text.Open([]byte(raw), nil)
	if err != nil {
		t.Fatal(err)
	}
	scanned, err := scan.Scan(source)
	if err != nil {
		t.Fatal(err)
	}
	return scanned
}

// describeBlock returns the dealers that were read, or else the errors.
func describeBlock(scanned *scan.Text, block *puzzle.Block) string {
	if block == nil {
		return "no deal"
	}
	var said []string
	for _, d := range block.Diagnostics(scanned.Source, false) {
		if d.Severity != text.Note {
			said = append(said, fmt.Sprint(d.Severity, " at ", d.From, " in deal ", d.Case))
		}
	}
	if len(said) > 0 {
		return strings.Join(said, "\n")
	}
	for _, deal := range block.Input.(Input) {
		said = append(said, deal.Dealer.String())
	}
	return strings.Join(said, " ")
}

func TestRead(t *testing.T) {
	lines := strings.Fields(sampleDeck)
	short := strings.Replace(sampleDeck, "C3", "", 1)
	for _, tc := range []struct{ name, raw, want string }{
		{"clean", "N" + sampleDeck + "S" + sampleDeck + "#", "N S"},
		{"one line", "N" + lines[0] + lines[1] + "S" + lines[0] + lines[1], "N S"},
		{"a heading between deals", "N" + sampleDeck + "Round 2\nE" + sampleDeck, "N E"},
		{"an output between deals", "N" + sampleDeck + "Output\nE" + sampleDeck, "N"},
		{"a deal after the #", "N" + sampleDeck + "#\nE" + sampleDeck, "N"},
		{"a counted list", "52" + sampleDeck, "no deal"},
		{"a few cards", "DQ H3", "no deal"},
		{"no dealer", sampleDeck, "error at 2:1 in deal 1"},
		{"a misspelt dealer", "N" + sampleDeck + "Est" + sampleDeck, "error at 4:1 in deal 2"},
		{"South after a short deal", "N" + short + "S" + sampleDeck, "error at 3:51 in deal 1"},
	} {
		scanned := scanText(t, tc.raw)
		at := slices.IndexFunc(scanned.Tokens, scan.Token.IsCardLike)
		if got := describeBlock(scanned, read(scanned, scanned.Tokens, at)); got != tc.want {
			t.Errorf("%s: got %q, want %q", tc.name, got, tc.want)
		}
	}
}
