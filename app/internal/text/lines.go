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
