package scan

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/text"
)

// CardLength is the length of a card in the exact format.
const CardLength = 2

// A class sorts the bytes of the folded text. A word is a run of bytes of one class.
type class uint8

const (
	gapClass    class = iota // white space and punctuation
	letterClass              // ASCII letters and digits, and suit symbols
	eastAsianClass
	hashClass
)

// A symbol is what one byte of the folded text can stand for.
type symbol struct {
	class          class
	isSuit, isRank bool
	// part is the card of this suit and the lowest rank, or of this rank and the
	// lowest suit. A card is the sum of its two parts.
	part cards.Card
}

var symbols = func() (table [256]symbol) {
	for i := range table {
		b := byte(i)
		table[b].class = classOf(b)
		if card, ok := cards.Parse(capital(b), cards.RankLetters[0]); ok {
			table[b].isSuit, table[b].part = true, card
		}
		if card, ok := cards.Parse(cards.SuitLetters[0], capital(b)); ok {
			table[b].isRank, table[b].part = true, card
		}
	}
	// Either digit of 10 stands for ten.
	table['1'].part, table['0'].part = table['T'].part, table['T'].part
	return table
}()

func classOf(b byte) class {
	switch {
	case b >= utf8.RuneSelf:
		return eastAsianClass
	case b == '#':
		return hashClass
	case isDigit(b), 'A' <= capital(b) && capital(b) <= 'Z':
		return letterClass
	case strings.IndexByte("?@$%^&", b) >= 0:
		return letterClass // these are more often a slip of the hand than a separator
	}
	return gapClass
}

// capital returns the capital of a small letter, the letter of a suit's symbol, or else b.
func capital(b byte) byte {
	switch {
	case isSmall(b):
		return b - 'a' + 'A'
	case isSuitSymbol(b):
		return cards.Suit(b - text.SuitMark).Letter()
	}
	return b
}

func isDigit(b byte) bool      { return '0' <= b && b <= '9' }
func isSmall(b byte) bool      { return 'a' <= b && b <= 'z' }
func isSuitSymbol(b byte) bool { return text.SuitMark <= b && b < text.SuitMark+cards.NumSuits }
func isSuit(b byte) bool       { return symbols[b].isSuit }
func isRank(b byte) bool       { return symbols[b].isRank }
func isGap(b byte) bool        { return symbols[b].class == gapClass }

func isNumber(letters []byte) bool       { return skip(letters, 0, isDigit) == len(letters) }
func hasSmallLetter(letters []byte) bool { return slices.ContainsFunc(letters, isSmall) }

// at returns folded[i], or a line end outside the text.
func at(folded []byte, i int) byte {
	if i < 0 || i >= len(folded) {
		return '\n'
	}
	return folded[i]
}

func isLetterAt(folded []byte, i int) bool { return symbols[at(folded, i)].class == letterClass }

// startsWith reports whether folded starts with a word that is given in capitals, in any case.
func startsWith(folded []byte, word string) bool {
	for i := range len(word) {
		if capital(at(folded, i)) != word[i] {
			return false
		}
	}
	return true
}

// skip returns the index of the first byte from i on that does not match.
func skip(folded []byte, i int, matches func(byte) bool) int {
	for i < len(folded) && matches(folded[i]) {
		i++
	}
	return i
}

// skipGap returns the start of the next word.
func skipGap(folded []byte, i int) int { return skip(folded, i, isGap) }

// skipGapOnLine returns the start of the next word, or the end of the line.
func skipGapOnLine(folded []byte, i int) int {
	return skip(folded, i, func(b byte) bool { return b != '\n' && isGap(b) })
}

func skipSpaces(folded []byte, i int) int {
	return skip(folded, i, func(b byte) bool { return b == ' ' })
}

// endsLine reports whether no word follows on the line from i on.
func endsLine(folded []byte, i int) bool { return at(folded, skipGapOnLine(folded, i)) == '\n' }

func lineEnd(folded []byte, i int) int {
	if n := bytes.IndexByte(folded[i:], '\n'); n >= 0 {
		return i + n
	}
	return len(folded)
}

// rankLength returns the length of the rank that folded starts with, or 0.
func rankLength(folded []byte) int {
	switch {
	case isRank(at(folded, 0)):
		return 1
	case startsWith(folded, "10"):
		return len("10")
	}
	return 0
}

// cardLength returns the length of the card that folded starts with, or 0.
func cardLength(folded []byte) int {
	if len(folded) < CardLength || !isSuit(folded[0]) {
		return 0
	}
	if rank := rankLength(folded[1:]); rank > 0 {
		return 1 + rank
	}
	return 0
}

// reversedLength is like cardLength, for a card that has its rank first.
func reversedLength(folded []byte) int {
	if rank := rankLength(folded); rank > 0 && isSuit(at(folded, rank)) {
		return rank + 1
	}
	return 0
}

// cardOf returns the card of a suit and a rank.
func cardOf(suit, rank byte) cards.Card { return symbols[suit].part + symbols[rank].part }

// seatNames has the longer of two names first.
var seatNames = [cards.NumSeats][]string{
	cards.North: {"NORTH", "北家", "北方", "北", "N"},
	cards.East:  {"EAST", "东家", "东方", "东", "東", "E"},
	cards.South: {"SOUTH", "南家", "南方", "南", "S"},
	cards.West:  {"WEST", "西家", "西方", "西", "W"},
}

// seatAt returns the seat that folded starts with, and its length, or 0.
func seatAt(folded []byte) (_ cards.Seat, length int) {
	if isSuitSymbol(folded[0]) {
		return 0, 0
	}
	first := capital(folded[0])
	for seat, names := range &seatNames {
		for _, name := range names {
			if name[0] == first && startsWith(folded, name) {
				return cards.Seat(seat), len(name)
			}
		}
	}
	return 0, 0
}
