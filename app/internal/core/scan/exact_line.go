package scan

import (
	"bytes"
	"math"

	"cardtable/app/internal/core/cards"
)

// exactLine is the scanner's tuned path, for a line as the judges write it: a
// dealer's letter, or cards with nothing between them. It lets small letters pass, as
// whole files come in them. BenchmarkScan shows what it saves, and
// TestTunedPathChangesNothing holds it to the general path.
func exactLine(folded []byte, line Span) (_ Token, ok bool) {
	letters := folded[line.Start:line.End]
	if len(letters) == 1 {
		seat, ok := cards.ParseSeat(letters[0])
		return Token{Span: line, Kind: Seat, Seat: seat}, ok
	}
	count := len(letters) / cardSize
	if count == 0 || count > math.MaxUint8 || spellsWord(letters, count) {
		return Token{}, false
	}
	worst := inCapitals
	for i := 1; i < len(letters); i += cardSize {
		worst &= spellings[letters[i-1]][letters[i]]
	}
	token := Token{Span: line, Kind: Cards, Count: int32(count)}
	if worst == inCapitals {
		token.perLine = uint8(count)
	}
	return token, worst != noCard && len(letters)%cardSize == 0
}

// A spelling says how near two letters are to a card of the exact format. A
// better spelling's bits include a worse one's, so & gives the worse of two.
type spelling uint8

const (
	noCard         spelling = 0b00
	inSmallLetters spelling = 0b01
	inCapitals     spelling = 0b11
)

var spellings = func() (table *[256][256]spelling) {
	table = new([256][256]spelling)
	for card := range cards.Card(cards.DeckSize) {
		suit, rank := card.Letters()
		small := bytes.ToLower([]byte{suit, rank})
		table[small[0]][small[1]] = inSmallLetters
		table[suit][rank] = inCapitals
	}
	return table
}()
