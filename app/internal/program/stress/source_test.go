package stress

import (
	"fmt"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/run"
)

// adder is a right solution in C, which builds quickly.
const adder = `#include <stdio.h>
int a[20];
int main(void) {
    int n = 0, x, total = 0;
    for (int i = 0; i < 20; i++) a[i] = 0;
    while (scanf("%d", &x) == 1) a[n++] = x;
    for (int i = 0; i < n; i++) total += a[i];
    printf("%d\n", total);
    return 0;
}`

// explanation lists the codes and words of a failure's causes, and its hints.
func explanation(f *Failure) string {
	var said strings.Builder
	for _, cause := range f.Report.Causes {
		for _, m := range cause {
			fmt.Fprintf(&said, "[%s] %s %s\n", m.Code, m.What.In(i18n.English), m.Fix.In(i18n.English))
		}
	}
	for _, h := range f.Hints {
		fmt.Fprintf(&said, "%d: %s\n", h.Line, h.Message.In(i18n.English))
	}
	return said.String()
}

func TestSlipsInASourceGetTheirLineAndFittingAdvice(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs the sanitizers")
	}
	w, err := run.NewWorkspace(t.Context())
	must(t, err)
	t.Cleanup(func() { must(t, w.Close()) })
	for name, tc := range map[string]struct {
		// edits are pairs of old and new text.
		edits []string
		want  string
	}{
		"a small array":       {[]string{"a[20]", "a[2]", "i < 20", "i < 2"}, `^\[memory\] Line 6 .* Make a\[2\] larger.*\n2: a\[2\] is too small.*\n6: `},
		"a long loop":         {[]string{"i < 20", "i <= 20"}, `^\[memory\] Line 5 .* 0 to 19\. With i <= 20 .*\n5: `},
		"a wrong index":       {[]string{"a[n++]", "a[20 + n++]"}, `^\[memory\] Line 6 .* 0 to 19\. Check how the index`},
		"an unset total":      {[]string{"total = 0", "total"}, `^\[uninitialised\] .*\n4: total `},
		"a second bug":        {[]string{"total = 0", "total", "i < 20", "i <= 20"}, `(?s)^\[memory\] Line 5 .*\n4: total `},
		"an address":          {[]string{`n", total`, `n", &total`}, `^\[uninitialised\] .* or an address .*\n8: printf is given &total`},
		"no ampersand":        {[]string{"x, total", "x = 0, total", "&x", "x"}, `^\[memory\] Line 6 .* not its own.* scanf needs an & before x`},
		"a wrong mode":        {[]string{"int n =", `freopen("sum.in", "w", stdin); int n =`}, `^\[wrong-file\] Line 4 .* should be freopen\("sum.in", "r", stdin\)`},
		"a file in a comment": {[]string{"int n =", `/* "test.in" */ a[0] = 1 / a[1]; int n =`}, `^\[crash\] Line 4 .* divides by zero`},
		"a log":               {[]string{`printf("%d\n", total)`, `freopen("log.txt", "w", stderr); fprintf(stderr, "%d", total)`}, `^\[no-output\]`},
		"a pieced name":       {[]string{"int n =", `freopen("sum" ".in", "r", stdin); freopen("sum" ".out", "w", stdout); int n =`, "total += ", "x = "}, `^$`},
		"an innocent mode":    {[]string{"total += ", "total = ", "return 0;", `if (n < 0) freopen("sum.in", "w", stdin);`}, `^$`},
	} {
		t.Run(name, func(t *testing.T) {
			source := &run.Source{Name: "sum.c", Text: []byte(strings.NewReplacer(tc.edits...).Replace(adder))}
			program, err := w.Build(t.Context(), source, false)
			must(t, err)
			result, err := Test(t.Context(), NewSubject(sum, program, false, time.Minute), Options{})
			must(t, err)
			if result.Failure == nil {
				t.Fatal("it passed")
			}
			if got := explanation(result.Failure); !regexp.MustCompile(tc.want).MatchString(got) {
				t.Errorf("got:\n%s", got)
			}
		})
	}
}

func TestAdviceFitsTheProgram(t *testing.T) {
	for _, tc := range []struct {
		name, source string
		mistake      finding.Mistake
		want         i18n.Phrase
	}{
		{"a.cpp", `freopen("a", "w", stdout);`, finding.NoOutput, finding.NoOutput.Fix},
		{"a.cpp", `// freopen("a", "w", stdout);`, finding.NoOutput, reachThePrinting},
		{"a.cpp", "", newlineRead, SkipWhiteSpace},
		{"a.py", "", newlineRead, pythonFixes[finding.NewlineReadCode]},
		{"a.py", "", finding.ExtraText, dropPrompts},
	} {
		s := Subject{Program: &run.Program{Source: &run.Source{Name: tc.name, Text: []byte(tc.source)}}}
		if got := s.withFittingAdvice(finding.Cause{tc.mistake})[0].Fix; got != tc.want {
			t.Errorf("%s in %s: got %q", tc.mistake.Code, tc.name, got.In(i18n.English))
		}
	}
}
