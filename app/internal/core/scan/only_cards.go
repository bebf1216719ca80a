package scan

import (
	"bytes"
	"cmp"
	"slices"
)

// plainHeading is the heading of an input with no word that might be a card, as
// "Sample Input #2" and 输入样例 are.
var plainHeading = whole(`[# ]*(?:(?:SAMPLE|EXAMPLE|DATA|[样樣示]例|例子|数据|` + inputWords + `)[ #]*\d? *)+`)

// FirstBesidesCards returns the first thing that keeps the text from being only
// cards, in one letter case, under at most one input heading. If there is no such
// thing, the token is of kind None.
func (t *Text) FirstBesidesCards() Token { return t.firstBesidesCards() }

func (t *Text) findBesidesCards() Token {
	tokens := t.Tokens
	heading := tokens.Leading(func(t Token) bool { return t.IsProse() || t.Kind == Hash })
	if heading.Has(InputHeading) && plainHeading.matches(t.Letters(Token{Span: heading.Span()})) {
		tokens = tokens[len(heading):]
	}
	i := slices.IndexFunc(tokens, func(t Token) bool { return !t.IsSureCards() })
	other := tokens.At(i)
	if other.MayBeWord && other.AmongWords && !tokens.EndsLine(i) {
		other = tokens[i+1] // in "DQ is wrong", the words are the other thing
	}
	before := t.Folded()
	if other.Kind != None {
		before = before[:other.Start]
	}
	// Dots are no token, but may stand for cards that were left out.
	dots := bytes.Index(before, []byte(".."))
	if dots >= 0 {
		before, other = before[:dots], Token{Span: Span{Start: dots, End: runEnd(before, dots)}, Kind: Prose}
	}
	return cmp.Or(t.findUnclearCard(tokens, len(before)), other)
}

// findUnclearCard returns the first card before an offset that breaks the letter
// case, or a range such as "DA-DK", which may stand for the cards between its ends.
func (t *Text) findUnclearCard(tokens Tokens, end int) Token {
	folded := t.Folded()
	var last Span
	var hasSmall, hasCapital bool
	for _, token := range tokens {
		for place := range t.Places(token) {
			if place.End > end || !t.ReportProgress(place.Start) {
				return Token{}
			}
			letters := folded[place.Start:place.End]
			continuesSuit := !place.StartsLine && last.End > 0 && letters[0] == folded[last.Start]
			if continuesSuit && bytes.ContainsAny(folded[last.End:place.Start], "-~") {
				return Token{Span: Span{Start: last.Start, End: place.End}, Kind: Prose}
			}
			last = place.Span
			hasSmall, hasCapital = hasSmall || hasSmallLetter(letters), hasCapital || slices.ContainsFunc(letters, isCapital)
			if hasSmall && hasCapital {
				return Token{Span: place.Span, Kind: Prose}
			}
		}
	}
	return Token{}
}
