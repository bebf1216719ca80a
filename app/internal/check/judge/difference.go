package judge

import (
	"strings"
	"unicode/utf8"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/text"
)

// A Difference is where an output leaves the right one.
type Difference struct {
	// Position is in the output as it was given.
	text.Position
	// Case counts from 1. It is 0 if the diagnosis cannot locate it, and after the last case.
	Case int
	finding.Place
	Want, Have Excerpt
	// Obvious is set if the answer is one number and that is wrong or absent, so
	// that the position and the excerpts tell nothing new.
	Obvious bool
}

// Headline says where the difference is. It names the output, as a numbered source may stand beside it.
func (d *Difference) Headline() i18n.Message {
	if d.Where == nil {
		return i18n.Text{EN: "First difference: {0} of the output", ZH: "第一处不同：输出的{0}"}.With(d.Position)
	}
	return i18n.Text{EN: "First difference: {0} ({1} of the output)", ZH: "第一处不同：{0}（输出的{1}）"}.With(d.Where, d.Position)
}

// An Excerpt is a line, trimmed round one character or number and safe to display.
type Excerpt struct {
	Before, Mark, After string
	// Ended is set if there is no line, as the output has ended.
	Ended bool
}

// describe returns the first failure of a standard, or nil if there was none.
func (c *comparison) describe(failed standard, diagnosis finding.Diagnosis) *Difference {
	f := c.failures[failed]
	if f == nil {
		return nil
	}
	isInWhiteSpace := failed != sameButBlankLines
	m := f.mismatch(isInWhiteSpace)
	d := new(Difference)
	if diagnosis.Locate != nil && f.want != nil {
		d.Case, d.Place = f.caseIndex+1, diagnosis.Locate(c.expected.solution, m)
	}
	at := finding.Shift{Column: m.Column, GotColumn: m.GotColumn}
	if d.Shift != nil {
		at = *d.Shift
	}
	got, want := lineAt(f.got, at.Lines), lineAt(f.want, at.Lines)
	if !isInWhiteSpace && d.Where == nil {
		// A number differs as a whole.
		digits := min(countTrailingDigits(want[:at.Column]), countTrailingDigits(got[:at.GotColumn]))
		at.Column, at.GotColumn = at.Column-digits, at.GotColumn-digits
	}
	d.Position = text.Position{Line: f.line + at.Lines, Column: f.column + 1 + utf8.RuneCount(got[:at.GotColumn])}
	d.Want, d.Have = excerpt(want, at.Column, isInWhiteSpace), excerpt(got, at.GotColumn, isInWhiteSpace)
	return d
}

// mismatch finds the first byte that differs, or the first that differs within a word.
func (f *failure) mismatch(isInWhiteSpace bool) finding.Mismatch {
	got, want := lineAt(f.got, 0), lineAt(f.want, 0)
	m := finding.Mismatch{Case: f.caseIndex, Line: f.lineInCase}
	if isInWhiteSpace {
		m.Column = commonPrefix(got, want)
		m.GotColumn = m.Column
		return m
	}
	gotColumn, column := firstWordDifference(got, want)
	m.Got = f.got
	m.Column, m.GotColumn = min(column, len(withoutLineEnd(want))), min(gotColumn, len(withoutLineEnd(got)))
	return m
}

func lineAt(lines [][]byte, index int) []byte {
	if index < len(lines) {
		return lines[index]
	}
	return nil
}

// excerptReach is how many characters an excerpt has on each side of its mark.
// A whole row of boxes fits.
const excerptReach = 56

// excerpt shows a line round the byte with the given index.
func excerpt(line []byte, index int, showSpace bool) Excerpt {
	if line == nil {
		return Excerpt{Ended: true}
	}
	if !showSpace {
		line = withoutLineEnd(line)
	}
	var e Excerpt
	start := max(0, index-excerptReach)
	if start > 0 {
		e.Before = "…"
	}
	e.Before += display(line[start:index], showSpace)

	rest := line[index:]
	size := markSize(rest)
	e.Mark, rest = display(rest[:size], true), rest[size:]
	for len(rest) > 0 && utf8.RuneCountInString(e.After) < excerptReach {
		_, size := utf8.DecodeRune(rest)
		e.After, rest = e.After+display(rest[:size], showSpace), rest[size:]
	}
	if len(rest) > 0 {
		e.After += "…"
	}
	return e
}

// markSize returns the size of the number that starts a text, or else of its first character.
func markSize(text []byte) int {
	_, size := utf8.DecodeRune(text)
	if size == 1 && (isDigit(text[0]) || text[0] == '-') {
		for size < min(len(text), excerptReach) && isDigit(text[size]) {
			size++
		}
	}
	return size
}

var visibleSpace = map[rune]string{' ': "·", '\t': "→", '\r': "␍", '\n': "↵"}

func display(part []byte, showSpace bool) string {
	var b strings.Builder
	for len(part) > 0 {
		r, size := utf8.DecodeRune(part)
		if symbol, ok := visibleSpace[r]; ok && showSpace {
			b.WriteString(symbol)
		} else {
			b.WriteString(text.Escape(part[:size]))
		}
		part = part[size:]
	}
	return b.String()
}
