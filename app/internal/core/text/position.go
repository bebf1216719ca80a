package text

import (
	"bytes"
	"sort"
	"strconv"
	"unicode/utf8"

	"cardtable/app/internal/core/i18n"
)

// A Position is a line and a column of the text as given, both from 1.
// Columns count characters, and LF, CRLF and CR each end a line.
type Position struct {
	Line, Column int
}

// String returns LINE:COLUMN.
func (p Position) String() string { return strconv.Itoa(p.Line) + ":" + strconv.Itoa(p.Column) }

// Words returns the position in words.
func (p Position) Words() i18n.Message {
	return i18n.Text{EN: "line {0}, column {1}", ZH: "第 {0} 行第 {1} 列"}.With(p.Line, p.Column)
}

// In implements [i18n.Phrase].
func (p Position) In(lang i18n.Lang) string { return p.Words().In(lang) }

// A Range is a part of the text as given. To is the first place after it.
type Range struct{ From, To Position }

// End returns the position after the last character of a text.
func End(text []byte) Position {
	count := func(lineEnd string) int { return bytes.Count(text, []byte(lineEnd)) }
	lastLine := text[bytes.LastIndexAny(text, "\r\n")+1:]
	return Position{Line: 1 + count("\n") + count("\r") - count("\r\n"), Column: 1 + utf8.RuneCount(lastLine)}
}

// Offset returns the index in a text of a position, or of the nearest before it.
func Offset(text []byte, p Position) (i int) {
	for line := 1; line < p.Line && i < len(text); i++ {
		if isLineEnd(text[i]) && !bytes.HasPrefix(text[i:], []byte("\r\n")) {
			line++
		}
	}
	for column := 1; column < p.Column && i < len(text) && !isLineEnd(text[i]); column++ {
		_, size := utf8.DecodeRune(text[i:])
		i += size
	}
	return i
}

func isLineEnd(b byte) bool { return b == '\n' || b == '\r' }

// Range returns where a span lies in the text as given.
func (s *Source) Range(span Span) Range {
	from, to := s.bounds(span)
	return Range{from.Position, to.Position}
}

// Quote returns the text as given at a span, fit for a message.
func (s *Source) Quote(span Span) string {
	from, to := s.bounds(span)
	return Quote(s.text[from.offset:to.offset])
}

// locate returns the places before and after the character that was folded
// into the given byte. It folds again from the nearest checkpoint.
func (s *Source) locate(folded int) (before, after cursor) {
	i := sort.Search(len(s.checkpoints), func(i int) bool { return s.checkpoints[i].folded > folded })
	after = s.checkpoints[max(i-1, 0)]
	var scratch [utf8.UTFMax]byte
	for after.offset < len(s.text) {
		before = after
		after.advance(s.text, scratch[:0], 1)
		if after.folded > folded {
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
	// The reach may end within a character.
	before, after := bytes.ToValidUTF8(s.text[start:offset], nil), bytes.ToValidUTF8(s.text[offset:end], nil)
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
