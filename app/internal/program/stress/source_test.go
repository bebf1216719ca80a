package stress

import (
	"context"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/hint"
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

// failureOf tests the adder with some edits, which are pairs of old and new text.
func failureOf(t *testing.T, w *run.Workspace, edits ...string) *Failure {
	t.Helper()
	source := &run.Source{Name: "sum.c", Text: []byte(strings.NewReplacer(edits...).Replace(adder))}
	program, err := w.Build(t.Context(), source, false)
	must(t, err)
	result, err := Test(t.Context(), NewSubject(sum, program, false, time.Minute), Options{})
	must(t, err)
	if result.Failure == nil {
		t.Fatal("it passed")
	}
	return result.Failure
}

func sanitizingWorkspace(t *testing.T) *run.Workspace {
	if runtime.GOOS == "windows" {
		t.Skip("needs the sanitizers")
	}
	w, err := run.NewWorkspace(t.Context())
	must(t, err)
	t.Cleanup(func() { must(t, w.Close()) })
	return w
}

func linesOf(hints []hint.Hint) (lines []int) {
	for _, h := range hints {
		lines = append(lines, h.Line)
	}
	return lines
}

func TestSlipsInASourceGetTheirCauseAndLine(t *testing.T) {
	w := sanitizingWorkspace(t)
	for name, tc := range map[string]struct {
		edits []string
		codes string
		lines []int
	}{
		"a small array":       {[]string{"a[20]", "a[2]", "i < 20", "i < 2"}, "memory", []int{6}},
		"a long loop":         {[]string{"i < 20", "i <= 20"}, "memory", []int{5}},
		"a wrong index":       {[]string{"a[n++]", "a[20 + n++]"}, "memory", []int{6}},
		"an unset total":      {[]string{"total = 0", "total"}, "uninitialised", []int{4}},
		"an address":          {[]string{`n", total`, `n", &total`}, "uninitialised", []int{8}},
		"no ampersand":        {[]string{"x, total", "x = 0, total", "&x", "x"}, "memory", []int{6}},
		"a wrong mode":        {[]string{"int n =", `freopen("sum.in", "w", stdin); int n =`}, "wrong-file", []int{4}},
		"a failed open":       {[]string{"int n =", `FILE *f = fopen("numbers", "r"); int n =`, "scanf(", "fscanf(f, "}, "wrong-file", []int{4}},
		"a folder":            {[]string{"int n =", `freopen("D:\\a\\sum.in", "r", stdin); int n =`}, "wrong-file", []int{4}},
		"a file in a comment": {[]string{"int n =", `/* "test.in" */ a[0] = 1 / a[1]; int n =`}, "crash", []int{4}},
		"a log":               {[]string{`printf("%d\n", total)`, `freopen("log.txt", "w", stderr); fprintf(stderr, "%d", total)`}, "no-output", nil},
		"a pieced name":       {[]string{"int n =", `freopen("sum" ".in", "r", stdin); freopen("sum" ".out", "w", stdout); int n =`, "total += ", "total = "}, "", nil},
		"an innocent mode":    {[]string{"total += ", "total = ", "return 0;", `if (n < 0) freopen("sum.in", "w", stdin);`}, "", nil},
	} {
		t.Run(name, func(t *testing.T) {
			f := failureOf(t, w, tc.edits...)
			if got, lines := codes(f.Report.Causes), linesOf(f.Hints); got != tc.codes || !slices.Equal(lines, tc.lines) {
				t.Errorf("got %q and the lines %v", got, lines)
			}
		})
	}
}

func TestAdviceOnAFunctionGoesOnlyToASourceThatHasIt(t *testing.T) {
	for source, isFitted := range map[string]bool{"c = getchar();": true, "// getchar": false, "input()": false} {
		s := Subject{Program: &run.Program{Source: &run.Source{Name: "a.cpp", Text: []byte(source)}}}
		if _, isPlain := s.Fitted(finding.Cause{newlineRead})[0].Fix.(i18n.Text); isPlain == isFitted {
			t.Errorf("%s: the advice is plain: %v", source, isPlain)
		}
	}
}

func TestOneEditProvesALine(t *testing.T) {
	w := sanitizingWorkspace(t)
	for name, tc := range map[string]struct {
		edits []string
		// change is "" if no line may be proven.
		line   int
		change string
	}{
		"a bound":            {[]string{"i < n", "i < n - 1"}, 7, "    for (int i = 0; i <= n - 1; i++) total += a[i];"},
		"right only by luck": {[]string{"i < 20", "i <= 20"}, 5, "    for (int i = 0; i < 20; i++) a[i] = 0;"},
		"beside a pause":     {[]string{"i < n", "i > n", "return 0;", `if (n < 0) system("pause");`, "int a[20];", "#include <stdlib.h>\nint a[20];"}, 8, "    for (int i = 0; i < n; i++) total += a[i];"},
		"beside a removal":   {[]string{"i < n", "i > n", "return 0;", `if (n < 0) remove("a");`}, 0, ""},
		"two bugs":           {[]string{"i < n", "i > n", "total = 0", "total = 77"}, 0, ""},
	} {
		t.Run(name, func(t *testing.T) {
			var o Outcome
			o.SetResult(Result{Failure: failureOf(t, w, tc.edits...)})
			found := o.FindLine(t.Context(), Options{})
			if found != (tc.change != "") || found && (o.Hints[0].Line != tc.line || *o.Hints[0].Change != tc.change) {
				t.Errorf("got %+v", o.Hints)
			}
		})
	}
}

func TestAProofPassesAClassesTestsToo(t *testing.T) {
	var o Outcome
	o.SetResult(Result{Failure: failureOf(t, sanitizingWorkspace(t), "i < n", "i > n")})
	tooMany := slices.Repeat(numbers{1}, 100_000) // for the adder's array, whatever the edit
	if o.FindLine(t.Context(), Options{Further: []puzzle.Input{tooMany}}) {
		t.Errorf("got %+v", o.Hints)
	}
}

func TestASearchEndsWithItsContext(t *testing.T) {
	var o Outcome
	o.SetResult(Result{Failure: failureOf(t, sanitizingWorkspace(t), "i < n", "i > n")})
	ctx, cancel := context.WithCancel(t.Context())
	if o.FindLine(ctx, Options{Progress: func(i18n.Phrase) { cancel() }}) {
		t.Error("it went on")
	}
}

// The first number is written before the array. Reading it from there on line 7 gives the right sum, but is no mend.
func TestALineThatOnlyHidesABadAccessIsNoLead(t *testing.T) {
	var o Outcome
	o.SetResult(Result{Failure: failureOf(t, sanitizingWorkspace(t), "int n = 0", "int n = NONE", "int a[20];", "int a[20]; enum { NONE };", "a[n++] = x", "a[EOF + n] = x, n++")})
	if !o.FindLine(t.Context(), Options{}) || !slices.Equal(slices.Compact(linesOf(o.Hints)), []int{6}) {
		t.Errorf("got the lines %v", linesOf(o.Hints))
	}
}
