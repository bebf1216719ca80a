package text

import (
	"strconv"
	"strings"
)

// ParseNumber reads a whole number, 0 or more, as people type it: always in
// decimal, in plain or full-width digits, and with any space round it.
func ParseNumber(typed string) (uint64, bool) {
	digits := strings.Map(func(r rune) rune {
		if r >= '０' && r <= '９' {
			return r - '０' + '0'
		}
		return r
	}, strings.TrimSpace(typed))
	number, err := strconv.ParseUint(strings.TrimPrefix(digits, "+"), 10, 64)
	return number, err == nil
}
