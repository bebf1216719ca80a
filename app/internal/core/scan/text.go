package scan

import (
	"bytes"
	"iter"
	"slices"

	"cardtable/app/internal/core/cards"
)

// A Place is where one card stands, or should.
type Place struct {
	Span
	StartsLine bool
}

// Places yields the places of the cards of a Cards token. Any other token is one place.
func (t *Text) Places(token Token) iter.Seq[Place] {
	return func(yield func(Place) bool) {
		folded := t.Folded()
		place := Place{Span: token.Span, StartsLine: token.StartsLine}
		for left := max(1, token.Count); left > 0; left-- {
			place.End = token.End
			if left > 1 {
				place.End = place.Start + cardLength(folded[place.Start:])
			}
			if !yield(place) {
				return
			}
			next := skipGap(folded[:token.End], place.End)
			place.Start, place.StartsLine = next, slices.Contains(folded[place.End:next], '\n')
		}
	}
}

// AppendCards appends the cards of a token to dst, if it has any.
func (t *Text) AppendCards(dst []cards.Card, token Token) []cards.Card {
	letters := t.Letters(token)
	switch {
	case token.Kind != Cards:
		return dst
	case token.isSplit:
		return append(dst, cardOf(letters[0], letters[len(letters)-1]))
	}
	// No rank is also a suit, and the token holds only cards and gaps.
	start, offset := len(dst), 0
	dst = slices.Grow(dst, int(token.Count))[:start+int(token.Count)]
	for i := range dst[start:] {
		for !isSuit(letters[offset]) {
			offset++
		}
		dst[start+i] = cardOf(letters[offset], letters[offset+1])
		offset += cardSize
	}
	return dst
}

// Letters returns the folded text of a token.
func (t *Text) Letters(token Token) []byte { return t.Folded()[token.Start:token.End] }

// HasSmallLetter reports whether a token has a lower-case letter.
func (t *Text) HasSmallLetter(token Token) bool { return hasSmallLetter(t.Letters(token)) }

var (
	shortWord   = whole(`[!-~]{1,6}|` + eastAsian)
	lastNumber  = suffix(`(?:^|` + eastAsian + `|` + gap + `)\d+`)
	wordAndRank = whole(`(?:[A-Z]+ |` + eastAsian + `+) *` + rank)
	firstNumber = whole(`(\d+) *` + letter + `*`)
)

// MayBeMisspeltSeat reports whether a token is one word, and about as long as a seat's name.
func (t *Text) MayBeMisspeltSeat(token Token) bool { return shortWord.matches(t.Letters(token)) }

// EndsInColon reports whether a colon follows a token.
func (t *Text) EndsInColon(token Token) bool { return at(t.Folded(), token.End) == ':' }

// EndsInNumber reports whether a token is prose that ends in a number, as "Case 2" and 样例2 do.
func (t *Text) EndsInNumber(token Token) bool {
	return token.Kind == Prose && lastNumber.matches(tail(t.Letters(token)))
}

// MayBeMistypedCard reports whether a word has as many characters as a card, or
// fewer, and is no label such as "In:", "#3" or "2.".
func (t *Text) MayBeMistypedCard(word Token) bool {
	letters := t.Letters(word)
	if len(letters) > cardSize || word.Kind == Cards {
		return false
	}
	isLabel := letters[0] == '#' || isNumber(letters) || t.EndsInColon(word)
	return !isLabel && !isCodeLetter(t.Folded(), word.Span)
}

// IsWordAndRank reports whether prose is one word and a rank, as "heart 3" is.
func (t *Text) IsWordAndRank(prose Token) bool { return wordAndRank.matches(t.Letters(prose)) }

// LeadingNumber returns the number, if a token is a number and at most one word, as "4 Karten" and "4." are.
func (t *Text) LeadingNumber(token Token) (number Token, ok bool) {
	digits := firstNumber.find(t.Letters(token))
	span := Span{Start: token.Start, End: token.Start + len(digits)}
	return Token{Span: span, Kind: Number, Value: valueOf(digits)}, digits != nil
}

// Ellipsis returns the first row of dots in or after a token, or before it if it
// starts the text.
func (t *Text) Ellipsis(token Token) (dots Span, ok bool) {
	folded, start := t.Folded(), token.Start
	if token == t.Tokens[0] {
		start = 0
	}
	i := bytes.Index(folded[start:skipGap(folded, token.End)], []byte(".."))
	if i < 0 {
		return Span{}, false
	}
	return Span{Start: start + i, End: runEnd(folded, start+i)}, true
}

// runEnd returns the end of the run of equal bytes that starts at i.
func runEnd(folded []byte, i int) int {
	return skip(folded, i, func(b byte) bool { return b == folded[i] })
}
