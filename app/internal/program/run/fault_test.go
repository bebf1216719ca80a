package run

import (
	"slices"
	"testing"

	"cardtable/app/internal/check/judge"
)

func TestFaultsAreReadFromStandardError(t *testing.T) {
	const thrown = "terminate called after throwing an instance of "
	for stderr, want := range map[string]Fault{
		"solution.cpp:7:9: runtime error: index 13 out of bounds for type 'int [13]'":                   {Kind: &judge.BadIndex, Line: 7, Index: 13, Length: 13},
		"solution.cpp:7:9: runtime error: index 18446744073709551615 out of bounds for type 'int[4]'":   {Kind: &judge.BadIndex, Line: 7, Index: -1, Length: 4},
		"solution.cpp:7:9: runtime error: index 9 out of bounds for type 'int [*]'":                     {Kind: &judge.BadIndex, Line: 7, Index: 9},
		"solution.cpp:7:9: runtime error: index -16843010 out of bounds for type 'int [13]'":            {Kind: &judge.UnsetIndex, Line: 7},
		"solution.c:2:1: runtime error: division by zero":                                               {Kind: &judge.DivisionByZero, Line: 2},
		"solution.c:2:1: runtime error: shift exponent 40 is too large for 32-bit type 'int'":           {Kind: &judge.BadShift, Line: 2, Index: 40},
		"#3 solution.cpp:9\n [80, 82) 's' (line 8) <== Memory access at offset 82 overflows this":       {Kind: &judge.Overrun, Line: 9, Detail: "s"},
		"0x1 is located 0 bytes to the right of global variable 'g' defined in":                         {Kind: &judge.Overrun, Detail: "g"},
		"Assertion '__n < this->size()' failed.\n #5 solution.cpp:13":                                   {Kind: &judge.OutOfRange, Line: 13},
		thrown + "'std::out_of_range'\n what(): substr: __pos (which is 5) > this->size() (which is 2)": {Kind: &judge.BadPosition, Index: 5, Length: 2},
		thrown + "'std::out_of_range'\n what(): stoi":                                                   {Kind: &judge.Exception, Detail: "std::out_of_range"},
		"==1==ERROR: AddressSanitizer: heap-buffer-overflow\n #0 solution.cpp:4":                        {Kind: &judge.BadAccess, Line: 4},
		"==1==ERROR: AddressSanitizer: SEGV on unknown address":                                         {Kind: &judge.BadAccess},
		"==1==ERROR: AddressSanitizer: ABRT on unknown address":                                         {},
		"  File \"solution.py\", line 3, in f\nKeyError: 'T'\n":                                         {Kind: &judge.Exception, Line: 3, Detail: "KeyError: 'T'"},
		"ABRT\n #3 in std::__replacement_assert()\n #4 in V::operator[](long)\n #5 solution.cpp:14":     {Kind: &judge.OutOfRange, Line: 14},
		"Hardening assertion __n < size() failed: vector[] index out of bounds\n #5 solution.cpp:14":    {Kind: &judge.OutOfRange, Line: 14},
		"terminating due to uncaught exception of type std::out_of_range: vector\n":                     {Kind: &judge.OutOfRange},
		"terminating due to uncaught exception of type std::invalid_argument: stoi: no conversion\n":    {Kind: &judge.Exception, Detail: "std::invalid_argument"},
		"debug: 52": {},
	} {
		var got Fault
		if found := findFault(stderr); found != nil {
			got = *found
		}
		if got != want {
			t.Errorf("%q: got %+v, want %+v", stderr, got, want)
		}
	}
}

func TestOnlyWarningsOnTheSourcesOwnLinesAreRead(t *testing.T) {
	const log = "solution.cpp: In function 'int main()':\r\n" +
		"solution.cpp:4:9: warning: too few [x] [-Wformat=]\r\n" +
		"    4 | solution.cpp:1:1: warning: quoted\r\n" +
		"solution.cpp:2:5: note: here\r\n" +
		"solution.cpp:6:1: warning: old [enabled by default]\n" +
		"/usr/include/vector:70:1: warning: theirs [-Wextra]\n" +
		"solution.cpp:9:1: note: of theirs\n" +
		"solution.py:3: SyntaxWarning: is\n"
	want := []Diagnostic{{4, 9, "too few [x]", "format", 2}, {6, 1, "old", "", 0}, {3, 0, "is", "", 0}}
	if got := (&Program{buildLog: log}).Warnings(); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestACompileErrorsLogHasNoWarnings(t *testing.T) {
	const warning = "solution.cpp:1:1: warning: unused\n  1 | int n; // error:\nsolution.cpp:1:1: note: here\n"
	const failure = "solution.cpp:2:1: error: no\n  2 | puts(\"a: warning: b\")\n"
	if got := withoutWarnings(warning + failure + warning); got != failure {
		t.Errorf("got %q", got)
	}
}
