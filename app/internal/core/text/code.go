package text

import (
	"bytes"
	"slices"
)

// signsOfSource are what a program in C, C++, Python, Java, Go or Pascal starts
// with or reads its input with.
var signsOfSource = []string{
	"#include", "using namespace ", " main(", "scanf(", "cin >>", "cin>>",
	"input()", "import sys", "sys.stdin", "import java.", "readln(",
}

// LooksLikeSource reports whether a text holds a program's source code.
func LooksLikeSource(text []byte) bool {
	return slices.ContainsFunc(signsOfSource, func(sign string) bool {
		return bytes.Contains(text, []byte(sign))
	})
}
