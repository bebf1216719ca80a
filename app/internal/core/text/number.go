package text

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
