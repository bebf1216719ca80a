package hint

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"

	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/edit"
	"cardtable/app/internal/program/run"
)

func cpp(lines ...string) *run.Source {
	return &run.Source{Name: "a.cpp", Text: []byte(strings.Join(lines, "\r\n"))}
}

func python(lines ...string) *run.Source {
	return &run.Source{Name: "a.py", Text: []byte(strings.Join(lines, "\n"))}
}

func expect(t *testing.T, hints []Hint, lines ...int) {
	t.Helper()
	if !slices.EqualFunc(hints, lines, func(h Hint, line int) bool { return h.Line == line }) {
		t.Errorf("got %v, want the lines %v", hints, lines)
	}
}

func TestHintsAreRankedAndNoiseIsLeftOut(t *testing.T) {
	source := cpp("int n;", "if (n = 1) {}", "n++;", "int m;")
	doubtful := run.Diagnostic{Line: 1, Option: "shadow", Message: "declaration of 'n' shadows a global declaration"}
	assigns := run.Diagnostic{Line: 2, Option: "parentheses", Message: "suggest parentheses around assignment used as truth value"}
	unknown := run.Diagnostic{Line: 3, Option: "new-in-2030", Message: "odd"}
	style := run.Diagnostic{Line: 4, Option: "unused-variable", Message: "unused variable 'm'"}
	find := func(warnings ...run.Diagnostic) []Hint { return Find(Evidence{Source: source, Warnings: warnings}) }

	expect(t, find(doubtful, unknown, style), 3, 1)
	expect(t, find(doubtful, unknown, assigns, assigns), 2, 3)
	expect(t, Find(Evidence{Warnings: []run.Diagnostic{assigns}}))
}

func TestOldWindowsCompilersDoubtsOfLongLongAreNoHints(t *testing.T) {
	const log = "solution.cpp:1:20: warning: unknown conversion type character 'l' in format [-Wformat=]\r\n" +
		"solution.cpp:1:20: warning: too many arguments for format [-Wformat-extra-args]\r\n"
	expect(t, Find(Evidence{Source: cpp(`printf("%lld", ans);`), Warnings: run.ParseWarnings(log)}))
}

func TestAnUnsetVariableIsWeighedByWhatRunsShow(t *testing.T) {
	source := cpp("int rank;", "if (n) rank = 1;", "seen[rank]++;")
	warnings := []run.Diagnostic{
		{Line: 2, Option: "new-in-2030", Message: "odd"},
		{Line: 3, NoteLine: 1, Option: "maybe-uninitialized", Message: "'rank' may be used uninitialized"},
	}
	expect(t, Find(Evidence{Source: source, Warnings: warnings, UsesUnsetValue: true}), 1, 2)
	expect(t, Find(Evidence{Source: source, Warnings: warnings}), 2, 1)
	expect(t, Find(Evidence{Source: source, Warnings: warnings, UsesNoUnsetValue: true}), 2)
}

func TestABadIndexLeadsToWhereItIsAssigned(t *testing.T) {
	source := cpp("n = 4;", "if (c == 'E') k = 4;", "if (c == 'S') k = 1;", "cin >> p[k][i];")
	expect(t, Find(Evidence{Source: source, Fault: &run.Fault{Kind: &judge.BadIndex, Line: 4, Index: 4, Length: 4}}), 4, 2)
}

func TestAProvenLineComesBeforeItsRivalAndTheLeads(t *testing.T) {
	edits := slices.Collect(edit.Read(cpp("if (a < b)", "if (c < d) f();"), "poker").Edits(edit.Logic))
	hints := WithProof([]Hint{{Line: 9}}, edits[0], edits[1:])
	expect(t, hints, 1, 2, 9)
	if *hints[0].Change != "if (a <= b)" || hints[1].Change != nil {
		t.Errorf("got %+v", hints)
	}
	expect(t, WithProof([]Hint{{Line: 2}}, edits[0], edits[1:]), 1, 2)
}

