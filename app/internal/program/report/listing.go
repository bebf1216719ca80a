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
	return listingOf(string(decoded), maxListingLines)
}

func listingOf(content string, maxLines int) *listing {
	if content == "" {
		return nil
	}
	l := new(listing)
	for line := range strings.Lines(content) {
		if len(l.Lines) == maxLines {
			l.HasMore = true
			break
		}
		line = strings.TrimRight(line, "\r\n")
		if characters := []rune(line); len(characters) > maxLineLength {
			line, l.HasCut = string(characters[:maxLineLength])+"…", true
		}
		l.Lines = append(l.Lines, printableWithTabs(line))
	}
	return l
}

// IsWord reports whether the listing is short enough to be shown large.
func (l *listing) IsWord() bool {
	const maxLength = 6
	return len(l.Lines) == 1 && len(l.Lines[0]) <= maxLength
}

func printableWithTabs(line string) string {
	parts := strings.Split(line, "\t")
	for i, part := range parts {
		parts[i] = Printable(part)
	}
	return strings.Join(parts, "\t")
}
