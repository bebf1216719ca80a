package judge

import (
	"bytes"
	"unicode/utf8"

	"cardtable/app/internal/puzzle"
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
	// failures holds the first line that failed each standard.
	failures [different]*failure
	// endsInSpaces is set if the last line that is not empty has only white space.
	endsInSpaces bool

	// From sameWords on: what is left of the expected line, and whether each
	// side has had white space since its last character.
	unmet            []byte
	wantsGap, hasGap bool

	number int // of the current line
	column int // characters in the earlier pieces of a very long line
}

type failure struct {
	line, column      int // of the start of got, from 1 and from 0
	index, lineInCase int
	// want and got are the line and the next. They are empty beyond the end.
	want, got [][]byte
}

func newComparison(s *puzzle.Solution) *comparison {
	return &comparison{expected: newExpectedLines(s), number: 1}
}

// line takes the next line with its line end, or the next piece of a long one.
func (c *comparison) line(got []byte) {
	if f := c.failures[sameButBlankLines]; f != nil && len(f.got) == 1 {
		f.got = append(f.got, bytes.Clone(got))
	}
	for c.standard < different && !c.meets(got) {
		c.fail(got)
	}
	if c.standard <= sameButTrailing && len(withoutLineEnd(got)) > 0 {
		c.endsInSpaces = isBlank(got)
	}
	if got[len(got)-1] == '\n' {
		c.number, c.column = c.number+1, 0
	} else if c.standard <= sameButBlankLines {
		c.column += utf8.RuneCount(got)
	}
}

func (c *comparison) meets(got []byte) bool {
	e := c.expected
	if c.standard >= sameWords {
		return c.meetsWords(got)
	}
	if c.standard == sameButBlankLines {
		if isBlank(got) {
			return true
		}
		e.skipBlank()
	}
	if !bytes.Equal(got, e.line) && !c.forgives(got, e.line) {
		return false
	}
	e.advance()
	return true
}

// forgives reports whether the standard takes two different lines for the same.
func (c *comparison) forgives(got, want []byte) bool {
	switch c.standard {
	case sameBytes:
		return false
	case sameButLineEnds:
		return want != nil && got[len(got)-1] == '\n' && bytes.Equal(withoutLineEnd(got), withoutLineEnd(want))
	case sameButTrailing:
		return bytes.Equal(trimEnd(got), trimEnd(want))
	}
	i, j := firstWordDifference(got, want)
	return i == len(got) && j == len(want)
}

// meetsWords lets a difference in letter case lower the standard on the spot.
func (c *comparison) meetsWords(got []byte) bool {
	for _, b := range got {
		if isSpace(b) {
			c.hasGap = true
			continue
		}
		want, ok := c.nextWanted()
		if !ok || c.wantsGap != c.hasGap || want != b && !isOtherCase(want, b) {
			c.standard = sameButCase
			return false
		}
		if want != b {
			c.standard = sameButCase
		}
		c.wantsGap, c.hasGap = false, false
	}
	return true
}

// nextWanted reads the next expected character that is no white space.
func (c *comparison) nextWanted() (byte, bool) {
	for {
		if i := skipSpace(c.unmet, 0); i < len(c.unmet) {
			b := c.unmet[i]
			c.wantsGap, c.unmet = c.wantsGap || i > 0, c.unmet[i+1:]
			return b, true
		}
		if c.expected.line == nil {
			return 0, false
		}
		c.expected.advance()
		c.wantsGap, c.unmet = true, c.expected.line
	}
}

func (c *comparison) fail(got []byte) {
	e := c.expected
	f := &failure{line: c.number, column: c.column, index: e.index, lineInCase: e.lineInCase}
	if e.line != nil {
		next, _, _ := bytes.Cut(e.rest, []byte("\n"))
		f.want = [][]byte{bytes.Clone(e.line), bytes.Clone(next)}
	}
	if got != nil {
		f.got = [][]byte{bytes.Clone(got)}
	}
	c.failures[c.standard] = f
	if c.standard++; c.standard == sameWords {
		c.unmet, c.wantsGap, c.hasGap = e.line, true, true
	}
}

// finish takes the end of the output, and returns the strictest standard that all of it meets.
func (c *comparison) finish() standard {
	for c.standard < different && !c.mayEnd() {
		c.fail(nil)
	}
	return c.standard
}

func (c *comparison) mayEnd() bool {
	e := c.expected
	switch {
	case c.standard <= sameButLineEnds:
		return e.line == nil
	case c.standard >= sameWords:
		if _, isMore := c.nextWanted(); isMore {
			c.standard = sameButCase
			return false
		}
	}
	e.skipBlank()
	return e.line == nil
}
