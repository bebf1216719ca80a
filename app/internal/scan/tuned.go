package scan

import "cardtable/app/internal/cards"

// plainLine is the scanner's tuned path, for a line that is one dealer's letter,
// or cards of two letters each and nothing else. Nearly every line of a large
// input is. BenchmarkScan shows what it saves, and TestTunedPathChangesNothing
// holds it to the general path.
func plainLine(folded []byte, line Span) (_ Token, ok bool) {
	letters := folded[line.Start:line.End]
	if len(letters) == 1 {
		seat, ok := cards.ParseSeat(letters[0])
		return Token{Span: line, Kind: Seat, Seat: seat}, ok
	}
	count := len(letters) / CardLength
	mayBeWord := 1 < count && count <= maxCardsInWord
	if count == 0 || count > maxPerLine || mayBeWord {
		return Token{}, false
	}
	var found letterFlags
	for ; len(letters) >= CardLength; letters = letters[CardLength:] {
		found |= asSuit[letters[0]] | asRank[letters[1]]
	}
	token := Token{Span: line, Kind: Cards, Count: int32(count), perLine: uint8(count), hasSmall: found&smallLetter != 0}
	return token, found&wrongLetter == 0 && len(letters) == 0
}

const maxPerLine = 255 // what a token's perLine can hold

type letterFlags uint8

const (
	wrongLetter letterFlags = 1 << iota
	smallLetter
)

var asSuit, asRank = flagsFor(isSuit), flagsFor(isRank)

func flagsFor(fits func(byte) bool) (table [256]letterFlags) {
	for i := range table {
		switch b := byte(i); {
		case !fits(b) || isSuitSymbol(b):
			table[b] = wrongLetter
		case isSmall(b):
			table[b] = smallLetter
		}
	}
	return table
}
