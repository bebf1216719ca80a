package judge

import (
	"strings"
	"unicode/utf8"

	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/text"
)

// A Difference is where an output leaves the right one.
type Difference struct {
	// Position is in the output as it was given.
	text.Position
	// Case counts from 1. It is 0 if the answer is no [puzzle.Locator], and after the last case.
	Case int
	puzzle.Place
	Want, Have Excerpt
	// Obvious is set if the answer is one number and that is wrong, so that the
	// position and the excerpts tell nothing new.
	Obvious bool
}

// An Excerpt is a line, trimmed round one character or number and safe to display.
type Excerpt struct {
	Before, Mark, After string
	// Ended is set if there is no line, as the output has ended.
	Ended bool
}

// describe returns the first failure of a standard, or nil if there was none.
func (c *comparison) describe(failed standard) *Difference {
	f := c.failures[failed]
	if f == nil {
		return nil
	}
	line := func(lines [][]byte, down int) []byte {
		if down < len(lines) {
			return lines[down]
		}
		return nil
	}
	got, want, showSpace := line(f.got, 0), line(f.want, 0), failed != sameButBlankLines
	m := puzzle.Mismatch{Case: f.index, Line: f.lineInCase, Column: commonPrefix(got, want), GotColumn: commonPrefix(got, want)}
	if !showSpace {
		m.GotColumn, m.Column = firstWordDifference(got, want)
		m.Got, m.GotColumn, m.Column = f.got, min(m.GotColumn, len(withoutLineEnd(got))), min(m.Column, len(withoutLineEnd(want)))
	}
	d := &Difference{Position: text.Position{Line: f.line, Column: f.column + 1}}
	if locator, ok := c.expected.solution.Answer.(puzzle.Locator); ok && want != nil {
		d.Case, d.Place = f.index+1, locator.Locate(m)
	}
	if s := d.Shift; s != nil {
		got, want, d.Line, m.GotColumn, m.Column = line(f.got, s.Lines), line(f.want, s.Lines), d.Line+s.Lines, s.GotColumn, s.Column
	}
	// A number differs as a whole.
	for !showSpace && d.Where == nil && m.Column > 0 && m.GotColumn > 0 && isDigit(want[m.Column-1]) && isDigit(got[m.GotColumn-1]) {
		m.Column, m.GotColumn = m.Column-1, m.GotColumn-1
	}
	d.Column += utf8.RuneCount(got[:m.GotColumn])
	d.Want, d.Have = excerpt(want, m.Column, showSpace), excerpt(got, m.GotColumn, showSpace)
	return d
}

var visibleSpace = map[rune]string{' ': "·", '\t': "→", '\r': "␍", '\n': "↵"}

// excerpt shows the line round its byte at. A whole row of boxes fits.
func excerpt(line []byte, at int, showSpace bool) Excerpt {
	if line == nil {
		return Excerpt{Ended: true}
	}
	if !showSpace {
		line = withoutLineEnd(line)
	}
	const reach = 56
	var e Excerpt
	start := max(0, at-reach)
	if start > 0 {
		e.Before = "…"
	}
	e.Before += display(line[start:at], showSpace)

	// What follows the difference may be in any encoding, and of any length.
	rest := line[at:min(len(line), at+4*reach)]
	if decoded, encoding := text.Decode(rest); encoding == "GBK" {
		rest = decoded
	}
	_, size := utf8.DecodeRune(rest)
	for size < min(len(rest), reach) && (isDigit(rest[size-1]) || size == 1 && rest[0] == '-') && isDigit(rest[size]) {
		size++
	}
	e.Mark, rest = display(rest[:size], true), rest[size:]
	for len(rest) > 0 && utf8.RuneCountInString(e.After) < reach {
		_, size := utf8.DecodeRune(rest)
		e.After, rest = e.After+display(rest[:size], showSpace), rest[size:]
	}
	if len(rest) > 0 {
		e.After += "…"
	}
	return e
}

func display(rest []byte, showSpace bool) string {
	var b strings.Builder
	for len(rest) > 0 {
		r, size := utf8.DecodeRune(rest)
		if symbol, ok := visibleSpace[r]; ok && showSpace {
			b.WriteString(symbol)
		} else {
			b.WriteString(text.Escape(rest[:size]))
		}
		rest = rest[size:]
	}
	return b.String()
}
