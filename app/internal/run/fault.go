package run

import (
	"regexp"
	"strconv"
	"strings"
)

// A Fault is what a sanitizer or Python reported before the program died.
type Fault struct {
	Kind FaultKind
	// Line is in the source, or 0 if that is not known.
	Line int
	// Index and Length are those of a BadIndex. Detail is an Exception's own words.
	Index, Length, Detail string
}

// A FaultKind says what went wrong.
type FaultKind uint8

// The kinds of fault.
const (
	BadIndex FaultKind = iota + 1
	BadAccess
	UnsetIndex // a variable that was never set is used as an index
	StackOverflow
	DivisionByZero
	MissingReturn
	Exception
)

var (
	sourcePlace = regexp.MustCompile(mainName + `\.c(?:pp)?:(\d+)`)
	pythonPlace = regexp.MustCompile(mainName + `\.py", line (\d+)`)
	badIndex    = regexp.MustCompile(`index (-?\d+) out of bounds for type '[^\[]*\[(\d+)\]`)
	// unsetIndex matches the values that GCC and Clang put in an int that was never set.
	unsetIndex = regexp.MustCompile(`index -(16843010|1684300\d|143165576\d) `)
)

// faultSigns are the words by which a fault is known. The first that match decide.
var faultSigns = []struct {
	kind    FaultKind
	pattern *regexp.Regexp
}{
	{UnsetIndex, unsetIndex},
	{DivisionByZero, regexp.MustCompile(`runtime error: division by zero`)},
	{MissingReturn, regexp.MustCompile(`runtime error: execution reached the end`)},
	{StackOverflow, regexp.MustCompile(`AddressSanitizer: stack-overflow`)},
	{BadAccess, regexp.MustCompile(`runtime error: |Assertion '__`)},
	// AddressSanitizer also reports ABRT, which is an exception or the program's own assert.
	{BadAccess, regexp.MustCompile(`ERROR: AddressSanitizer:? (?:SEGV|BUS|[a-z])`)},
}

// findFault reads a dead program's standard error, and returns nil if that says nothing.
func findFault(stderr string) *Fault {
	if places := pythonPlace.FindAllStringSubmatch(stderr, -1); places != nil {
		lines := strings.Split(strings.TrimSpace(stderr), "\n")
		line, _ := strconv.Atoi(places[len(places)-1][1])
		return &Fault{Kind: Exception, Line: line, Detail: strings.TrimSpace(lines[len(lines)-1])}
	}
	fault := new(Fault)
	if place := sourcePlace.FindStringSubmatch(stderr); place != nil {
		fault.Line, _ = strconv.Atoi(place[1])
	}
	if index := badIndex.FindStringSubmatch(stderr); index != nil && !unsetIndex.MatchString(stderr) {
		fault.Kind, fault.Index, fault.Length = BadIndex, index[1], index[2]
		return fault
	}
	for _, sign := range faultSigns {
		if sign.pattern.MatchString(stderr) {
			fault.Kind = sign.kind
			return fault
		}
	}
	return nil
}
