package deal

// This file finds where a deal starts and ends. That is hard only next to a
// damaged deal, where an S may be a dealer or a spade, and a word a dealer or a heading.

import (
	"slices"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/scan"
)

const (
	// A run of this many cards is taken for a deck, though a damaged one.
	mostOfADeck = 40
	// maxStrayLines is room for a heading, a button and a dealer, or for a
	// page's footer. More lines without cards end an input.
	maxStrayLines = 4
)

// endsInput reports whether no further deal may follow a token.
func endsInput(t scan.Token) bool {
	isTerminator := t.Kind == scan.Hash && !startsHeading(t)
	return isTerminator || t.Kind == scan.OutputHeading || t.IsPrinted()
}

// startsHeading reports whether a # may start a heading in Markdown.
func startsHeading(hash scan.Token) bool { return hash.StartsLine && hash.AmongWords }

// nextDeal cuts the next deal's lead off the tokens that follow a deck. If the
// input ends there, it returns the tokens as they are.
func nextDeal(text *scan.Text, tokens scan.Tokens) (lead, rest scan.Tokens, ok bool) {
	at := withFirstCard(tokens, leadLength(tokens, 0))
	lead, rest = tokens[:at], tokens[at:]
	maxLines := maxStrayLines
	if lead.Has(scan.Hash) {
		maxLines-- // after what may be the closing #, the deal must follow closely
	}
	isNear := len(rest) > 0 && len(lead.FirstLines(maxLines)) == len(lead)
	if isNear && !slices.ContainsFunc(lead, endsInput) {
		if lead.Last().Kind == scan.Seat || startsInput(text, lead, rest) {
			return lead, rest, true
		}
	}
	if first := tokens.At(0); first.Kind == scan.Seat && !first.AmongWords && tokens.EndsLine(0) {
		return tokens[:1], tokens[1:], true // a dealer whose cards are missing
	}
	return nil, tokens, false
}

// leadLength returns how many tokens, from an index on, stand before a deck's first card.
func leadLength(tokens scan.Tokens, from int) int {
	near := tokens[from:].FirstLines(maxStrayLines + 1)
	for i, t := range near {
		isSure := t.IsSureCards() || t.Touches(near.At(i+1))
		if t.IsCardLike() && (isSure || tokens.At(from+i-1).Kind == scan.Seat) {
			return i
		}
	}
	return len(near)
}

// withFirstCard moves the start of a deck back over a first card that has lost a
// letter, and so looks like a number or a second dealer.
func withFirstCard(tokens scan.Tokens, at int) int {
	stub := tokens.At(at - 1)
	couldBeCard := stub.StartsLine && (stub.Kind == scan.Number || stub.Kind == scan.Seat)
	if !couldBeCard || !stub.Touches(tokens.At(at)) {
		return at
	}
	ahead := tokens[at:].CardsAhead()
	isCount := int(stub.Value) == ahead
	if tokens.At(at-2).Kind == scan.Seat && ahead < cards.DeckSize && !isCount {
		return at - 1
	}
	return at
}

// startsInput reports whether the cards after a lead are a deal, and not a mere list of cards.
func startsInput(text *scan.Text, lead, rest scan.Tokens) bool {
	last, hasDealer := lead.Last(), dealerIn(text, lead).Kind == scan.Seat
	// Without a dealer, only the cards up to the first word or number are judged.
	near := rest.Leading(func(t scan.Token) bool { return hasDealer || !isStray(t) })
	deck := near[:deckLength(near)]
	count, next := deck.Count(), rest.At(len(deck))
	switch {
	case count == 0:
		return false
	case last.Kind == scan.Seat:
		// Below a count, a lone S is a card that has lost its rank.
		above := lead.At(len(lead) - 2)
		isCounted := above.Kind == scan.Number && int(above.Value) == count+1 && !touchesMostly(text, deck)
		return !isCounted && (last.StartsLine || count >= cards.HandSize)
	case last.Kind == scan.Number && !(last.AmongWords && deck[0].StartsLine):
		// The number may be the count of a list. One in a sentence above the cards
		// is too weak a sign: statements say "a deck has 52 cards".
		isCount := int(last.Value) == deck.CardsAhead() || !hasDealer && !closesDeck(next, count)
		return !isCount && looksDealt(text, deck, next)
	case hasDealer && last.Kind != scan.Number && count >= mostOfADeck:
		// Words stand between the seat and the cards, so one card a line is rather a list.
		return lineLength(placesOf(text, deck), 0) > 1 || looksDealt(text, deck, next)
	}
	return looksDealt(text, deck, next)
}

