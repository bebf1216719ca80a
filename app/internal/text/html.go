package text

import (
	"bytes"
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"cardtable/app/internal/cards"
)

// Only what turns up round a sample is known. The html package's whole table
// of entities would be a large part of the page's download.
var (
	htmlEntities = map[string]rune{
		"nbsp": ' ', "ensp": ' ', "emsp": ' ', "thinsp": ' ', "numsp": ' ', "hairsp": ' ',
		"zwj": '\u200D', "zwnj": '\u200C', "shy": '\u00AD',
		"lt": '<', "gt": '>', "quot": '"', "apos": '\'',
		"clubs": '♣', "diams": '♦', "hearts": '♥', "spades": '♠',
	}
	// All other tags end a line.
	inlineTags = []string{"a", "b", "code", "em", "font", "i", "span", "strong", "u"}
)

// htmlAt returns the character meant by the entity or tag that starts text,
// and its length, which is 0 if there is none.
func htmlAt(text []byte) (r rune, width int) {
	if text[0] == '&' {
		return htmlEntity(text)
	}
	return htmlTag(text)
}

func htmlEntity(text []byte) (r rune, width int) {
	const longest = len("&#x10FFFF;")
	name, _, found := bytes.Cut(text[1:min(len(text), longest)], []byte(";"))
	if !found {
		return 0, 0
	}
	width = len(name) + len("&;")
	name = bytes.ToLower(name)
	if r, ok := htmlEntities[string(name)]; ok {
		return r, width
	}
	digits, numeric := bytes.CutPrefix(name, []byte("#"))
	base := 10
	if hex, ok := bytes.CutPrefix(digits, []byte("x")); ok {
		digits, base = hex, 16
	}
	code, err := strconv.ParseUint(string(digits), base, 21)
	if !numeric || err != nil {
		return 0, 0
	}
	return rune(code), width
}

func htmlTag(text []byte) (r rune, width int) {
	const longest = 256
	text = text[:min(len(text), longest)]
	rest, closes := bytes.CutPrefix(text[1:], []byte("/"))
	isLetter := func(r rune) bool { return r|0x20 >= 'a' && r|0x20 <= 'z' }
	end := bytes.IndexFunc(rest, func(r rune) bool { return !isLetter(r) && (r < '0' || r > '9') })
	if end <= 0 || !isLetter(rune(rest[0])) {
		return 0, 0
	}
	name := rest[:end]
	attributes, after, closed := bytes.Cut(rest[end:], []byte(">"))
	isBare := len(bytes.Trim(attributes, " /")) == 0
	switch {
	case !closed, bytes.ContainsAny(attributes, "<\r\n"), !isBare && !bytes.Contains(attributes, []byte("=")):
		return 0, 0
	case isBare && !closes && mayBeInput(name) && !opensElement(name, after):
		return 0, 0
	case slices.ContainsFunc(inlineTags, func(tag string) bool { return bytes.EqualFold(name, []byte(tag)) }):
		return ' ', len(text) - len(after)
	}
	return '\n', len(text) - len(after)
}

// mayBeInput reports whether a tag's name may be a dealer or cards in angle
// brackets, as <h3> may be the three of hearts.
func mayBeInput(name []byte) bool {
	const toUpper = 0x20
	if _, isSeat := cards.ParseSeat(name[0] &^ toUpper); len(name) == 1 {
		return isSeat
	}
	rank := name[1]
	if rank >= 'a' {
		rank &^= toUpper
	}
	_, isCard := cards.Parse(name[0]&^toUpper, rank)
	return isCard && (len(name) == 2 || len(name) > len("strong"))
}

// opensElement reports whether a word or the closing tag follows a tag.
func opensElement(name, after []byte) bool {
	if r, _ := utf8.DecodeRune(after); unicode.IsLetter(r) {
		return true
	}
	_, closing, _ := bytes.Cut(after, []byte("</"))
	return len(closing) > len(name) && bytes.EqualFold(closing[:len(name)], name)
}
