package edit

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// usualHeaders stand in for bits/stdc++.h, which takes three times as long to compile.
const usualHeaders = "algorithm cmath cstdio cstdlib cstring iostream map set string vector"

var (
	includeLine = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*(?:include|pragma).*`)
	macroName   = regexp.MustCompile(`(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)`)
	// copyInLog has a blamed copy in either group. It leaves out other notes, which suggest names from innocent copies.
	copyInLog = regexp.MustCompile(`(?m)^copy(\d+):[\d:]+ +(?:error|required from|note: in instantiation)|undefined reference to .copy(\d+)::`)
)

// Batch returns one program that holds a copy of the source for each edit, as
// building takes far longer than running. Its argument is the key of the copy to run.
// A C source comes out as C++. With allHeaders, bits/stdc++.h is included as it is.
//
// A copy does not mean quite what it would alone, so a batch only tells which edits are worth a build.
func (s *Source) Batch(edits map[int]Edit, allHeaders bool) []byte {
	if s.isPython {
		return s.pythonBatch(edits)
	}
	batch := []byte("#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n")
	for _, line := range includeLine.FindAllString(s.text, -1) {
		if strings.Contains(line, "stdc++.h") && !allHeaders {
			line = "#include <" + strings.ReplaceAll(usualHeaders, " ", ">\n#include <") + ">"
		}
		if strings.Contains(line, "include") {
			batch = fmt.Appendln(batch, line)
		}
	}
	var cases, undefine []byte
	for _, macro := range macroName.FindAllStringSubmatch(s.text, -1) {
		undefine = fmt.Appendln(undefine, "#undef", macro[1])
	}
	// Only the real main may end without a return.
	endOfParameters := s.skip(s.find(0, len(s.tokens), "main") + 1)
	returns := s.before(s.skip(endOfParameters+1), "return 0;")
	for _, key := range slices.Sorted(maps.Keys(edits)) {
		text := includeLine.ReplaceAllString(edits[key].and(returns).Text(), "")
		batch = fmt.Appendf(batch, "namespace copy%d {\n#line 1 \"copy%[1]d\"\n%s\n}\n%s", key, text, undefine)
		cases = fmt.Appendf(cases, "case %d: return ((int (*)(int, char **))copy%[1]d::main)(1, argv);\n", key)
	}
	return fmt.Appendf(batch, "#line 1 \"batch\"\nint main(int, char **argv) { switch (atoi(argv[1])) {\n%s} }\n", cases)
}

func (s *Source) pythonBatch(edits map[int]Edit) []byte {
	batch := []byte("import sys\ncopies = {\n")
	for key, e := range edits {
		batch = fmt.Appendf(batch, "'%d': %s,\n", key, strconv.QuoteToASCII(e.Text()))
	}
	return append(batch, "}\nexec(copies[sys.argv.pop()], {'__name__': '__main__', 'exit': sys.exit, 'quit': sys.exit})\n"...)
}

// Rejected returns the keys of the copies that a compiler's log on a batch blames.
func Rejected(log string) (keys []int) {
	for _, match := range copyInLog.FindAllStringSubmatch(log, -1) {
		key, _ := strconv.Atoi(match[1] + match[2]) // it has only digits
		keys = append(keys, key)
	}
	return keys
}
