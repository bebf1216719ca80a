package format

import (
	"bytes"
	"iter"
)

// A Cell is what another program has printed between two bars of a row.
type Cell struct {
	Start, End int // in the row
	// Word is the rank or the suit, once and without spaces. It is whatever stands
	// there, so it may be "10", or empty.
	Word []byte
}

// IsRow reports whether a line looks like a row of a box, however badly drawn.
func IsRow(line []byte) bool { return bytes.Count(line, []byte("|")) >= 3 }

// Cells yields the cells of a row. The first and the last may lack their outer bars.
func Cells(row []byte) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for start := 0; start < len(row); {
			end := len(row)
			if i := bytes.IndexByte(row[start:], '|'); i >= 0 {
				end = start + i
			}
			word := bytes.Trim(row[start:end], " \t")
			isMargin := len(word) == 0 && (start == 0 || end == len(row))
			if end > start && !isMargin && !yield(Cell{start, end, once(word)}) {
				return
			}
			start = end + 1
		}
	}
}

// once returns the 7 of "7 7" and of "77".
func once(word []byte) []byte {
	half := word[:len(word)/2]
	if first := bytes.TrimRight(half, " \t"); len(first) > 0 && bytes.Equal(first, bytes.TrimLeft(word[len(half):], " \t")) {
		return first
	}
	return word
}
