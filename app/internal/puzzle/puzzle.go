// Package puzzle describes each puzzle: how its input is read, what its judge
// expects, what the table shows, how to make tests for it, and how solutions
// to it go wrong.
package puzzle

import (
	"io"
	"math/rand/v2"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/paste"
)

// All lists every puzzle. Detection picks the first that recognises an input,
// and the last if none does.
var All = []*Puzzle{bridge, poj1786, uva555, poker}

// Default returns the puzzle to show when nothing says otherwise.
func Default() *Puzzle { return All[0] }

// ByID returns the puzzle with the given ID, or nil.
func ByID(id string) *Puzzle {
	for _, p := range All {
		if p.ID == id {
			return p
		}
	}
	return nil
}

// A Puzzle is one judge's problem.
type Puzzle struct {
	ID    string
	Title i18n.Text
	*Family
	// StrictJudge is set if the judge forgives nothing but CRLF.
	StrictJudge bool

	// What sets a puzzle apart within its family.
	style *printStyle                          // of a deal puzzle
	solve func(*Puzzle, []cards.Card) Solution // of a counting puzzle
}

// A Family is what puzzles with the same input have in common.
type Family struct {
	Name i18n.Text
	// Stem names files: poker.in in a contest, poker1.in in a pack.
	Stem string
	// Samples starts with the statement's own. Together they expose every
	// mistake that an input can expose.
	Samples []Sample
	// Amount says an input's size, such as "4 deals".
	Amount i18n.Text
	// DefaultSize and MaxSize are for generated input.
	DefaultSize, MaxSize int

	// readExact reads the judge's exact format quickly, or returns nil.
	readExact  func(*Puzzle, []byte, paste.Progress) Solution
	recognises func(paste.Outline) bool
	// read reads all else. What it returns counts only if the source has not failed.
	read     func(*Puzzle, *paste.Source) Solution
	generate func(p *Puzzle, random *rand.Rand, size int, progress paste.Progress) Solution
	// packTest makes one test of a pack, numbered from 1.
	packTest func(p *Puzzle, random *rand.Rand, number int) Solution
}

// Puzzles returns the puzzles of the family.
func (f *Family) Puzzles() []*Puzzle {
	var members []*Puzzle
	for _, p := range All {
		if p.Family == f {
			members = append(members, p)
		}
	}
	return members
}

// A Sample is a named input in the judge's exact format.
type Sample struct {
	Name  i18n.Text
	Input string
}

// A Solution is a readable input, and so the answer to it. It never changes.
type Solution interface {
	Puzzle() *Puzzle
	// Cases returns the number of cases, each with its own output and board.
	Cases() int
	// AppendOutput appends the judge's output for one case to dst.
	AppendOutput(dst []byte, index int) []byte
	// Board returns what the table shows for one case.
	Board(index int) Board
	// WriteInput writes the input in the judge's exact format.
	WriteInput(w io.Writer) error
	// Size returns the number of parts, deals or cards, that the input has.
	Size() int
	// Subset returns the solution for only the parts with the given indexes.
	Subset(parts []int) Solution
	// Examiner returns a new examiner of other programs' output for this input.
	Examiner() Examiner
}

// chunkSize keeps writes few, and the buffer in the processor's cache.
const chunkSize = 60 << 10

// WriteOutput writes the judge's whole output.
func WriteOutput(w io.Writer, s Solution) error {
	return writeChunks(w, s.Cases(), s.AppendOutput)
}

// OutputSize returns the length of the judge's whole output. All cases but the
// last print the same number of bytes.
func OutputSize(s Solution) int64 {
	last := s.Cases() - 1
	if last < 0 {
		return 0
	}
	return int64(last)*int64(len(s.AppendOutput(nil, 0))) + int64(len(s.AppendOutput(nil, last)))
}

// writeChunks writes count items without ever holding them all.
func writeChunks(w io.Writer, count int, appendItem func(dst []byte, index int) []byte) error {
	var buf []byte
	for i := range count {
		if buf = appendItem(buf, i); len(buf) >= chunkSize || i == count-1 {
			if _, err := w.Write(buf); err != nil {
				return err
			}
			buf = buf[:0]
		}
	}
	return nil
}
