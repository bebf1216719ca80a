// Package judge compares a program's output with the right one as online
// judges do, and says in terms of cards where and why it differs.
package judge

import (
	"bufio"
	"bytes"
	"io"

	"cardtable/app/internal/progress"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/text"
)

// A Verdict says which judges would accept an output.
type Verdict string

// The verdicts, best first.
const (
	Exact        Verdict = "exact"
	Accepted     Verdict = "accepted"
	Presentation Verdict = "presentation"
	Wrong        Verdict = "wrong"
)

// Options say how to check.
type Options struct {
	// Exact lets only the same bytes pass.
	Exact bool
	// Cut says that the output is only the start of what a program printed.
	Cut      bool
	Progress progress.Func
}

// A Report is the result of a check.
type Report struct {
	Verdict Verdict
	Passed  bool
	// Difference is the first one that decides the verdict. It is nil if the
	// text is the same, or if the output is binary.
	Difference *Difference
	puzzle.Findings

	solution *puzzle.Solution
	encoding string
	binary   bool
	cut      bool
}

// Check reads an output once, as a stream. The error is that of reading it.
func Check(s *puzzle.Solution, output io.Reader, options Options) (*Report, error) {
	decoded, encoding, err := text.DecodeStream(output)
	if err != nil {
		return nil, err
	}
	report := &Report{solution: s, encoding: encoding, cut: options.Cut}
	comparison := newComparison(s)
	var examiner puzzle.Examiner = silentExaminer{}
	if diagnoser, ok := s.Answer.(puzzle.Diagnoser); ok {
		examiner = diagnoser.Examiner()
	}

	// A longer line is passed on in pieces.
	lines := bufio.NewReaderSize(decoded, 256<<10)
	head, err := lines.Peek(512)
	if err != nil && err != io.EOF {
		return nil, err
	}
	report.binary = looksBinary(head)
	blank, expectedSize := true, s.OutputSize()
	limit := 64<<20 + 2*expectedSize // beyond which an output counts as endless
	for size, nextReport := int64(0), int64(0); ; {
		line, err := lines.ReadSlice('\n')
		if len(line) > 0 {
			comparison.line(line)
			examiner.Line(trimEnd(line))
			blank = blank && isBlank(line)
		}
		if err == io.EOF {
			break
		}
		if err != nil && err != bufio.ErrBufferFull {
			return nil, err
		}
		if size += int64(len(line)); size >= nextReport {
			nextReport = size + 64<<10
			if err := options.Progress.Tell(int(size>>10), int(max(size, expectedSize)>>10)); err != nil {
				return nil, err
			}
		}
		if size > limit {
			report.cut = true
			break
		}
	}
	report.Verdict, report.Difference = comparison.finish()
	report.conclude(examiner, blank, options)
	return report, nil
}

func (r *Report) conclude(examiner puzzle.Examiner, blank bool, options Options) {
	if r.cut {
		r.Verdict = Wrong
	} else if r.Verdict == Exact && r.encoding != "" {
		r.Verdict = Accepted
	}
	r.Passed = r.Verdict == Exact || r.Verdict == Accepted && !options.Exact
	switch {
	case r.Passed:
	case r.binary:
		r.Difference = nil
	case blank && r.Verdict == Wrong && !r.cut:
		r.Causes, r.WrongCases = []puzzle.Cause{{puzzle.NoOutput}}, r.solution.Cases()
	default:
		r.Findings = examiner.Findings(r.cut, options.Progress)
	}
}

// A silentExaminer stands in where a puzzle has no examiner.
type silentExaminer struct{}

func (silentExaminer) Line([]byte)                                  {}
func (silentExaminer) Findings(bool, progress.Func) puzzle.Findings { return puzzle.Findings{} }

// looksBinary spares boxes with NULs in them, which C programs print by accident.
func looksBinary(head []byte) bool {
	controls := 0
	for _, b := range head {
		if b < ' ' && !isSpace(b) && b != '\x1b' {
			controls++
		}
	}
	return controls >= 4 && controls*20 > len(head) && !bytes.Contains(head, []byte("+---"))
}
