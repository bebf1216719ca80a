package text

import (
	"bytes"
	"strconv"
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
	// Headings are missing on purpose: <h3> may be the three of hearts.
	htmlTags = map[string]rune{
		"br": '\n', "p": '\n', "div": '\n', "pre": '\n', "li": '\n',
		"code": ' ', "span": ' ', "b": ' ', "strong": ' ',
	}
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
	const longest = 128
	text = text[:min(len(text), longest)]
	start := 1
	if bytes.HasPrefix(text, []byte("</")) {
		start++
	}
	end := start
	for end < len(text) && text[end]|0x20 >= 'a' && text[end]|0x20 <= 'z' {
		end++
	}
	if end == start {
		return 0, 0
	}
	r, known := htmlTags[string(bytes.ToLower(text[start:end]))]
	if !known {
		return 0, 0
	}
	attributes, _, closed := bytes.Cut(text[end:], []byte(">"))
	isBare := len(bytes.Trim(attributes, " /")) == 0
	if !closed || bytes.ContainsAny(attributes, "<\r\n") || !isBare && !bytes.Contains(attributes, []byte("=")) {
		return 0, 0
	}
	return r, end + len(attributes) + len(">")
}
