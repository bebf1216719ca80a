package catalog

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/i18n/i18ntest"
	"cardtable/app/internal/text"
)

var update = flag.Bool("update", false, "rewrite testdata/messages.txt")

type messageCase struct {
	name, input string
	options     Options
}

func messageCases(t *testing.T) []messageCase {
	swap := func(text, old, new string) string { return strings.Replace(text, old, new, 1) }
	cases := []messageCase{
		{name: "no cards", input: "hello, \x1b[31mworld and everyone in it\n"},
		{name: "above the limit", input: strings.Repeat(" ", text.MaxSize+1)},
		{name: "poker's output", input: "49\n"},
		{name: "no cards held", input: "0\n"},
		{name: "rank dropped", input: swap(oneDeal, "H8", "H")},
		{name: "spade's rank dropped", input: swap(oneDeal, "SQ", "S")},
		{name: "digit without suit", input: swap(oneDeal, "H8", "8")},
		{name: "card swapped round", input: swap(oneDeal, "SQ", "QS")},
		{name: "# for 3", input: swap(oneDeal, "D3", "D#")},
		{name: "word for a card", input: swap(oneDeal, "H8", "的")},
		{name: "first line short", input: swap(oneDeal, "H8", "")},
		{name: "first line long", input: swap(oneDeal, "H8", "H8C3")},
		{name: "line lost", input: "N\n" + line1 + "\n#\n"},
		{name: "line doubled", input: "N\n" + line1 + "\n" + deck + "#\n"},
		{name: "second dealer lost", input: swap(threeDeals, "\nS\n", "\n")},
		{name: "first suit lost after dealer S", input: swap(threeDeals, "\nS\nCT", "\nS\nT")},
		{name: "slips in two deals", input: swap(swap(threeDeals, "H8", "H1"), "\nE\n", "\nEst\n")},
		{name: "short deal, then a bad dealer", input: swap(threeDeals, "C3\nS\n", "\nX\n")},
		{name: "many duplicates", input: "N\n" + line1 + "\n" + line1 + "\n#\n"},
		{name: "deal after #", input: oneDeal + oneDeal},
		{name: "cards after the output", input: fourCards + "Output\n49\nSA\n"},
		{name: "card in a sentence", input: "DQ\nand then also DT\n"},
		{name: "word for a poker card", input: "3\nDQ\nqueen\nDT\n"},
		{name: "two bad poker cards", input: "3\nD1\nH3\nXT\n"},
		{name: "statement", input: pokerStatement},
		{name: "HTML and Ctrl-Z", input: "1<br>SA\n\x1a"},
		{name: "only CRLF", input: strings.ReplaceAll(oneDeal, "\n", "\r\n")},
		{name: "escaped line ends", input: `1\nSA`},
		{name: "too many errors", input: strings.Repeat("N\n", 30)},
		{name: "too many warnings", input: strings.Repeat("N\nCA"+deck[2:], 30) + "#\n"},
		{name: "deals given to poker", input: oneDeal, options: Options{Puzzle: counting}},
		{name: "poker given to uva555", input: fourCards, options: Options{Puzzle: uva555}},
		{name: "number given to bridge", input: "7 8 9\n", options: Options{Puzzle: bridge}},
		{name: "# given to poker", input: "#\n", options: Options{Puzzle: counting}},
		{name: "strict: repairs", input: "2\r\nsa\r\nSA\r\n", options: Options{Strict: true}},
		{name: "strict: warning", input: "0\n", options: Options{Strict: true}},
		{name: "strict: no last line end", input: "1\nSA", options: Options{Strict: true}},
		{name: "strict: padded count", input: "01\nSA\n", options: Options{Strict: true}},
		{name: "strict: second #", input: "##\n", options: Options{Strict: true}},
		{name: "strict: mark at the end", input: "1\nSA\n\uFE0F", options: Options{Strict: true}},
	}
	for _, path := range slices.Concat(glob(t, "testdata/bad/*.in"), glob(t, "testdata/messy/*.in")) {
		cases = append(cases, messageCase{name: filepath.Base(path), input: string(readFile(t, path))})
	}
	return cases
}

// The golden file shows every message of the reader, in both languages.
func TestMessages(t *testing.T) {
	const golden = "testdata/messages.txt"
	var got strings.Builder
	used := map[i18n.Text]bool{}
	for _, tc := range messageCases(t) {
		diagnostics := All.Read([]byte(tc.input), tc.options).Diagnostics
		fmt.Fprintf(&got, "== %s\n%s%s", tc.name, listed(diagnostics, i18n.English), listed(diagnostics, i18n.Chinese))
		for _, d := range diagnostics {
			collectTexts(d.Message, used)
		}
	}
	if *update {
		if err := os.WriteFile(golden, []byte(got.String()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if got.String() != string(readFile(t, golden)) {
		t.Errorf("the messages differ from %s; run go test -update and read the diff", golden)
	}
	readers := slices.Concat(glob(t, "../text/*.go"), glob(t, "../paste/*.go"), glob(t, "../puzzle/*/read*.go"), []string{"read.go", "../puzzle/deal/draft.go"})
	for _, declared := range i18ntest.Declared(t, readers...) {
		if !used[declared] {
			t.Errorf("no case shows %q", declared.EN)
		}
	}
}

func collectTexts(arg any, used map[i18n.Text]bool) {
	switch arg := arg.(type) {
	case text.Position:
		used[i18n.Text{EN: "line {0}, column {1}", ZH: "第 {0} 行第 {1} 列"}] = true
	case i18n.Text:
		used[arg] = true
	case i18n.Message:
		used[arg.Text] = true
		for _, inner := range arg.Args {
			collectTexts(inner, used)
		}
	}
}
