package hint

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/run"
)

func cpp(lines ...string) *run.Source {
	return &run.Source{Name: "a.cpp", Text: []byte(strings.Join(lines, "\r\n"))}
}

func python(lines ...string) *run.Source {
	return &run.Source{Name: "a.py", Text: []byte(strings.Join(lines, "\n"))}
}

// expect compares hints with the starts of "LINE: MESSAGE".
func expect(t *testing.T, hints []Hint, want ...string) {
	t.Helper()
	var got []string
	for _, h := range hints {
		got = append(got, fmt.Sprintf("%d: %s", h.Line, h.Message.In(i18n.English)))
	}
	if !slices.EqualFunc(got, want, strings.HasPrefix) {
		t.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func TestHintsAreRankedAndNoiseIsLeftOut(t *testing.T) {
	source := cpp("int n;", "if (n = 1) {}", "n++;", "int m;")
	doubtful := run.Diagnostic{Line: 1, Option: "shadow", Message: "declaration of 'n' shadows a global declaration"}
	assigns := run.Diagnostic{Line: 2, Option: "parentheses", Message: "suggest parentheses around assignment used as truth value"}
	unknown := run.Diagnostic{Line: 3, Option: "new-in-2030", Message: "odd"}
	style := run.Diagnostic{Line: 4, Option: "unused-variable", Message: "unused variable 'm'"}
	find := func(warnings ...run.Diagnostic) []Hint { return Find(Evidence{Source: source, Warnings: warnings}) }

	expect(t, find(doubtful, unknown, style), "3: The compiler warns: odd.", "1: This declares a second n")
	expect(t, find(doubtful, unknown, assigns, assigns), "2: A single = gives n", "3: The compiler warns")
	expect(t, Find(Evidence{Warnings: []run.Diagnostic{assigns}}))
}

func TestOldWindowsCompilersDoubtsOfLongLongAreNoHints(t *testing.T) {
	const log = "solution.cpp:1:20: warning: unknown conversion type character 'l' in format [-Wformat=]\r\n" +
		"solution.cpp:1:20: warning: too many arguments for format [-Wformat-extra-args]\r\n"
	expect(t, Find(Evidence{Source: cpp(`printf("%lld", ans);`), Warnings: run.ParseWarnings(log)}))
}

func TestAnUnsetVariableIsWeighedByWhatRunsShow(t *testing.T) {
	source := cpp("int total;", "int main() {", "int n;", "int rank;", "int seen[52];", "cin >> n;", "if (n) rank = 1;", "seen[rank]++; }")
	warnings := []run.Diagnostic{{Line: 8, Option: "maybe-uninitialized", Message: "'rank' may be used uninitialized"}}
	expect(t, Find(Evidence{Source: source, Warnings: warnings, UsesUnsetValue: true}), "5: seen is declared", "4: rank may be used")
	expect(t, Find(Evidence{Source: source, Warnings: warnings}), "4: rank may be used")
	expect(t, Find(Evidence{Source: source, Warnings: warnings, UsesNoUnsetValue: true}))
}

func TestChinesePunctuationIsNamedOnItsOwnLineInEitherEncoding(t *testing.T) {
	const source = "int n； // 张数，最多 52\nputs(\"你好！\");\nif （n) n++;"
	gbk, err := simplifiedchinese.GBK.NewEncoder().String(source)
	must(t, err)
	for _, encoded := range []string{source, gbk} {
		e := &run.CompileError{Source: cpp(encoded), Diagnostic: run.Diagnostic{Line: 2, Message: "expected initializer before 'puts'"}}
		expect(t, OfCompileError(e), "1: The mark ； is Chinese", "3: The mark （ is Chinese")
	}
}

func TestAnEmptyOrMisnamedFileIsNamed(t *testing.T) {
	empty := &run.CompileError{Source: cpp("// to do"), Diagnostic: run.Diagnostic{Message: "undefined reference to `main'"}}
	expect(t, OfCompileError(empty), "0: The file has no code")
	source := &run.Source{Name: "a.c", Text: []byte("#include <iostream>")}
	misnamed := &run.CompileError{Source: source, Diagnostic: run.Diagnostic{Line: 1, Message: "iostream: No such file or directory"}}
	expect(t, OfCompileError(misnamed), "1: This is C++")
	source.Text, misnamed.Message = []byte("#include <stdio>"), "stdio: No such file or directory"
	expect(t, OfCompileError(misnamed), "1: stdio: No such file")
}

func TestAMissingBraceIsFoundByTheIndentation(t *testing.T) {
	for name, tc := range map[string]struct{ source, want string }{
		"a loop":           {"int main() {/ while (n--) {/  f();/ return 0;/}", "4: By the indentation, the block that line 2"},
		"an inner block":   {"int main() {/ for (;;) {/  if (x) {/   f();/ }/ g();/}", "5: By the indentation, the block that line 3"},
		"a long condition": {"int main() {/ if (a ||/   b) {/  f();/ }/ for (;;) {/  g();/}", "8: By the indentation, the block that line 6"},
		"labels":           {"int main() {/ switch (n) {/ case 1:/  f();/ default: g(); }/ return 0;", ""},
		"no indentation":   {"int main() {/while (n--) {/f();/}", ""},
	} {
		t.Run(name, func(t *testing.T) {
			want := []string{"1: A closing brace is missing"}
			if tc.want != "" {
				want = append(want, tc.want)
			}
			diagnostic := run.Diagnostic{Line: 1, Message: "expected '}' at end of input"}
			expect(t, OfCompileError(&run.CompileError{Source: cpp(strings.Split(tc.source, "/")...), Diagnostic: diagnostic}), want...)
		})
	}
}

func TestAWordWithinAnotherIsNoHint(t *testing.T) {
	e := &run.CompileError{Source: cpp("targets++;"), Diagnostic: run.Diagnostic{Line: 1, Message: "'targets' was not declared in this scope"}}
	expect(t, OfCompileError(e), "1: targets is not known")
	expect(t, Find(Evidence{Source: cpp(`ifstream input("poker.in");`)}))
}

func TestCommentsAndQuotesHoldNoSlips(t *testing.T) {
	expect(t, Find(Evidence{Source: cpp(`// v.empty(); system("pause");`, `puts("for (;;); {");`, "bool none = v.empty();", "return v.empty();")}))
	expect(t, Find(Evidence{Source: python(`# input("n")`, "if c == 'J' or 'Q' == c: pass", "rows = [[0] * 13 for i in range(4)]")}))
}

func TestPythonGetsHintsOfItsOwn(t *testing.T) {
	source := python(`n = input("n?")`, "hands = [[]] * 4", "if c == 'J' or 'Q':", "    print(cards[n])")
	fault := &run.Fault{Kind: run.Exception, Line: 4, Detail: "IndexError: list index out of range"}
	expect(t, Find(Evidence{Source: source, Fault: fault}),
		"3: 'Q' alone always counts as true", "2: The rows of hands", `1: input() prints "n?"`, "4: An index is outside cards")

	source = python("n = input()", "k = 1", "for i in range(n):")
	fault = &run.Fault{Kind: run.Exception, Line: 3, Detail: "TypeError: 'str' object cannot be interpreted as an integer"}
	expect(t, Find(Evidence{Source: source, Fault: fault}), "3: Text and a number are mixed", "1: n, which line 3 uses")

	for detail, want := range map[string]string{
		"KeyError: 'T'": "has no key 'T'",
		"ValueError: invalid literal for int() with base 10: 'A'": "int() is given 'A'",
		"NameError: name 'ans' is not defined":                    "ans has no value yet",
		"TypeError: 'NoneType' object is not iterable":            "A value here is None",
		"RecursionError: too deep":                                "Python stopped with RecursionError: too deep.",
	} {
		if got := OfFault(source, &run.Fault{Kind: run.Exception, Detail: detail}).In(i18n.English); !strings.Contains(got, want) {
			t.Errorf("%s: got %q", detail, got)
		}
	}
}

func TestEveryWordingTakesTheSameArgumentsInBothLanguages(t *testing.T) {
	all := slices.Concat(compileErrors, pythonExceptions, slipPatterns)
	for _, rule := range warningRules {
		all = append(all, rule.wording)
	}
	for _, w := range all {
		groups := regexp.MustCompile(w.pattern).NumSubexp()
		for i, place := range []string{"{0}", "{1}", "{2}"} {
			inEnglish, inChinese := strings.Contains(w.text.EN, place), strings.Contains(w.text.ZH, place)
			if inEnglish != inChinese || inEnglish && i >= groups {
				t.Errorf("%s in %q", place, w.text.EN)
			}
		}
	}
}

func FuzzAnySourceGetsWholeHints(f *testing.F) {
	f.Add("int v(int c) { return 4; }\nint a[4], n;\nfor (k = 0; k <= 4; k++) a[v(k)][ = n++;", 3)
	f.Add("struct A {\n}\n}} v.empty(); input('a'); while (1); { scanf(\"%d\", n；", 3)
	f.Fuzz(func(t *testing.T, text string, line int) {
		source := cpp(text)
		var hints []Hint
		for _, d := range []run.Diagnostic{
			{Line: line, Column: 3, Option: "format", Message: "format specifies type 'int *' but the argument has type 'int'"},
			{Line: line, Option: "return-type", Message: "no return statement"},
			{Line: line, Column: 1, Message: "expected ';'"},
		} {
			hints = append(hints, OfCompileError(&run.CompileError{Source: source, Diagnostic: d})...)
			hints = append(hints, Find(Evidence{Source: source, Warnings: []run.Diagnostic{d}, UsesUnsetValue: true})...)
		}
		for _, kind := range []run.FaultKind{run.BadIndex, run.BadElement, run.Overrun} {
			fault := &run.Fault{Kind: kind, Line: line, Index: 4, Length: 4, Detail: "a"}
			hints = append(hints, Find(Evidence{Source: source, Fault: fault})...)
			if slip := LoopTooLong(source, fault); slip != nil {
				hints = append(hints, slip.Hints...)
			}
			Enlarge(source, fault)
		}
		for _, h := range hints {
			if h.Message == nil || h.Message.In(i18n.Chinese) == "" {
				t.Errorf("line %d has no message", h.Line)
			}
		}
	})
}
