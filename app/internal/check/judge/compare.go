package judge

import (
	"bytes"
	"unicode/utf8"

	"cardtable/app/internal/core/puzzle"
)

// A standard is a sense in which two outputs are the same. Each forgives more
// than the one before, and each judge goes by one of them.
type standard int

const (
	sameBytes         standard = iota
	sameButLineEnds            // CRLF for LF
	sameButTrailing            // white space after a line's text, and after the last
	sameButSpacing             // how much white space stands before and between a line's words
	sameButBlankLines          // blank lines anywhere
	sameWords                  // on whichever lines they stand
	sameButCase
	different
)

// A comparison holds the output to the strictest standard that it has met so
// far. A line that fails one is handed on to the next, so one pass finds both
// the verdict and the first difference that causes it.
type comparison struct {
	expected *expectedLines
	standard standard
	// failures holds the first line that failed each standard below sameWords.
	failures [sameWords]*failure
	// words takes over once the lines themselves differ.
	words *wordComparison
	// endsInSpaces is set if the last line that is not empty has only white space.
	endsInSpaces bool

	lineNumber int // from 1
	column     int // characters in the earlier pieces of a very long line
}

// A failure is a line that does not meet a standard.
type failure struct {
	line, column          int // of the start of got, from 1 and from 0
	caseIndex, lineInCase int
	// want and got are the line and the next. They are empty beyond the end.
	want, got [][]byte
}

func newComparison(s *puzzle.Solution) *comparison {
	return &comparison{expected: newExpectedLines(s), lineNumber: 1}
}

// line takes the next line with its line end, or the next piece of a long one.
func (c *comparison) line(got []byte) {
	if f := c.failures[sameButBlankLines]; f != nil && len(f.got) == 1 {
		f.got = append(f.got, bytes.Clone(got))
	}
	for c.words == nil && !c.meets(got) {
		c.fail(got)
	}
	if c.words != nil {
		c.words.add(got)
		return
	}
	if c.standard <= sameButTrailing && len(withoutLineEnd(got)) > 0 {
		c.endsInSpaces = isBlank(got)
	}
	if hasLineEnd(got) {
		c.lineNumber, c.column = c.lineNumber+1, 0
	} else {
		c.column += utf8.RuneCount(got)
	}
}

func (c *comparison) meets(got []byte) bool {
	if c.standard == sameButBlankLines {
		if isBlank(got) {
			return true
		}
		c.expected.skipBlank()
	}
	if !bytes.Equal(got, c.expected.line) && !c.forgives(got, c.expected.line) {
		return false
	}
	c.expected.advance()
	return true
}

// forgives reports whether the standard takes two different lines for the same.
func (c *comparison) forgives(got, want []byte) bool {
	switch c.standard {
	case sameBytes:
		return false
	case sameButLineEnds:
		return want != nil && hasLineEnd(got) && bytes.Equal(withoutLineEnd(got), withoutLineEnd(want))
	case sameButTrailing:
		return bytes.Equal(trimEnd(got), trimEnd(want))
	}
	i, j := firstWordDifference(got, want)
	return i == len(got) && j == len(want)
}

// fail records a line, or nil for the end of the output, and goes on to the next standard.
func (c *comparison) fail(got []byte) {
	e := c.expected
	f := &failure{line: c.lineNumber, column: c.column, caseIndex: e.caseIndex, lineInCase: e.lineInCase}
	if e.line != nil {
		next, _, _ := bytes.Cut(e.rest, []byte("\n"))
		f.want = [][]byte{bytes.Clone(e.line), bytes.Clone(next)}
	}
	if got != nil {
		f.got = [][]byte{bytes.Clone(got)}
	}
	c.failures[c.standard] = f
	c.standard++
	if c.standard == sameWords {
		c.words = newWordComparison(e)
	}
}

// finish takes the end of the output, and returns the strictest standard that all of it meets.
func (c *comparison) finish() standard {
	for c.words == nil && !c.mayEnd() {
		c.fail(nil)
	}
	if c.words != nil {
		c.standard = c.words.finish()
	}
	return c.standard
}

func (c *comparison) mayEnd() bool {
	if c.standard > sameButLineEnds {
		c.expected.skipBlank()
	}
	return c.expected.line == nil
}

// onlyGapsDiffer reports whether white space that splits or joins words is all that is wrong.
func (c *comparison) onlyGapsDiffer() bool {
	return c.words != nil && !c.words.charactersDiffer && !c.words.caseDiffers
}

// A wordComparison compares the rest of two outputs character by character,
// whatever white space stands between those.
type wordComparison struct {
	expected *expectedLines
	// rest is what is left of the expected line.
	rest []byte
	// These say whether each side has had white space since its last character.
	wantsGap, hasGap bool

	charactersDiffer, caseDiffers, gapsDiffer bool
}

func newWordComparison(expected *expectedLines) *wordComparison {
	return &wordComparison{expected: expected, rest: expected.line, wantsGap: true, hasGap: true}
}

func (w *wordComparison) add(got []byte) {
	if w.charactersDiffer {
		return
	}
	for _, b := range got {
		if isSpace(b) {
			w.hasGap = true
			continue
		}
		want, ok := w.nextWanted()
		if !ok || want != b && !isOtherCase(want, b) {
			w.charactersDiffer = true
			return
		}
		w.caseDiffers = w.caseDiffers || want != b
		w.gapsDiffer = w.gapsDiffer || w.wantsGap != w.hasGap
		w.wantsGap, w.hasGap = false, false
	}
}

// nextWanted reads the next expected character that is no white space.
func (w *wordComparison) nextWanted() (byte, bool) {
	for {
		if i := skipSpace(w.rest, 0); i < len(w.rest) {
			b := w.rest[i]
			w.wantsGap, w.rest = w.wantsGap || i > 0, w.rest[i+1:]
			return b, true
		}
		if w.expected.line == nil {
			return 0, false
		}
		w.expected.advance()
		w.wantsGap, w.rest = true, w.expected.line
	}
}

func (w *wordComparison) finish() standard {
	if _, isMissing := w.nextWanted(); isMissing {
		w.charactersDiffer = true
	}
	switch {
	case w.charactersDiffer || w.gapsDiffer:
		return different
	case w.caseDiffers:
		return sameButCase
	}
	return sameWords
}

// expectedLines walks through the right output, one case in memory at a time.
type expectedLines struct {
	solution *puzzle.Solution
	// line is the current line with its line end, and nil after the last.
	line []byte
	// caseIndex is the line's case, and lineInCase its place there, both from 0.
	caseIndex, lineInCase int

	// buffer holds the case, and rest its lines after the current one.
	buffer, rest []byte
}

func newExpectedLines(s *puzzle.Solution) *expectedLines {
	e := &expectedLines{solution: s, caseIndex: -1}
	e.advance()
	return e
}

func (e *expectedLines) advance() {
	e.lineInCase++
	if len(e.rest) == 0 {
		if e.caseIndex+1 == e.solution.Cases() {
			e.line = nil
			return
		}
		e.caseIndex, e.lineInCase = e.caseIndex+1, 0
		e.buffer = e.solution.AppendOutput(e.buffer[:0], e.caseIndex)
		e.rest = e.buffer
	}
	end := bytes.IndexByte(e.rest, '\n') + 1
	e.line, e.rest = e.rest[:end], e.rest[end:]
}

func (e *expectedLines) skipBlank() {
	for e.line != nil && isBlank(e.line) {
		e.advance()
	}
}
