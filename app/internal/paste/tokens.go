package paste

import (
	"bytes"
	"strings"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/text"
)

// Tokens reads a text's tokens. A copy reads on by itself, which is how a
// parser looks ahead.
type Tokens struct {
	source *text.Source
	offset int
	// wordEnd ends the word that is being cut into tokens, and shape describes it.
	wordEnd int
	shape   wordShape

	numbering numbering
	previous  Kind
	// These say what the last token, or its line, was like.
	afterWord, afterSplit, commented bool
}

// NewTokens starts at the start of source.
func NewTokens(source *text.Source) Tokens { return Tokens{source: source} }

// Next returns the next token, and End for ever after the last, or once the
// source's progress has stopped the reading.
func (t *Tokens) Next() (token Token) {
	t.Scan(&token)
	return token
}

// Scan is Next for hot loops, which it spares a copy of the token.
func (t *Tokens) Scan(token *Token) {
	folded := t.source.Folded()
	*token = Token{gapStart: t.offset}
	if token.Start = t.offset; t.offset >= t.wordEnd {
		t.skipToWord(token)
	}
	token.End, token.AfterWord = token.Start, t.afterWord
	switch {
	case token.Start == len(folded) || !t.source.Reach(token.Start):
		return
	case token.Start >= t.wordEnd:
		t.scanWord(token)
	case t.shape.reversed || !t.scanCard(token):
		t.scanOther(token)
	}
	t.offset, t.previous, t.afterSplit = token.End, token.Kind, token.quirks&quirkSplit != 0
	t.afterWord = t.afterWord || token.Kind >= Hash
}

// skipToWord passes what separates tokens, and what a page or an editor puts
// before every line.
func (t *Tokens) skipToWord(token *Token) {
	folded, i := t.source.Folded(), t.offset
	for startsLine := i == 0; i < len(folded); {
		switch {
		case classes[folded[i]] == classGap:
			startsLine = startsLine || folded[i] == '\n'
			i++
		case startsLine:
			token.StartsLine, startsLine, t.afterWord = true, false, false
			t.commented = isCommentedOut(folded, i, t.commented)
			if i = t.numbering.skip(folded, i); t.commented {
				i++
			}
		default:
			token.Start = i
			return
		}
	}
	token.Start = i
}

// isCommentedOut reports whether the line at i starts with "# ", as a line next to it does.
func isCommentedOut(folded []byte, i int, afterComment bool) bool {
	isComment := func(i int) bool { return hasWord(folded[i:], "# ") && !endsLine(folded, i+1) }
	return isComment(i) && (afterComment || isComment(skipGap(folded, endOfLine(folded, i))))
}

// Peek returns the next token without reading it.
func (t Tokens) Peek() Token { return t.Next() }

// EndsLine reports whether no token follows on the line of the last one read.
func (t *Tokens) EndsLine() bool { return endsLine(t.source.Folded(), t.offset) }

// Unsplit takes back the token just read if it is a spade in two pieces, and
// reads its S as a seat. Only the puzzle knows where a dealer is due.
func (t *Tokens) Unsplit(token *Token) {
	if token.Kind == Card && token.quirks&quirkSplit != 0 && isSeat(t.source.Folded()[token.Start]) {
		t.offset, t.wordEnd, t.previous, t.afterSplit = token.Start+1, 0, Seat, false
		token.Kind, token.Seat, token.End = Seat, cards.South, t.offset
		token.quirks &= quirkLowerCase
	}
}

// Rest returns the folded text after the last token read.
func (t *Tokens) Rest() []byte { return t.source.Folded()[t.offset:] }

// Offset returns where the last token read ends.
func (t *Tokens) Offset() int { return t.offset }

// Advance passes whole lines that a parser has read from [Tokens.Rest] itself.
// It reports whether to go on, as [text.Source.Reach] does.
func (t *Tokens) Advance(length int) bool {
	*t = Tokens{source: t.source, offset: t.offset + length, previous: Card}
	return t.source.Reach(t.offset)
}

// Text returns the folded text from start to end, as far as there is any.
func (t *Tokens) Text(start, end int) []byte {
	folded := t.source.Folded()
	return folded[max(start, 0):min(end, len(folded))]
}

// Follows reports whether one of the marks stands between token and the one before.
func (t *Tokens) Follows(token Token, marks string) bool {
	return bytes.ContainsAny(t.Text(token.gapStart, token.Start), marks)
}

// Precedes reports whether one of the marks stands right after token.
func (t *Tokens) Precedes(token Token, marks string) bool {
	return strings.IndexByte(marks, at(t.source.Folded(), token.End)) >= 0
}

// Ellipsis returns the dots between token and the one before, if there are any.
func (t *Tokens) Ellipsis(token Token) (Span, bool) {
	if i := bytes.Index(t.Text(token.gapStart, token.Start), []byte("..")); i >= 0 {
		return Span{Start: token.gapStart + i, End: runEnd(t.source.Folded(), token.gapStart+i)}, true
	}
	return Span{}, false
}
