package paste

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/text"
)

// A class sorts the bytes of the folded text.
type class uint8

const (
	classGap    class = iota // stands between words
	classLetter              // of an ASCII word, which may be cards
	classHan                 // of an East Asian word
	classHash                // '#'
)

var classes = func() (table [256]class) {
	for b := range table {
		switch b := byte(b); {
		case b >= utf8.RuneSelf:
			table[b] = classHan
		case b == '#':
			table[b] = classHash
		case isDigit(b), isLetter(b), isSuitMark(b):
			table[b] = classLetter
		}
	}
	// These stand for something unknown more often than they separate.
	for _, b := range []byte("?@$%^&") {
		table[b] = classLetter
	}
	return table
}()

// plainLetters maps lower case to upper case, and the marks of suits to letters.
var plainLetters = func() (table [256]byte) {
	for b := range table {
		switch b := byte(b); {
		case isLower(b):
			table[b] = b - 'a' + 'A'
		case isSuitMark(b):
			table[b] = cards.Suit(b - text.SuitMark).Letter()
		default:
			table[b] = b
		}
	}
	return table
}()

func isDigit(b byte) bool    { return '0' <= b && b <= '9' }
func isLower(b byte) bool    { return 'a' <= b && b <= 'z' }
func isLetter(b byte) bool   { return isLower(b) || 'A' <= b && b <= 'Z' }
func isSuitMark(b byte) bool { return b-text.SuitMark < cards.NumSuits }

var suits, ranks = among(cards.SuitLetters), among(cards.RankLetters)

func among(letters string) (table [256]bool) {
	for b := range table {
		table[b] = strings.IndexByte(letters, plainLetters[b]) >= 0
	}
	return table
}

func isSuit(b byte) bool { return suits[b] }
func isRank(b byte) bool { return ranks[b] }

// at returns folded[i], or a line end outside the text.
func at(folded []byte, i int) byte {
	if i < 0 || i >= len(folded) {
		return '\n'
	}
	return folded[i]
}

// hasWord reports whether folded starts with the upper-case word, in any case.
func hasWord(folded []byte, word string) bool {
	if len(folded) < len(word) {
		return false
	}
	for i := range len(word) {
		if plainLetters[folded[i]] != word[i] {
			return false
		}
	}
	return true
}

// rankWidth returns the length of the rank that folded starts with, or 0.
func rankWidth(folded []byte) int {
	switch {
	case isRank(at(folded, 0)):
		return 1
	case hasWord(folded, "10"):
		return 2
	}
	return 0
}

// cardWidth returns the length of the card that folded starts with, or 0.
func cardWidth(folded []byte) int {
	if len(folded) < 2 || !isSuit(folded[0]) {
		return 0
	}
	if width := rankWidth(folded[1:]); width > 0 {
		return 1 + width
	}
	return 0
}

// skipGap returns the index of the first word at or after i.
func skipGap(folded []byte, i int) int {
	for i < len(folded) && classes[folded[i]] == classGap {
		i++
	}
	return i
}

func skipSpaces(folded []byte, i int) int {
	for at(folded, i) == ' ' {
		i++
	}
	return i
}

// endsLine reports whether no word follows on the line from i on.
func endsLine(folded []byte, i int) bool {
	for at(folded, i) != '\n' && classes[folded[i]] == classGap {
		i++
	}
	return at(folded, i) == '\n'
}

func endOfLine(folded []byte, i int) int {
	if n := bytes.IndexByte(folded[i:], '\n'); n >= 0 {
		return i + n
	}
	return len(folded)
}

// runEnd returns the end of the run of equal bytes that starts at i.
func runEnd(folded []byte, i int) int {
	for b := folded[i]; i < len(folded) && folded[i] == b; {
		i++
	}
	return i
}

// skipDigits returns the index of the first byte from i on that is no digit.
func skipDigits(folded []byte, i int) int {
	for i < len(folded) && isDigit(folded[i]) {
		i++
	}
	return i
}

// wordEnd returns the end of the word that starts at i.
func wordEnd(folded []byte, i int) int {
	for start := i; i < len(folded) && classes[folded[i]] == classes[folded[start]]; {
		i++
	}
	return i
}

var seatNames = [cards.NumSeats][]string{
	cards.North: {"NORTH", "北家", "北方", "北"},
	cards.East:  {"EAST", "东家", "东方", "东", "東"},
	cards.South: {"SOUTH", "南家", "南方", "南"},
	cards.West:  {"WEST", "西家", "西方", "西"},
}

// seatName returns the spelt-out seat that folded starts with, and its length.
func seatName(folded []byte) (seat cards.Seat, width int) {
	if len(folded) < len("北") || classes[folded[1]] == classGap {
		return 0, 0
	}
	for seat, names := range &seatNames {
		for _, name := range names {
			if hasWord(folded, name) {
				return cards.Seat(seat), len(name)
			}
		}
	}
	return 0, 0
}

func isSeat(b byte) bool {
	b = plainLetters[b]
	return b == 'N' || b == 'E' || b == 'S' || b == 'W'
}
