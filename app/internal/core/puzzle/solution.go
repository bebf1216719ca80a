package puzzle

import (
	"bytes"
	"io"
	"strings"
)

// An Input is what a family has read or made. It never changes.
type Input interface {
	// Size returns the number of parts, deals or cards, that the input has.
	Size() int
	// Subset returns the input of only the parts with the given indexes.
	Subset(parts []int) Input
	// Append returns the input of these parts and then those of another input of the family.
	Append(other Input) Input
	// WriteInput writes the input in the judge's exact format.
	WriteInput(w io.Writer) error
}

// An Answer is what one puzzle makes of an input. It never changes, so goroutines may share it.
// It may also be a [Teacher] and an [Editor].
type Answer interface {
	// Cases returns the number of cases, each with its own output and board.
	Cases() int
	// AppendOutput appends the judge's output for one case to dst. Each of its
	// lines ends in LF.
	AppendOutput(dst []byte, index int) []byte
	// OutputSize returns the length of the judge's whole output.
	OutputSize() int64
	// Board returns what the table shows for one case.
	Board(index int) Board
}

// A Solution is an input and a puzzle's answer to it.
type Solution struct {
	Puzzle *Puzzle
	Input
	Answer
}

// Solve answers an input of the puzzle's family.
func (p *Puzzle) Solve(in Input) *Solution { return &Solution{p, in, p.Answer(in)} }

// WriteOutput writes the judge's whole output.
func (s *Solution) WriteOutput(w io.Writer) error { return WriteChunks(w, s.Cases(), s.AppendOutput) }

// Output returns the judge's whole output, for an input that is small enough to hold it.
func (s *Solution) Output() []byte {
	var output bytes.Buffer
	_ = s.WriteOutput(&output) // a Buffer does not fail
	return output.Bytes()
}

// InputText returns a small input in the judge's exact format.
func InputText(in Input) string {
	var b strings.Builder
	_ = in.WriteInput(&b) // a Builder does not fail
	return b.String()
}

// WriteChunks writes count items without ever holding them all.
func WriteChunks(w io.Writer, count int, appendItem func(dst []byte, index int) []byte) error {
	// This keeps writes few, and the buffer in the processor's cache.
	const chunkSize = 60 << 10
	var buf []byte
	for i := range count {
		buf = appendItem(buf, i)
		if len(buf) >= chunkSize || i == count-1 {
			if _, err := w.Write(buf); err != nil {
				return err
			}
			buf = buf[:0]
		}
	}
	return nil
}

// Pick returns the items with the given indexes, as [Input.Subset] needs them.
func Pick[T any](items []T, indexes []int) []T {
	picked := make([]T, len(indexes))
	for i, index := range indexes {
		picked[i] = items[index]
	}
	return picked
}
