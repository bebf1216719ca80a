package text

import (
	"bytes"
	"html"
	"regexp"
	"slices"
	"strings"
)

// maxMarkupLength bounds the search for the end of a tag or an entity.
const maxMarkupLength = 256

var (
	entity  = regexp.MustCompile(`^&#?\w+;`)
	comment = regexp.MustCompile(`^<![^<>\r\n]*>`) // or the document's type
	// tag wants an = among its attributes, as <two words> is no tag.
	tag = regexp.MustCompile(`^</?([a-zA-Z][\w:-]*)(?: [^<>\r\n]*=[^<>\r\n]*)?[ /]*>`)
	// bracketedInput is a dealer or cards in angle brackets: <h3> may be the three of hearts.
	bracketedInput = regexp.MustCompile(`(?i)^<(?:[NESW]|(?:[CDHS](?:[2-9TJQKA]|10))+)>`)

	inlineTags = []string{"a", "b", "code", "em", "font", "i", "span", "strong", "u"}
)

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

func entityAt(text []byte) (shown string, length int) {
	written := string(entity.Find(text))
	shown = html.UnescapeString(written)
	if strings.HasSuffix(shown, ";") && shown != ";" {
		return "", 0 // the name is unknown
	}
	return shown, len(written)
}

func tagAt(text []byte) (shown string, length int) {
	match := tag.FindSubmatch(text)
	if match == nil {
		return "\n", len(comment.Find(text))
	}
	name := strings.ToLower(string(match[1]))
	switch {
	case bracketedInput.Match(text) && !bytes.Contains(bytes.ToLower(text), []byte("</"+name+">")):
		return "", 0
	case slices.Contains(inlineTags, name):
		return " ", len(match[0])
	}
	return "\n", len(match[0])
}
