package deal

import (
	"cardtable/app/internal/cards"
	"cardtable/app/internal/paste"
)

// An outlook describes the cards ahead, up to a little more than a deck.
type outlook struct {
	places int // cards, damaged ones too
	// longestWord is the most cards with nothing between them, and firstLine the
	// number on the line of the first.
	longestWord, firstLine int
	// isClosed is set if a # or the next dealer follows them.
	isClosed bool
}

// look reads ahead, past a few words, until the next seat or #.
func look(tokens paste.Tokens) (o outlook) {
	word, strays, onFirstLine := 0, 0, true
	for o.places <= cards.DeckSize+cards.HandSize && strays <= maxStrayLines {
		token := tokens.Next()
		switch {
		case token.Kind == paste.End, token.Heading != paste.NoHeading:
			return o
		case token.Kind == paste.Hash, token.Kind == paste.Seat && !(token.Glued() && o.places%cards.DeckSize != 0):
			o.isClosed = strays == 0 && (token.Kind == paste.Hash || o.places%cards.DeckSize == 0 || o.longestWord > 1)
			return o
		case !token.FillsPlace() && !token.Glued():
			strays++
			continue
		}
		if word++; !token.Glued() {
			word = 1
		}
		if onFirstLine = onFirstLine && (o.places == 0 || !token.StartsLine); onFirstLine {
			o.firstLine++
		}
		o.places, o.longestWord, strays = o.places+1, max(o.longestWord, word), 0
	}
	return o
}

// looksDealt tells a deal that has lost its dealer from a mere list of cards.
func (o outlook) looksDealt() bool {
	return o.places >= cardsPerLine && (o.isClosed || o.longestWord >= cardsPerLine || o.firstLine == cardsPerLine && o.places > cardsPerLine)
}
