package run

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"cardtable/app/internal/check/judge"
)

// A Fault is what a sanitizer, the C++ library or Python reported before the program died.
type Fault struct {
	Kind *judge.CrashKind
	// Line is in the source, or 0 if that is not known.
	Line int
	// Index is that of a BadIndex or a BadPosition, or the count of a BadShift.
	// Length is the size that it exceeds. Both are 0 if the report has none.
	Index, Length int64
	// Detail names the variable of an Overrun, or is an exception's own words.
	Detail string
}

// IsAccess reports whether the program touched something that is not there.
func (f *Fault) IsAccess() bool {
	accesses := []*judge.CrashKind{&judge.BadIndex, &judge.BadPosition, &judge.OutOfRange, &judge.Overrun, &judge.BadAccess}
	return slices.Contains(accesses, f.Kind)
}

var (
	sourcePlace = regexp.MustCompile(mainName + `\.c(?:pp)?:(\d+)`)
	pythonPlace = regexp.MustCompile(mainName + `\.py", line (\d+)`)
)

// faultSigns are the words by which a fault is known. The first that match decide.
var faultSigns = []struct {
	kind    *judge.CrashKind
	pattern *regexp.Regexp
}{
	// These are about the values that GCC and Clang put in an int that was never set.
	{&judge.UnsetIndex, regexp.MustCompile(`index -(?:1684[23]\d{3}|1431655\d{3}) `)},
	{&judge.BadIndex, regexp.MustCompile(`index (?P<index>-?\d+) out of bounds for type '[^\[]*\[(?P<length>\d*)`)},
	{&judge.BadPosition, regexp.MustCompile(`what\(\):.*\(which is (?P<index>\d+)\) >=? .*\(which is (?P<length>\d+)\)`)},
	{&judge.OutOfRange, regexp.MustCompile(`Assertion '(?:__\w+ <|!.*empty)|instance of 'std::out_of_range'\s+what\(\):\s+(?:vector|basic_string|map)`)},
	// Up to GCC 11 the assertion itself goes to standard output, so only the trace tells.
	{&judge.OutOfRange, regexp.MustCompile(`__replacement_assert.*\n.*::(?:operator\[\]|front|back|top|pop\w*)\(`)},
	// libc++ has words of its own.
	{&judge.OutOfRange, regexp.MustCompile(`assertion .* failed: .*(?:out of bounds|empty)|of type std::out_of_range: (?:vector|basic_string|map)`)},
	{&judge.Exception, regexp.MustCompile(`(?:throwing an instance of '|uncaught exception of type )(?P<detail>[^'\n]+?)(?:'|: |\n)`)},
	{&judge.DivisionByZero, regexp.MustCompile(`runtime error: division by zero`)},
	{&judge.BadShift, regexp.MustCompile(`runtime error: shift exponent (?P<index>-?\d+)`)},
	{&judge.MissingReturn, regexp.MustCompile(`runtime error: execution reached the end`)},
	{&judge.StackOverflow, regexp.MustCompile(`AddressSanitizer: stack-overflow`)},
	{&judge.Overrun, regexp.MustCompile(`'(?P<detail>\w+)'[^'\n]* <== Memory access at offset \d+ \w* ?(?:over|under)flows`)},
	{&judge.Overrun, regexp.MustCompile(`located 0 bytes (?:to the right of|after) global variable '(?P<detail>\w+)`)},
	{&judge.BadAccess, regexp.MustCompile(`runtime error: |Assertion '__|__replacement_assert`)},
	// AddressSanitizer also reports ABRT, which is the program's own assert.
	{&judge.BadAccess, regexp.MustCompile(`ERROR: AddressSanitizer:? (?:SEGV|BUS|[a-z])`)},
}

// findFault reads a dead program's standard error, and returns nil if that says nothing.
func findFault(stderr string) *Fault {
	if places := pythonPlace.FindAllStringSubmatch(stderr, -1); places != nil {
		lines := strings.Split(strings.TrimSpace(stderr), "\n")
		line, _ := strconv.Atoi(places[len(places)-1][1])
		return &Fault{Kind: &judge.Exception, Line: line, Detail: strings.TrimSpace(lines[len(lines)-1])}
	}
	for _, sign := range faultSigns {
		match := sign.pattern.FindStringSubmatch(stderr)
		if match == nil {
			continue
		}
		group := func(name string) string {
			if i := sign.pattern.SubexpIndex(name); i >= 0 {
				return match[i]
			}
			return ""
		}
		fault := &Fault{Kind: sign.kind, Index: signed(group("index")), Length: signed(group("length")), Detail: group("detail")}
		if place := sourcePlace.FindStringSubmatch(stderr); place != nil {
			fault.Line, _ = strconv.Atoi(place[1])
		}
		return fault
	}
	return nil
}

// signed reads a number, or returns 0. It gives -1 for an unsigned one that has wrapped round to its largest value.
func signed(digits string) int64 {
	if unsigned, err := strconv.ParseUint(digits, 10, 64); err == nil {
		return int64(unsigned)
	}
	number, _ := strconv.ParseInt(digits, 10, 64)
	return number
}
