package scan

import (
	"math"

	"cardtable/app/internal/cards"
)

// exactLine is the scanner's tuned path, for a line as the judges write it: a
// dealer's letter, or cards in capitals with nothing between them. BenchmarkScan
// shows what it saves, and TestTunedPathChangesNothing holds it to the general path.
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
	for ; len(letters) >= cardSize; letters = letters[cardSize:] {
		if !isExactCard[letters[0]][letters[1]] {
			return Token{}, false
		}
	}
	return Token{Span: line, Kind: Cards, Count: int32(count), perLine: uint8(count)}, len(letters) == 0
}

var isExactCard = func() (table *[256][256]bool) {
	table = new([256][256]bool)
	for card := range cards.Card(cards.DeckSize) {
		suit, rank := card.Letters()
		table[suit][rank] = true
	}
	return table
}()
