package text

import (
	"bytes"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"cardtable/app/internal/core/cards"
)

// maxMarkupLength bounds the search for the end of a tag or an entity.
const maxMarkupLength = 256

// htmlAt returns what a browser shows for the entity or tag that starts text,
// and its length, which is 0 if there is none. A paste is seldom a whole
// document, so each piece of markup is read by itself.
func htmlAt(text []byte) (shown string, length int) {
	text = text[:min(len(text), maxMarkupLength)]
	if text[0] == '&' {
		return entityAt(text)
	}
	return tagAt(text)
}

// delimited returns text up to its first end mark, unless one of the breaks comes first.
func delimited(text []byte, end byte, breaks string) []byte {
	length := 1 + bytes.IndexByte(text, end)
	if length == 0 || bytes.ContainsAny(text[1:length], breaks) {
		return nil
	}
	return text[:length]
}

func entityAt(text []byte) (shown string, length int) {
	entity := string(delimited(text, ';', "& \r\n"))
	shown = html.UnescapeString(entity)
	if strings.HasSuffix(shown, ";") && shown != ";" {
		return "", 0 // the name is unknown
	}
	return shown, len(entity)
}

func tagAt(text []byte) (shown string, length int) {
	tag := delimited(text, '>', "<\r\n")
	if tag == nil {
		return "", 0
	}
	tokenizer := html.NewTokenizer(bytes.NewReader(tag))
	kind := tokenizer.Next()
	name, hasAttributes := tokenizer.TagName()
	isBareStart := kind == html.StartTagToken && !hasAttributes
	switch {
	case bytes.HasPrefix(tag, []byte("<!")):
		return "\n", len(tag) // a comment, or the document's type
	case name == nil:
		return "", 0
	case hasAttributes && !bytes.Contains(tag, []byte("=")):
		return "", 0 // words in angle brackets
	case isBareStart && mayBeInput(name) && !isClosed(name, text):
		return "", 0
	}
	switch atom.Lookup(name) {
	case atom.A, atom.B, atom.Code, atom.Em, atom.Font, atom.I, atom.Span, atom.Strong, atom.U:
		return " ", len(tag) // these stand within a line
	}
	return "\n", len(tag)
}

// mayBeInput reports whether a tag's name may be a dealer or cards in angle
// brackets, as <h3> may be the three of hearts.
func mayBeInput(name []byte) bool {
	capitals := bytes.ToUpper(name)
	if len(capitals) == 1 {
		_, isSeat := cards.ParseSeat(capitals[0])
		return isSeat
	}
	_, startsWithCard := cards.Parse(capitals[0], capitals[1])
	return startsWithCard && (len(name) == cardLength || atom.Lookup(name) == 0)
}

const cardLength = 2

// isClosed reports whether text holds the closing tag of the given name.
func isClosed(name, text []byte) bool {
	return bytes.Contains(bytes.ToLower(text), []byte("</"+string(name)+">"))
}
