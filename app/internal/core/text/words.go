package text

// This file reads short texts that need no positions, such as a field or an output.

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// wholeNumber allows a separator only between groups of three digits, as "1,5" may be a fraction.
var wholeNumber = regexp.MustCompile(`^\+?(\d+|\d{1,3}([,' _]\d{3})+)$`)

// ParseNumber reads a whole number, 0 or more, as people type it: always in
// decimal, in plain or full-width digits, and with or without thousands separators.
func ParseNumber(typed string) (uint64, bool) {
	typed = strings.Join(strings.Fields(width.Narrow.String(typed)), " ")
	if !wholeNumber.MatchString(typed) {
		return 0, false
	}
	digits := strings.NewReplacer("+", "", ",", "", "'", "", " ", "", "_", "").Replace(typed)
	number, err := strconv.ParseUint(digits, 10, 64)
	return number, err == nil
}

// CountFilledLines counts the lines that are not blank.
func CountFilledLines(text string) (count int) {
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) != "" {
			count++
		}
	}
	return count
}

// Words returns a text's words with one space round each, so that texts and their
// parts compare whatever their spacing.
func Words(text string) string {
	words := append(strings.Fields(text), "")
	return " " + strings.Join(words, " ")
}
