package scan

import (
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
	if token.Kind != Cards {
		return dst
	}
	for place := range t.Places(token) {
		dst = append(dst, cardOf(t.Folded()[place.Start], t.Folded()[place.End-1]))
	}
	return dst
}

// Letters returns the folded text of a token.
func (t *Text) Letters(token Token) []byte { return t.Folded()[token.Start:token.End] }

var (
	shortWord  = whole(`[!-~]{1,6}|` + eastAsian)
	lastNumber = suffix(`(?:^|` + eastAsian + `|` + gap + `)\d+`)
)

// MayBeMisspeltSeat reports whether a token is one word, and about as long as a seat's name.
func (t *Text) MayBeMisspeltSeat(token Token) bool { return shortWord.matches(t.Letters(token)) }

// EndsInNumber reports whether a token is prose that ends in a number, as "Case 2" and 样例2 do.
func (t *Text) EndsInNumber(token Token) bool {
	return token.Kind == Prose && lastNumber.matches(tail(t.Letters(token)))
}
