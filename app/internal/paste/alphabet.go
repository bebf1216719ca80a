package paste

import (
	"unicode/utf8"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/text"
)

// The folded text is printable ASCII, '\n', East Asian letters in UTF-8, and
// these markers. Folding removes every control character, so users cannot
// forge them.
const (
	// markSuit plus a [cards.Suit] is that suit's symbol or Chinese name.
	markSuit = text.SuitMark

	markLabel         byte = 0x10 + iota // a copy button's text and the like
	markLineNumber                       // a line number
	markText                             // prose
	markMention                          // prose that names a card
	markInput                            // a heading such as "Input"
	markSampleInput                      // a heading such as "Sample Input"
	markOutput                           // a heading such as "Sample Output"
	markPrintedAnswer                    // a piece of a deal puzzle's output
)

// A class sorts the bytes of the folded text.
type class uint8

const (
	classGap    class = iota // stands between words
	classLetter              // of an ASCII word, which may be cards
	classHan                 // of an East Asian word
	classHash                // '#'
	classMask                // a marker that becomes a token
)

var classes = func() (table [256]class) {
	for b := range table {
		switch b := byte(b); {
		case b >= utf8.RuneSelf:
			table[b] = classHan
		case b == '#':
			table[b] = classHash
		case b >= markText && b <= markPrintedAnswer:
			table[b] = classMask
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

// plainLetters maps lower case to upper case, and suit markers to letters.
var plainLetters = func() (table [256]byte) {
	for b := range table {
		switch b := byte(b); {
		case isLower(b):
			table[b] = b - 'a' + 'A'
		case isSuitMark(b):
			table[b] = cards.Suit(b - markSuit).Letter()
		default:
			table[b] = b
		}
	}
	return table
}()

func isDigit(b byte) bool    { return '0' <= b && b <= '9' }
func isLower(b byte) bool    { return 'a' <= b && b <= 'z' }
func isLetter(b byte) bool   { return isLower(b) || 'A' <= b && b <= 'Z' }
func isSuitMark(b byte) bool { return b-markSuit < cards.NumSuits }

func isSuit(b byte) bool {
	_, ok := cards.Parse(plainLetters[b], 'A')
	return ok
}

func isRank(b byte) bool {
	_, ok := cards.Parse('S', plainLetters[b])
	return ok
}

// at returns text[i], or a line end outside the text.
func at(text []byte, i int) byte {
	if i < 0 || i >= len(text) {
		return '\n'
	}
	return text[i]
}

// hasWord reports whether text starts with the upper-case word, in any case.
func hasWord(text []byte, word string) bool {
	if len(text) < len(word) {
		return false
	}
	for i := range len(word) {
		if plainLetters[text[i]] != word[i] {
			return false
		}
	}
	return true
}

// rankWidth returns the length of the rank that text starts with, or 0.
func rankWidth(text []byte) int {
	switch {
	case isRank(at(text, 0)):
		return 1
	case hasWord(text, "10"):
		return 2
	}
	return 0
}

// cardWidth returns the length of the card that text starts with, or 0.
func cardWidth(text []byte) int {
	if len(text) < 2 || !isSuit(text[0]) {
		return 0
	}
	if width := rankWidth(text[1:]); width > 0 {
		return 1 + width
	}
	return 0
}

// skipGap returns the index of the first word at or after i.
func skipGap(text []byte, i int) int {
	for i < len(text) && classes[text[i]] == classGap {
		i++
	}
	return i
}

// skipDigits returns the index of the first byte from i on that is no digit.
func skipDigits(text []byte, i int) int {
	for i < len(text) && isDigit(text[i]) {
		i++
	}
	return i
}

// wordEnd returns the end of the word that starts at i.
func wordEnd(text []byte, i int) int {
	for start := i; i < len(text) && classes[text[i]] == classes[text[start]]; {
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

// seatName returns the spelt-out seat that text starts with, and its length.
func seatName(text []byte) (seat cards.Seat, width int) {
	if len(text) < len("北") || classes[text[1]] == classGap {
		return 0, 0
	}
	for seat, names := range &seatNames {
		for _, name := range names {
			if hasWord(text, name) {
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
