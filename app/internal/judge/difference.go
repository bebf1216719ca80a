package judge

import (
	"strings"
	"unicode/utf8"

	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/text"
)

// A Difference is where an output leaves the right one.
type Difference struct {
	// Line and Column are in the output under check, from 1.
	Line, Column int
	// Case counts from 1. It is 0 if the answer is no [puzzle.Locator], and after the last case.
	Case int
	puzzle.Place
	Want, Have Excerpt
}

// An Excerpt is a line, trimmed round one character and safe to display.
type Excerpt struct {
	Before, Mark, After string
	// Ended is set if there is no line, as the output has ended.
	Ended bool
}

func (c *comparison) describe(failed standard) *Difference {
	f := c.failures[failed]
	got, want := f.got.Line, f.want
	var gotAt, wantAt int
	if failed == sameLines {
		gotAt, wantAt = firstVisibleDifference(got, want)
		gotAt, wantAt = min(gotAt, len(withoutLineEnd(got))), min(wantAt, len(withoutLineEnd(want)))
	} else {
		gotAt = commonPrefix(got, want)
		wantAt = gotAt
	}
	showSpace := failed != sameLines
	d := &Difference{
		Line:   f.line,
		Column: f.column + utf8.RuneCount(got[:gotAt]) + 1,
		Want:   excerpt(want, wantAt, showSpace),
		Have:   excerpt(got, gotAt, showSpace),
	}
	if locator, ok := c.expected.solution.Answer.(puzzle.Locator); ok && want != nil {
		f.got.Column = gotAt
		if showSpace {
			f.got = puzzle.Surroundings{}
		}
		d.Case, d.Place = f.index+1, locator.Locate(f.index, f.lineInCase, wantAt, f.got)
	}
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
	e.Mark, rest = display(rest[:size], showSpace), rest[size:]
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
