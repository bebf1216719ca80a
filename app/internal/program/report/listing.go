package report

import (
	"strings"

	"cardtable/app/internal/core/text"
)

const (
	maxLineLength   = 200
	maxListingLines = 100
)

// A listing is the start of an input, an output or a log.
type listing struct {
	// Lines are printable, and have no line ends.
	Lines           []string
	HasMore, HasCut bool
}

// newListing returns nil if there is no content.
func newListing(content []byte) *listing {
	decoded, _ := text.Decode(content)
	if len(decoded) == 0 {
		return nil
	}
	l := new(listing)
	for line := range strings.Lines(string(decoded)) {
		if len(l.Lines) == maxListingLines {
			l.HasMore = true
			break
		}
		shown, isCut := shorten(strings.TrimRight(line, "\r\n"))
		l.Lines, l.HasCut = append(l.Lines, printableWithTabs(shown)), l.HasCut || isCut
	}
	return l
}

// IsWord reports whether the listing is short enough to be shown large.
func (l *listing) IsWord() bool {
	const maxLength = 6
	return len(l.Lines) == 1 && len(l.Lines[0]) <= maxLength
}

// shorten cuts a line after maxLineLength characters.
func shorten(line string) (shown string, isCut bool) {
	if characters := []rune(line); len(characters) > maxLineLength {
		return string(characters[:maxLineLength]) + "…", true
	}
	return line, false
}

func printableWithTabs(line string) string {
	parts := strings.Split(line, "\t")
	for i, part := range parts {
		parts[i] = Printable(part)
	}
	return strings.Join(parts, "\t")
}
