package paste

import (
	"bytes"
	"sort"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Position is a line and a column of the text as given, both from 1.
// Columns count characters, and LF, CRLF and CR each end a line.
type Position struct {
	Line, Column int
}

// String returns LINE:COLUMN.
func (p Position) String() string { return strconv.Itoa(p.Line) + ":" + strconv.Itoa(p.Column) }

// At is an offset in the folded text. As an argument of a diagnostic it
// stands for the position there.
type At int

// locate returns the places before and after the character that was folded
// into the given byte. It folds again from the nearest checkpoint.
func (s *Source) locate(folded int) (before, after cursor) {
	i := sort.Search(len(s.checkpoints), func(i int) bool { return s.checkpoints[i].folded > folded })
	after = s.checkpoints[i-1]
	var scratch [utf8.UTFMax]byte
	for after.offset < len(s.text) {
		before = after
		if after.advance(s.text, scratch[:0], 1); after.folded > folded {
			return before, after
		}
	}
	return after, after
}

// bounds returns where a span starts and ends in the text as given.
func (s *Source) bounds(span Span) (from, to cursor) {
	from, _ = s.locate(span.Start)
	if span.End <= span.Start {
		return from, from
	}
	_, to = s.locate(span.End - 1)
	return from, to
}

// excerpt returns the line round an offset of the text as given.
func (s *Source) excerpt(offset int) string {
	const reach = 60
	start, end := max(0, offset-reach), min(len(s.text), offset+reach)
	for start < offset && !utf8.RuneStart(s.text[start]) {
		start++
	}
	for end > offset && !utf8.RuneStart(at(s.text, end)) {
		end--
	}
	before, after := s.text[start:offset], s.text[offset:end]
	var lead, trail string
	if i := bytes.LastIndexAny(before, "\r\n"); i >= 0 {
		before = before[i+1:]
	} else if start > 0 {
		lead = "…"
	}
	if i := bytes.IndexAny(after, "\r\n"); i >= 0 {
		after = after[:i]
	} else if end < len(s.text) {
		trail = "…"
	}
	return lead + Escape(before) + Escape(after) + trail
}

// Quote returns users' text fit for a message: in quotes, cut short, and with
// no character that a terminal would act on or a reader could not see.
func Quote(text []byte) string {
	const maxCharacters = 20
	end := 0
	for range maxCharacters {
		_, size := utf8.DecodeRune(text[end:])
		end += size
	}
	if end < len(text) {
		return `"` + Escape(text[:end]) + `…"`
	}
	return `"` + Escape(text) + `"`
}

// Escape writes invisible characters and broken UTF-8 as Go's escapes.
func Escape(text []byte) string {
	var b strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if unicode.IsPrint(r) && (r != utf8.RuneError || size > 1) {
			b.WriteRune(r)
		} else {
			quoted := strconv.QuoteToASCII(string(text[:size]))
			b.WriteString(quoted[1 : len(quoted)-1])
		}
		text = text[size:]
	}
	return b.String()
}
