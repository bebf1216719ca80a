// Package judge compares a program's output with the right one as online
// judges do, and lets the puzzle say where and why it differs.
package judge

import (
	"bufio"
	"bytes"
	"io"
	"slices"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/judge/console"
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

// An Origin says how an output came to us, and so what in it may be no doing of the program's.
type Origin uint8

// The origins.
const (
	// Saved is a file. A shell may have encoded it, and if it shows that it was
	// copied from a console, what the console added is left out.
	Saved Origin = iota
	// Pasted is like Saved, but an echo of the input is left out without any other sign.
	Pasted
	// Captured is just what the program printed.
	Captured
)

// Options say how to check.
type Options struct {
	Origin Origin
	// Exact lets only the same bytes pass.
	Exact bool
	// Cut says that the output is only the start of what a program printed.
	Cut bool
	// Stopped says that the program died or was ended, so that it did not mean to stop there.
	Stopped bool
	// Families are those whose outputs the user may have given by mistake.
	Families []*puzzle.Family
	Progress progress.Func
}

// A Report is the result of a check. It is plain data.
type Report struct {
	Verdict Verdict
	Passed  bool
	// Meaning is the verdict in one short sentence, and Rulings what each judge says.
	Meaning i18n.Text
	Rulings []Ruling
	// Notes say what was done to the output before it was judged.
	Notes []i18n.Phrase
	// Difference is the first one that decides the verdict. It is nil if the
	// output has passed, and if it has no place.
	Difference *Difference
	puzzle.Findings
	// CountsCases is set if WrongCases was counted.
	CountsCases bool
	// IsInput is set if the text is no output, but just the input.
	IsInput bool
	// OtherFamily is the one among [Options.Families] whose output the text looks like, or nil.
	OtherFamily *puzzle.Family
}

// Check reads an output once, as a stream. The error is that of reading it, or of the progress.
func Check(s *puzzle.Solution, output io.Reader, options Options) (*Report, error) {
	decoded, encoding, err := text.DecodeStream(output)
	if err != nil {
		return nil, err
	}
	head, err := io.ReadAll(io.LimitReader(decoded, console.MaxSize+1))
	if err != nil {
		return nil, err
	}
	c := &checker{solution: s, Options: options}
	var report *Report
	if session := c.readConsole(head); session != nil {
		report, err = c.checkConsole(session, head)
	} else {
		report, err = c.check(io.MultiReader(bytes.NewReader(head), decoded))
	}
	if err != nil {
		return nil, err
	}
	if encoding != "" {
		c.noteEncoding(report, encoding)
	}
	c.conclude(report)
	return report, nil
}

type checker struct {
	solution *puzzle.Solution
	Options
	// standard is the strictest that the output meets.
	standard     standard
	endsInSpaces bool
}

// check judges all of an output as the program's own.
func (c *checker) check(output io.Reader) (*Report, error) {
	// A longer line is passed on in pieces.
	lines := bufio.NewReaderSize(output, 64<<10)
	head, err := lines.Peek(512)
	if err != nil && err != io.EOF {
		return nil, err
	}
	if looksBinary(head) {
		c.standard = different
		return &Report{Findings: puzzle.Findings{Facts: []i18n.Phrase{binaryOutput}, NextStep: pasteWhatItPrints}}, nil
	}
	if c.Origin != Captured && looksLikeSource(head) {
		c.standard = different
		return &Report{Findings: puzzle.Findings{Facts: []i18n.Phrase{sourceCode}, NextStep: twoWaysToTest}}, nil
	}
	comparison := newComparison(c.solution)
	var examiner puzzle.Examiner
	if diagnoser, ok := c.solution.Answer.(puzzle.Diagnoser); ok {
		examiner = diagnoser.Examiner()
	}
	blank := true
	isEndless, err := c.eachLine(lines, func(line []byte) {
		comparison.line(line)
		if blank = blank && isBlank(line); examiner != nil {
			examiner.Line(withoutLineEnd(line))
		}
	})
	if err != nil {
		return nil, err
	}

	report, cut := new(Report), c.Cut || isEndless
	if c.standard, c.endsInSpaces = comparison.finish(), comparison.endsInSpaces; cut {
		c.standard, report.Notes = different, []i18n.Phrase{endlessOutput}
	}
	if c.passes() {
		return report, nil
	}
	report.Difference = comparison.describe(c.decidingStandard())
	_, locates := c.solution.Answer.(puzzle.Locator)
	report.CountsCases = locates && c.verdict() == Wrong && c.solution.Cases() > 0
	switch {
	case blank && c.verdict() == Wrong && !cut:
		report.Causes, report.WrongCases = []puzzle.Cause{{puzzle.NoOutput}}, c.solution.Cases()
	case examiner != nil:
		report.Findings, err = examiner.Findings(cut || c.Stopped, c.Progress)
	}
	return report, err
}

// eachLine reports whether it gave up on an output that seems to have no end.
func (c *checker) eachLine(lines *bufio.Reader, visit func(line []byte)) (isEndless bool, _ error) {
	expectedSize := c.solution.OutputSize()
	for size, nextReport := int64(0), int64(0); size <= 64<<20+2*expectedSize; {
		line, err := lines.ReadSlice('\n')
		if len(line) > 0 {
			visit(line)
		}
		if err == io.EOF {
			return false, nil
		}
		if err != nil && err != bufio.ErrBufferFull {
			return false, err
		}
		if size += int64(len(line)); size >= nextReport {
			nextReport = size + 64<<10
			if err := c.Progress.Tell(int(size>>10), int(max(size, expectedSize)>>10)); err != nil {
				return false, err
			}
		}
	}
	return true, nil
}

func (c *checker) noteEncoding(r *Report, encoding string) {
	if c.Origin != Captured {
		c.standard, r.Notes = max(c.standard, sameButLineEnds), append(r.Notes, shellsEncoding.With(encoding))
		return
	}
	c.standard, r.Facts = different, append(r.Facts, ownEncoding.With(encoding))
	if r.Causes == nil {
		r.NextStep = printPlainText
	}
}

func (c *checker) conclude(r *Report) {
	r.Verdict, r.Passed, r.Meaning, r.Rulings = c.verdict(), c.passes(), c.meaning(), c.rulings()
	r.OnlySpacing = r.Verdict == Presentation
	switch {
	case r.Verdict == Accepted && !r.Passed:
		r.Facts, r.NextStep = []i18n.Phrase{onlySameBytes}, nil
	case r.Verdict != Wrong:
		r.Facts, r.NextStep = nil, nil
	case r.IsSure():
		r.NextStep = nil
	}
}

func looksLikeSource(head []byte) bool {
	return slices.ContainsFunc([]string{"#include", "using namespace ", "int main(", "input()", "import sys", "import java."}, func(sign string) bool {
		return bytes.Contains(head, []byte(sign))
	})
}

// looksBinary spares boxes and lists with NULs in them, which C programs print by accident.
func looksBinary(head []byte) bool {
	controls := 0
	for _, b := range head {
		if b < ' ' && !isSpace(b) && b != '\x1b' {
			controls++
		}
	}
	return text.CheckIsText(head) != nil ||
		controls >= 4 && controls*20 > len(head) && !bytes.Contains(head, []byte("+---")) && bytes.Count(head, []byte(" "))*5 < len(head)
}
