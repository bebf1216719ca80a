package judge

import (
	"bytes"
	"unicode/utf8"

	"cardtable/app/internal/puzzle"
)

// A standard is a sense in which two outputs are the same. Each forgives more
// than the one before.
type standard int

const (
	sameBytes      standard = iota
	sameToJudges            // but for line ends, and what else the judge forgives
	sameLines               // but for blank lines, and white space within lines
	sameCharacters          // but for all white space
	different
)

// A comparison holds the output to the strictest standard that it has met so
// far. A line that fails one is handed on to the next, so one pass finds both
// the verdict and the first difference that causes it.
type comparison struct {
	expected *expectedLines
	strict   bool
	standard standard
	// failures holds the first line that failed each standard.
	failures [different]*failure
	unmet    []byte // of the expected line, under sameCharacters

	number   int // of the current line
	column   int // characters in the earlier pieces of a very long line
	previous []byte
}

type failure struct {
	line, column      int // of the start of got.Line, from 1 and from 0
	index, lineInCase int
	want              []byte // nil beyond the end, like got.Line
	got               puzzle.Surroundings
}

func newComparison(s *puzzle.Solution) *comparison {
	return &comparison{expected: newExpectedLines(s), strict: s.Puzzle.StrictJudge, number: 1}
}

// line takes the next line with its line end, or the next piece of a long one.
func (c *comparison) line(got []byte) {
	if f := c.failures[sameLines]; f != nil && f.got.After == nil {
		f.got.After = bytes.Clone(got)
	}
	for c.standard < different && !c.meets(got) {
		c.fail(got)
	}
	if c.standard <= sameLines {
		c.previous = append(c.previous[:0], got...)
	}
	if got[len(got)-1] == '\n' {
		c.number, c.column = c.number+1, 0
	} else if c.standard <= sameLines {
		c.column += utf8.RuneCount(got)
	}
}

func (c *comparison) meets(got []byte) bool {
	e := c.expected
	switch c.standard {
	case sameBytes:
		if !bytes.Equal(got, e.line) {
			return false
		}
	case sameToJudges:
		if !bytes.Equal(c.asJudged(got), c.asJudged(e.line)) || c.strict && (e.line == nil || got[len(got)-1] != '\n') {
			return false
		}
	case sameLines:
		if isBlank(got) {
			return true
		}
		if e.skipBlank(); !bytes.Equal(got, e.line) {
			if i, j := firstVisibleDifference(got, e.line); i < len(got) || j < len(e.line) {
				return false
			}
		}
	default:
		return c.meetsCharacters(got)
	}
	e.advance()
	return true
}

// asJudged returns the part of a line that the judge compares.
func (c *comparison) asJudged(line []byte) []byte {
	if c.strict {
		return withoutLineEnd(line)
	}
	return trimEnd(line)
}

func (c *comparison) meetsCharacters(got []byte) bool {
	for {
		i, j := firstVisibleDifference(got, c.unmet)
		got, c.unmet = got[i:], c.unmet[j:]
		if len(got) == 0 {
			return true
		}
		if len(c.unmet) > 0 || c.expected.line == nil {
			return false
		}
		c.expected.advance()
		c.unmet = c.expected.line
	}
}

func (c *comparison) fail(got []byte) {
	e := c.expected
	c.failures[c.standard] = &failure{
		line: c.number, column: c.column,
		index: e.index, lineInCase: e.lineInCase,
		want: bytes.Clone(e.line),
		got:  puzzle.Surroundings{Before: bytes.Clone(c.previous), Line: bytes.Clone(got)},
	}
	c.standard++
	c.unmet = e.line
}

// finish takes the end of the output.
func (c *comparison) finish() (Verdict, *Difference) {
	for c.standard < different && !c.mayEnd() {
		c.fail(nil)
	}
	switch c.standard {
	case sameBytes:
		return Exact, nil
	case sameToJudges:
		return Accepted, c.describe(sameBytes)
	case different:
		return Wrong, c.describe(sameLines)
	}
	return Presentation, c.describe(sameToJudges)
}

func (c *comparison) mayEnd() bool {
	e := c.expected
	switch {
	case c.standard == sameBytes, c.standard == sameToJudges && c.strict:
		return e.line == nil
	case c.standard == sameCharacters:
		if !isBlank(c.unmet) {
			return false
		}
		e.advance()
	}
	e.skipBlank()
	return e.line == nil
}
