package scan

import (
	"slices"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/text"
)

// A Span is a range of bytes in the folded text.
type Span = text.Span

// A Kind sorts tokens.
type Kind uint8

// The kinds of token.
const (
	None          Kind = iota // what lies beyond the first or the last token
	Cards                     // one or more cards in a row, perhaps over several lines
	Typo                      // something that is nearly a card
	Seat                      // N, E, S or W, or a seat's name
	Number                    // digits
	Hash                      // #
	Prose                     // words on one line that are no part of an input
	InputHeading              // prose with a word for "input"
	OutputHeading             // prose with a word for "output"
	ExactDeals                // whole deals in the exact format, between two other such deals
	PrintedBoxes              // hands in boxes, as a program prints them
	PrintedList               // hands in lines such as "S: C3 C5 …"
)

// A Token is one unit of a text.
type Token struct {
	Span
	// Count is the number of cards of a Cards token, 1 for a Typo, and otherwise 0.
	Count int32
	// Value is that of a Number, at most [math.MaxInt32]. For ExactDeals it leads to [Text.Deals].
	Value int32
	Kind  Kind
	Seat  cards.Seat

	StartsLine bool
	// AmongWords is set if the token shares its line with prose.
	AmongWords bool
	// MayBeWord is set for cards that spell something like a word, as "hack" does, or
	// that are part of a sentence. They are input only where a count or a deck needs them.
	MayBeWord bool

	isSplit bool // the token is one card, with a gap between its suit and its rank
}

// IsCardLike reports whether the token is cards, or was probably meant as a card.
func (t Token) IsCardLike() bool { return t.Count > 0 }

// IsSureCards reports whether the token is cards that are neither a word nor part of a sentence.
func (t Token) IsSureCards() bool { return t.Kind == Cards && !t.MayBeWord }

// IsHeading reports whether the token heads an input or an output.
func (t Token) IsHeading() bool { return t.Kind == InputHeading || t.Kind == OutputHeading }

// IsProse reports whether the token is words, a heading included.
func (t Token) IsProse() bool { return t.Kind == Prose || t.IsHeading() }

// IsPrinted reports whether the token is a program's output.
func (t Token) IsPrinted() bool { return t.Kind == PrintedBoxes || t.Kind == PrintedList }

// IsRank reports whether the token is a number from 2 to 10, and so may be a
// card that has lost its suit.
func (t Token) IsRank() bool { return t.Kind == Number && 2 <= t.Value && t.Value <= 10 }

// IsCardSized reports whether the token is short enough to be a mistyped card.
func (t Token) IsCardSized() bool { return t.End-t.Start <= cardSize+1 }

// IsOneLetter reports whether the token is a single letter or digit.
func (t Token) IsOneLetter() bool { return t.End-t.Start == 1 }

// Touches reports whether nothing stands between the token and the next.
func (t Token) Touches(next Token) bool { return t.Kind != None && t.End == next.Start }

// Tokens are tokens in a row.
type Tokens []Token

// At returns the token at an index, or one of kind None if there is none.
func (ts Tokens) At(i int) Token {
	if i < 0 || i >= len(ts) {
		return Token{}
	}
	return ts[i]
}

// Last returns the last token, or one of kind None.
func (ts Tokens) Last() Token { return ts.At(len(ts) - 1) }

// Span returns the span of all the tokens.
func (ts Tokens) Span() Span { return Span{Start: ts.At(0).Start, End: ts.Last().End} }

// Has reports whether one of the tokens is of one of the kinds.
func (ts Tokens) Has(kinds ...Kind) bool {
	return slices.ContainsFunc(ts, func(t Token) bool { return slices.Contains(kinds, t.Kind) })
}

// Count returns the number of cards and typos in the tokens.
func (ts Tokens) Count() (count int) {
	for _, t := range ts {
		count += int(t.Count)
	}
	return count
}

// EndsLine reports whether the token at an index is the last on its line.
func (ts Tokens) EndsLine(i int) bool { return i+1 >= len(ts) || ts[i+1].StartsLine }

// IsAlone reports whether the token at an index has its line to itself.
func (ts Tokens) IsAlone(i int) bool { return ts.At(i).StartsLine && ts.EndsLine(i) }

// maxLookaround is the most tokens that the following methods return. It keeps a
// parser's work linear, though it looks around at every token.
const maxLookaround = 2 * cards.DeckSize

// CardsAhead counts the cards and typos in a row that the tokens start with.
func (ts Tokens) CardsAhead() int { return ts.Leading(Token.IsCardLike).Count() }

// FirstLines returns the tokens before the start of line n+1. Tokens that
// continue a line come on top, so FirstLines(0) is the rest of that line.
func (ts Tokens) FirstLines(n int) Tokens {
	ts = ts[:min(len(ts), maxLookaround)]
	for i, t := range ts {
		if t.StartsLine {
			n--
		}
		if n < 0 {
			return ts[:i]
		}
	}
	return ts
}

// LastLines returns the tokens of the last n lines.
func (ts Tokens) LastLines(n int) Tokens {
	ts = ts[max(0, len(ts)-maxLookaround):]
	for i, t := range slices.Backward(ts) {
		if t.StartsLine {
			n--
		}
		if n == 0 {
			return ts[i:]
		}
	}
	return ts
}

// LineOf returns the tokens on the line of the one at an index.
func (ts Tokens) LineOf(i int) Tokens {
	before, after := ts[:i+1].LastLines(1), ts[i+1:].FirstLines(0)
	return ts[i+1-len(before) : i+1+len(after)]
}

// EndsInInputHeading reports whether the heading of an input ends the tokens,
// but for short lines such as a button's label or a code block's language.
func (ts Tokens) EndsInInputHeading() bool {
	const maxLines, maxLabelLength = 3, 16
	for _, t := range slices.Backward(ts.LastLines(maxLines)) {
		if t.Kind != Prose || t.End-t.Start > maxLabelLength {
			return t.Kind == InputHeading
		}
	}
	return false
}

// Leading returns the first tokens, for as long as they match.
func (ts Tokens) Leading(matches func(Token) bool) Tokens {
	end := 0
	for end < min(len(ts), maxLookaround) && matches(ts[end]) {
		end++
	}
	return ts[:end]
}
