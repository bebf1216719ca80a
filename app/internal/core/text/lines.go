package text

import "strings"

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
