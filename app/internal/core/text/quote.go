package text

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Quote returns users' text fit for a message: in quotes, cut short, and with
// no character that a terminal would act on or a reader could not see.
func Quote(text []byte) string {
	const maxCharacters = 20
	end := 0
	for range maxCharacters {
		_, size := utf8.DecodeRune(text[end:])
		end += size
	}
	if end < len(text) {
		return `"` + Escape(text[:end]) + `…"`
	}
	return `"` + Escape(text) + `"`
}

// Escape writes invisible characters and broken UTF-8 as Go's escapes.
func Escape(text []byte) string {
	var b strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if unicode.IsPrint(r) && (r != utf8.RuneError || size > 1) {
			b.WriteRune(r)
		} else {
			quoted := strconv.QuoteToASCII(string(text[:size]))
			b.WriteString(quoted[1 : len(quoted)-1])
		}
		text = text[size:]
	}
	return b.String()
}
