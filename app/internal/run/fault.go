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

// A FaultKind sorts faults.
type FaultKind uint8

// The kinds of fault.
const (
	BadIndex FaultKind = iota + 1
	BadAccess
	UnsetIndex // a variable that was never set is used as one
	StackOverflow
	DivisionByZero
	MissingReturn
	Exception
)

var (
	sourcePlace = regexp.MustCompile(mainName + `\.c(?:pp)?:(\d+)`)
	pythonPlace = regexp.MustCompile(mainName + `\.py", line (\d+)`)
	badIndex    = regexp.MustCompile(`index (-?\d+) out of bounds for type '[^\[]*\[(\d+)\]`)
	// GCC and Clang fill what was never set with these.
	fillPattern = regexp.MustCompile(`index -(16843010|1684300\d|143165576\d) `)
)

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
	has := func(words string) bool { return strings.Contains(stderr, words) }
	switch index := badIndex.FindStringSubmatch(stderr); {
	case fillPattern.MatchString(stderr):
		fault.Kind = UnsetIndex
	case index != nil:
		fault.Kind, fault.Index, fault.Length = BadIndex, index[1], index[2]
	case has("runtime error: division by zero"):
		fault.Kind = DivisionByZero
	case has("runtime error: execution reached the end"):
		fault.Kind = MissingReturn
	case has("AddressSanitizer: stack-overflow"):
		fault.Kind = StackOverflow
	case has("AddressSanitizer: ABRT") && !has("Assertion '__"):
		return nil // an exception or the program's own assert
	case has("runtime error: "), has("ERROR: AddressSanitizer"), has("Assertion '__"):
		fault.Kind = BadAccess
	default:
		return nil
	}
	return fault
}
