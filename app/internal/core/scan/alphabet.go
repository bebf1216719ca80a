package scan

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/text"
)

// cardSize is the length of a card in the exact format.
const cardSize = 2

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
	table['0'].part = table['T'].part // a rank is known by its last character, as 10 is by its 0
	return table
}()

func classOf(b byte) class {
	switch {
	case b >= utf8.RuneSelf:
		return eastAsianClass
	case b == '#':
		return hashClass
	case isDigit(b), isCapital(capital(b)):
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
func isCapital(b byte) bool    { return 'A' <= b && b <= 'Z' }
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

// skip returns the index of the first byte from i on that does not match.
func skip(folded []byte, i int, matches func(byte) bool) int {
	for i < len(folded) && matches(folded[i]) {
		i++
	}
	return i
}

// skipGap returns the start of the next word.
func skipGap(folded []byte, i int) int { return skip(folded, i, isGap) }

// endsLine reports whether no word follows on the line from i on.
func endsLine(folded []byte, i int) bool {
	return at(folded, skip(folded, i, func(b byte) bool { return b != '\n' && isGap(b) })) == '\n'
}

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
	case bytes.HasPrefix(folded, []byte("10")):
		return len("10")
	}
	return 0
}

// cardLength returns the length of the card that folded starts with, or 0.
func cardLength(folded []byte) int {
	if !isSuit(at(folded, 0)) || rankLength(folded[1:]) == 0 {
		return 0
	}
	return 1 + rankLength(folded[1:])
}

// cardOf returns the card of a suit and a rank.
func cardOf(suit, rank byte) cards.Card { return symbols[suit].part + symbols[rank].part }

// cardsIn returns how many cards there are among the letters of a word, and their total length.
func cardsIn(word []byte) (count, length int) {
	for len(word) > 0 {
		n := cardLength(word)
		if n > 0 {
			count++
			length += n
		}
		word = word[max(1, n):]
	}
	return count, length
}

var seatNames = map[string]cards.Seat{
	"N": cards.North, "NORTH": cards.North, "北": cards.North, "北家": cards.North, "北方": cards.North,
	"E": cards.East, "EAST": cards.East, "东": cards.East, "东家": cards.East, "东方": cards.East, "東": cards.East,
	"S": cards.South, "SOUTH": cards.South, "南": cards.South, "南家": cards.South, "南方": cards.South,
	"W": cards.West, "WEST": cards.West, "西": cards.West, "西家": cards.West, "西方": cards.West,
}

const maxSeatName = len("北家")

func parseSeat(word []byte) (cards.Seat, bool) {
	if len(word) > maxSeatName {
		return 0, false
	}
	seat, ok := seatNames[strings.ToUpper(string(word))]
	return seat, ok
}
