package dealcheck

import (
	"bytes"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
)

// printedLines returns the lines of a right deal.
func printedLines(style *format.Style) [][]byte {
	deals, _ := randomDeals(1, 1)
	return bytes.Split(style.AppendDeal(nil, &deals[0], true), []byte("\n"))
}

// mistype may change one character of a line.
func mistype(t *rapid.T, line []byte) []byte {
	line = slices.Clone(line)
	if rapid.Bool().Draw(t, "mistyped") {
		line[rapid.IntRange(0, len(line)-1).Draw(t, "column")] = rapid.SampledFrom([]byte("| CH2Tx")).Draw(t, "typed")
	}
	return line
}

func TestTheQuickReaderAgreesWithTheGeneralOne(t *testing.T) {
	boxes := printedLines(bridge)
	rapid.Check(t, func(t *rapid.T) {
		var quick, general transcript
		ranks, suits := mistype(t, boxes[format.UpperRankLine]), mistype(t, boxes[format.SuitLine])
		if quick.readExactRows(ranks, suits) && general.readAnyRows([][]byte{ranks, suits, ranks}) != (rowFault{}) {
			t.Fatalf("the rows have a fault:\n%s\n%s", ranks, suits)
		}
		if !slices.Equal(quick.cells, general.cells) {
			t.Fatalf("cells %c, want %c", quick.cells, general.cells)
		}
	})
}

func TestTwoRowsOfRanksAreNoRowOfSuits(t *testing.T) {
	ranks := printedLines(bridge)[format.UpperRankLine]
	if got := new(transcript).readRows([][]byte{ranks, ranks}); got != rowsMissing {
		t.Errorf("of two rows: %+v", got)
	}
	if got := new(transcript).readRows([][]byte{ranks, ranks, ranks}); got != ranksForSuits {
		t.Errorf("of three rows: %+v", got)
	}
}

func BenchmarkReadHand(b *testing.B) {
	rows := printedLines(bridge)[format.UpperRankLine:][:rowsInBox]
	for name, read := range map[string]func(*transcript){
		"quick":   func(t *transcript) { t.readRows(rows) },
		"general": func(t *transcript) { t.readAnyRows(rows) },
	} {
		b.Run(name, func(b *testing.B) {
			t := transcript{cells: make([]cell, 0, cards.HandSize)}
			for b.Loop() {
				t.cells = t.cells[:0]
				read(&t)
			}
		})
	}
}