func TestOnlyOtherFilesAreNamed(t *testing.T) {
	expect(t, OfFiles(cpp(`freopen("./poker.in", "r", stdin);`, `freopen("Poker.out", "w", stdout);`), "poker"), 2)
}

func TestAFreopenInACommentIsNamedUnlessAnotherReplacesIt(t *testing.T) {
	source := cpp(`// freopen("my.txt", "r", stdin);`, `freopen("poker.in", "r", stdin);`, `// freopen("poker.out", "w", stdout);`)
	expect(t, OfFiles(source, "poker"), 3)
}

func TestChinesePunctuationIsNamedOnItsOwnLineInEitherEncoding(t *testing.T) {
	const source = "int n； // 张数，最多 52\nputs(\"你好！\");\nif （n) n++;"
	gbk, err := simplifiedchinese.GBK.NewEncoder().String(source)
	must(t, err)
	for _, encoded := range []string{source, gbk} {
		e := &run.CompileError{Source: cpp(encoded), Diagnostic: run.Diagnostic{Line: 2, Message: "expected initializer before 'puts'"}}
		expect(t, OfCompileError(e), 1, 3)
	}
}

func TestAnEmptyOrMisnamedFileIsNamed(t *testing.T) {
	for _, tc := range []struct {
		source, error string
		want          i18n.Phrase
	}{
		{"// to do", "undefined reference to `main'", noCode},
		{"#include <iostream>", "iostream: No such file or directory", savedAsC},
	} {
		e := &run.CompileError{Source: &run.Source{Name: "a.c", Text: []byte(tc.source)}, Diagnostic: run.Diagnostic{Message: tc.error}}
		if got := OfCompileError(e)[0].Message; got != tc.want {
			t.Errorf("%s: got %v", tc.source, got)
		}
	}
}

func TestCommentsAndQuotesHoldNoSlips(t *testing.T) {
	expect(t, Find(Evidence{Source: cpp(`// v.empty(); system("pause");`, `puts("for (;;); {");`, "bool none = v.empty();", "return v.empty();")}))
	expect(t, Find(Evidence{Source: python(`# input("n")`, "if c == 'J' or 'Q' == c: pass", "rows = [[0] * 13 for i in range(4)]")}))
}

func TestPatternsFindSlipsOnWhichCompilersAreSilent(t *testing.T) {
	source := python(`n = input("n?")`, "hands = [[]] * 4", "if c == 'J' or 'Q':", "    print(cards[n])")
	fault := &run.Fault{Kind: &judge.Exception, Line: 4, Detail: "IndexError: list index out of range"}
	expect(t, Find(Evidence{Source: source, Fault: fault}), 3, 2, 1, 4)
	expect(t, Find(Evidence{Source: cpp("int n;", "void main() {", "for (i = 0; i < n; i++);", "{", `ifstream input("poker.in");`)}), 3, 2)
}

// Each line of the file has a message of Python or of a compiler, a line of source, and the hint.
func TestMessagesAreWorded(t *testing.T) {
	golden, err := os.ReadFile("testdata/messages.tsv")
	must(t, err)
	for line := range strings.Lines(string(golden)) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		got := explain(slices.Concat(compileErrors, pythonExceptions), pythonStopped, fields[0], fields[1])
		if got.In(i18n.English) != fields[2] {
			t.Errorf("%s: got %q", fields[0], got.In(i18n.English))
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
		for _, kind := range []*judge.CrashKind{&judge.BadIndex, &judge.OutOfRange, &judge.Overrun} {
			fault := &run.Fault{Kind: kind, Line: line, Index: 4, Length: 4, Detail: "a"}
			hints = append(hints, Find(Evidence{Source: source, Fault: fault})...)
		}
		for _, h := range hints {
			if h.Message == nil || h.Message.In(i18n.Chinese) == "" {
				t.Errorf("line %d has no message", h.Line)
			}
		}
	})
}