// looksDealt reports whether cards are laid out as a deal's: there are 26 or
// more, and they end in # or the next dealer, touch one another, or stand 26 to a line.
func looksDealt(text *scan.Text, deck scan.Tokens, next scan.Token) bool {
	count := deck.Count()
	if count < cardsPerLine {
		return false
	}
	hasDealtLines := count > cardsPerLine && lineLength(placesOf(text, deck), 0) == cardsPerLine
	return hasDealtLines || closesDeck(next, count) || touchesMostly(text, deck)
}

// closesDeck reports whether the token after so many cards is # or the next dealer.
func closesDeck(next scan.Token, count int) bool {
	return next.Kind == scan.Hash || next.Kind == scan.Seat && count%cards.DeckSize == 0
}

// touchesMostly reports whether most of the cards have nothing between them.
func touchesMostly(text *scan.Text, deck scan.Tokens) bool {
	places, touching := placesOf(text, deck), 0
	for i := 1; i < len(places); i++ {
		if places[i-1].End == places[i].Start {
			touching++
		}
	}
	return 2*touching > len(places)
}

// dealerIn returns what stands in the dealer's place in a lead: the last seat
// since a heading, or else a short word just above the cards, or a token of kind None.
func dealerIn(text *scan.Text, lead scan.Tokens) scan.Token {
	for i, token := range slices.Backward(lead) {
		next := lead.At(i + 1)
		namesCount := token.Seat == cards.North && next.Kind == scan.Number && !next.StartsLine // as in "n = 52"
		if token.Kind == scan.Seat && !namesCount {
			return token
		}
		if token.IsHeading() {
			break
		}
	}
	last := lead.Last()
	isShortWord := last.StartsLine && text.MayBeMisspeltSeat(last)
	if isShortWord && !last.IsHeading() && last.Kind != scan.Hash {
		return last
	}
	return scan.Token{}
}

// deckLength returns how many of the tokens make the deck that they start with.
func deckLength(tokens scan.Tokens) (length int) {
	filled := 0
	for i, token := range tokens {
		strays := tokens[length:i]
		if len(strays.FirstLines(maxStrayLines)) < len(strays) {
			break
		}
		if isStray(token) && !isTouchingNumber(tokens, i) {
			continue
		}
		if !continuesDeck(cards.DeckSize-filled, strays, tokens[i:]) {
			break
		}
		filled += max(1, int(token.Count))
		length = i + 1
	}
	return length
}

// isStray reports whether a token may be left out of a deck that is whole without it.
func isStray(t scan.Token) bool {
	isHeadingMark := t.Kind == scan.Hash && startsHeading(t)
	return t.Kind == scan.Prose || t.Kind == scan.Number || isHeadingMark
}

// isTouchingNumber reports whether the token at an index is digits that touch a card, and so a typo.
func isTouchingNumber(tokens scan.Tokens, i int) bool {
	touchesCard := func(a, b scan.Token) bool { return a.Touches(b) && a.Count+b.Count > 0 }
	t := tokens[i]
	return t.Kind == scan.Number && (touchesCard(tokens.At(i-1), t) || touchesCard(t, tokens.At(i+1)))
}

// continuesDeck reports whether the first of rest, after some strays, belongs to
// a deck that has room for so many more cards.
func continuesDeck(room int, strays, rest scan.Tokens) bool {
	next := rest[0]
	switch {
	case next.Kind == scan.Seat:
		// It is a typo if it and the cards after it fit in, and otherwise the next dealer.
		couldBeTypo := next.Seat == cards.South && !next.AmongWords || next.Touches(rest.At(1))
		return couldBeTypo && rest[1:].CardsAhead() < room
	case next.Count == 0 && next.Kind != scan.Number:
		return false
	case startsNewDeck(room, strays, rest):
		return false
	case room > 0:
		return true
	case len(strays) > 0:
		return false
	case next.StartsLine:
		return next.IsSureCards() && !next.AmongWords // one more line of cards makes a full deck too long
	}
	return true
}

// startsNewDeck reports whether a word or a typo, which may be a dealer, stands
// before most of a deck that has no room in this one.
func startsNewDeck(room int, strays, rest scan.Tokens) bool {
	if rest[0].Kind == scan.Typo && !rest[0].Touches(rest.At(1)) {
		rest = rest[1:]
	} else if len(strays) == 0 {
		return false
	}
	ahead := rest.CardsAhead()
	return ahead >= mostOfADeck && ahead > room && room < cards.DeckSize
}
