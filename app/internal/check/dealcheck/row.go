package dealcheck

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/i18n"
)

// A field is what a program has printed between two bars of a row of boxes.
type field struct {
	start, end int // in the row
	// word is the rank or the suit, once and without spaces. It is whatever stands
	// there, so it may be "10", or empty.
	word []byte
}

// isRow reports whether a line looks like a row of boxes, however badly drawn.
func isRow(line []byte) bool {
	const fewestBars = 3
	return bytes.Count(line, []byte("|")) >= fewestBars
}

// splitRow returns the fields of a row. The first and the last may lack their outer bars.
func splitRow(row []byte) (fields []field) {
	start := 0
	for text := range bytes.SplitSeq(row, []byte("|")) {
		end := start + len(text)
		word := bytes.Trim(text, " \t")
		isMargin := len(word) == 0 && (start == 0 || end == len(row))
		if len(text) > 0 && !isMargin {
			fields = append(fields, field{start, end, undouble(word)})
		}
		start = end + 1
	}
	return fields
}

// undouble returns the 7 of "7 7" and of "77".
func undouble(word []byte) []byte {
	half := len(word) / 2
	first, second := bytes.TrimRight(word[:half], " \t"), bytes.TrimLeft(word[half:], " \t")
	if len(first) > 0 && bytes.Equal(first, second) {
		return first
	}
	return word
}

// readRows appends the cells in a hand's rows, and returns how those are drawn wrong.
func (t *transcript) readRows(rows [][]byte) rowFault {
	if len(rows) == rowsInBox && bytes.Equal(rows[0], rows[2]) && t.readExactRows(rows[0], rows[1]) {
		return rowFault{}
	}
	return t.readAnyRows(rows)
}

func (t *transcript) readAnyRows(rows [][]byte) (fault rowFault) {
	if len(rows) < 2 {
		return rowsMissing
	}
	ranks, suits := splitRow(rows[0]), splitRow(rows[1])
	switch {
	case countSuits(ranks) > len(ranks)/2 && countSuits(suits) == 0:
		ranks, suits = suits, ranks
		fault = rowsSwapped
	case len(rows) < rowsInBox:
		fault = rowsMissing
	case countSuits(suits) == 0 && sameWords(ranks, suits):
		fault = ranksForSuits
	case !sameWords(ranks, splitRow(rows[2])):
		fault = rankRowsDiffer
	default:
		fault = cmp.Or(frameFault(rows[0], rankRow, "7 7", "7"), frameFault(rows[1], suitRow, " C ", "C"), frameFault(rows[2], rankRow, "7 7", "7"))
	}
	if len(ranks) != len(suits) {
		fault = rowLengthsDiffer
	}
	for i := range min(len(ranks), len(suits)) {
		t.cells = append(t.cells, cell{t.glyph(suits[i].word), t.glyph(ranks[i].word)})
	}
	return fault
}

// readExactRows is a quick way to do what readAnyRows does, for rows that are
// drawn right and hold cards. It reports whether they are such.
func (t *transcript) readExactRows(ranks, suits []byte) bool {
	last := len(ranks) - 1
	if len(suits) != len(ranks) || last%format.CellWidth != 0 {
		return false
	}
	cells := t.cells
	for i := 0; i < last; i += format.CellWidth {
		rankCell, suitCell := [format.CellWidth]byte(ranks[i:]), [format.CellWidth]byte(suits[i:])
		rank, suit := rankCell[1], suitCell[2]
		isDrawnRight := rankCell == [...]byte{'|', rank, ' ', rank} && suitCell == [...]byte{'|', ' ', suit, ' '}
		if _, isCard := cards.Parse(suit, rank); !isCard || !isDrawnRight {
			return false
		}
		cells = append(cells, cell{suit, rank})
	}
	if ranks[last] != '|' || suits[last] != '|' {
		return false
	}
	t.cells = cells
	return true
}

func sameWords(a, b []field) bool {
	return slices.EqualFunc(a, b, func(x, y field) bool { return bytes.Equal(x.word, y.word) })
}

func countSuits(fields []field) (count int) {
	for _, f := range fields {
		if len(f.word) == 1 && isSuitLetter(f.word[0]) {
			count++
		}
	}
	return count
}

// frameFault compares the bars and spaces of a row with the right ones, whatever its fields hold.
// example is a right field for that row, and word the rank or suit in it.
func frameFault(row []byte, name i18n.Text, example, word string) rowFault {
	rightField := strings.ReplaceAll(example, word, ".")
	fields := splitRow(row)
	var frame strings.Builder
	end := 0
	for _, f := range fields {
		frame.Write(row[end:f.start])
		if len(f.word) == 1 {
			frame.Write(bytes.ReplaceAll(row[f.start:f.end], f.word, []byte(".")))
		} else {
			frame.WriteString(rightField) // a longer word needs other spaces
		}
		end = f.end
	}
	frame.Write(row[end:])

	right := strings.Repeat("|"+rightField, len(fields)) + "|"
	switch drawn := frame.String(); drawn {
	case right:
		return rowFault{}
	case strings.TrimRight(right, " |"):
		return rowFault{what: lacksLastBar, row: name}
	default:
		return misdrawn(name, drawn, word)
	}
}

// abridge keeps both ends of a frame, which do not depend on the size of the hand.
func abridge(frame string) string {
	const kept = 2*format.CellWidth + 1
	characters := []rune(frame)
	if len(characters) <= 2*kept {
		return frame
	}
	return string(characters[:kept]) + "…" + string(characters[len(characters)-kept:])
}
