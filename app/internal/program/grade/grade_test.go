package grade

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/roster"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
)

var poker = catalog.All.ByID("poker")

// The programs are in C, which compiles quickly.
const (
	right = `#include <stdio.h>
char held[128][128], card[9];
int main(void) {
	int n, missing = 52;
	scanf("%d", &n);
	while (n-- && scanf("%s", card) == 1) missing -= !held[card[0]][card[1]]++;
	printf("%d\n", missing);
}`
	// otherProblem happens to be right on a full deck.
	otherProblem = "#include <stdio.h>\nint main(void) { int n, m; scanf(\"%d\", &n); puts(\"0\"); }"
)

var (
	countsCopies = strings.Replace(right, "!held[card[0]][card[1]]++", "1", 1)
	// skipsOneByte takes a CR for a card's suit.
	skipsOneByte = strings.Replace(right, `scanf("%s", card) == 1`, `scanf("%*c%c%c", card, card + 1) == 2`, 1)
)

func withFiles(program, input, output string) string {
	return strings.Replace(program, "int n,", fmt.Sprintf(`freopen(%q, "r", stdin); freopen(%q, "w", stdout); int n,`, input, output), 1)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type files map[string]string

func (f files) open(t *testing.T) *roster.Entry {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "top")
	for name, content := range f {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	top, err := roster.Open(dir, t.TempDir())
	must(t, err)
	return top
}

func (f files) roster(t *testing.T) *roster.Roster {
	return roster.Read(f.open(t), catalog.All.Puzzles(), nil)
}

func (f files) grade(t *testing.T, suite *Suite, contest bool) *Class {
	t.Helper()
	w, err := run.NewWorkspace(t.Context())
	must(t, err)
	t.Cleanup(func() { must(t, w.Close()) })
	class, err := Grade(t.Context(), w, f.roster(t), Options{Suite: suite, Contest: contest, TimeLimit: time.Minute}, func(int, int) {})
	must(t, err)
	return class
}

// expect compares a class with lines of the form "Ann 0/100 no-files", and "-path" for what is skipped.
func expect(t *testing.T, class *Class, want ...string) {
	t.Helper()
	var got []string
	for _, r := range class.Results {
		score := fmt.Sprint(r.Score())
		if r.PotentialScore > 0 {
			score += fmt.Sprint("/", r.PotentialScore)
		}
		got = append(got, strings.Join(append([]string{r.Student + strings.TrimSuffix(":"+r.Version, ":"), score}, r.Mistakes().Codes()...), " "))
	}
	for _, s := range class.Skipped {
		got = append(got, "-"+s.Path)
	}
	if got, want := strings.Join(got, "\n"), strings.Join(want, "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

// printsDeal answers each sample of UVa 555 by heart.
func printsDeal() string {
	uva := catalog.All.ByID("uva555")
	program := "#include <stdio.h>\n#include <string.h>\nchar in[9999];\nint main(void) { fread(in, 1, 9998, stdin);"
	for _, sample := range uva.Samples {
		program += fmt.Sprintf("if (!strcmp(in, %q)) printf(%q);", puzzle.InputText(sample.Input), uva.Solve(sample.Input).Output())
	}
	return program + "}"
}

func TestEverySourceIsGradedOrLeftOut(t *testing.T) {
	class := files{
		"1786.c":             "int main(",
		"Ann/v1.c":           countsCopies,
		"Ann/v2.c":           right,
		"Bo/poker.c":         right,
		"Bo/chain.c":         otherProblem,
		"Bo/bridge.c":        right,
		"Cy/chain/chain.c":   otherProblem,
		"Di-bridge.c":        right,
		"Fay/poker/poker.in": "",
		"标程/poker.c":         right,
		"第2周/Ann.c":          printsDeal(),
	}.grade(t, PackSuite(poker, 1), false)
	expect(t, class,
		"1786 0 compile-error", "Ann:v1.c 40 duplicates-counted", "Ann:v2.c 100", "Bo 100", "Cy 0 missing", "Di 100", "Fay 0 missing",
		"标程/poker.c 100", "-Bo/bridge.c", "-Bo/chain.c", "-Cy/chain/chain.c", "-第2周/Ann.c",
	)
	if got, want := class.Figures(), (Figures{Scored: 4, Missing: 2, Average: 75, FullMarks: 3}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAContestGivesBothScoresWhereOnlyFilesCostPoints(t *testing.T) {
	withRightFiles := withFiles(right, "poker.in", "poker.out")
	class := files{
		"Ann/poker/poker.cpp": withRightFiles,
		"Bo/新建文件夹/poker.cpp":  withRightFiles,
		"Cy/poker.cpp":        right,
		"Di/poker/poker.cpp":  withFiles(countsCopies, "poker1.in", "poker.out"),
		"Ed/Poker/poker.cpp":  countsCopies,
		"Fay.cpp":             withRightFiles,
		"Gus.cpp":             withFiles(right, `D:\作业\poker.in`, `no folder/out.txt`),
		"Hal.cpp":             withFiles(right, "Poker.in", "poker.out"),
		"Ida.cpp":             withFiles(countsCopies, "poker.in", "poker.out") + `// "D:/poker.in"`,
		"Jo/poker.c":          withRightFiles,
		"Kim/chain/chain.c":   withFiles(otherProblem, "chain.in", "chain.out"),
		"Kim/sticks/sticks.c": "int main(",
	}.grade(t, PackSuite(poker, 1), true)
	expect(t, class,
		"Ann 100",
		"Bo 0/100 wrong-file",
		"Cy 0/100 no-files",
		"Di 0/40 wrong-file duplicates-counted",
		"Ed 0/40 wrong-file no-files duplicates-counted",
		"Fay 100",
		"Gus 0/100 wrong-file",
		"Hal 0/100 wrong-file",
		"Ida 40 duplicates-counted",
		"Jo 0/100 wrong-file",
		"Kim 0 missing",
		"-Kim/chain/chain.c",
		"-Kim/sticks/sticks.c",
	)
}

func TestAContestFindsThreePaths(t *testing.T) {
	for want, paths := range map[bool]string{
		true: "Ann/poker/poker.cpp Ann/poker.cpp Ann.cpp 一班/Ann.cpp 补交/Ann.cpp top/Ann.cpp source/Ann/poker.cpp x/Ann/poker.cpp Ann.zip/Ann/poker.cpp",
		false: `Ann/poker.py Ann/poker.c Ann.py Ann/poker.CPP Ann/Poker.cpp Ann/Ann.cpp Ann/any.cpp Ann/poker/any.cpp
			Ann/poker/poker(1).cpp Ann/src/poker.cpp Ann/poker/poker/poker.cpp Ann/Ann/poker.cpp`,
	} {
		for path := range strings.FieldsSeq(paths) {
			if got := whyNotFound(files{path: ""}.roster(t).Sources()[0], poker) == nil; got != want {
				t.Errorf("%s is found: %v", path, got)
			}
		}
	}
}

func TestNoScoreDependsOnAnotherFile(t *testing.T) {
	const python = "import string, sys\nprint(52 - len(set(sys.stdin.read().split()[1:])))\n"
	class := files{"any/Ann.py": python, "any/Bo.c": `#include "stdio.h"` + "\n" + countsCopies, "Cy/poker.c": `#include "own.h"`, "Cy/own.h": right}
	class["Ed/any.c"], class["Ed/own.h"] = `#include "own.h"`, right
	others := files{
		"any/string.py": "raise SystemExit(1)", "any/abc.py": "x = 1", "any/stdio.h": "#error", "any/poker.in": "1\nSA\n", "any/poker.out": "7\n",
		"标程/poker.c": withFiles(right, "poker.in", "poker.out"), "补交/Di.c": printsDeal(), "Cy.rar": "", "题目/题面.pdf": "",
		"data/poker/poker1.in": "1\nSA\n", "data/poker/poker1.ans": "7\n", "any/CMakeCache.txt": "",
	}
	suite := PackSuite(poker, 1)
	suite.Tests = suite.Tests[3:5]
	want := map[string]int{"any/Ann.py": 100, "any/Bo.c": 50, "Cy/poker.c": 100, "Ed/any.c": 100}
	for added := range slices.Chunk(slices.Sorted(maps.Keys(others)), 4) {
		for _, name := range added {
			class[name] = others[name]
		}
		got := map[string]int{}
		for _, student := range class.grade(t, suite, false).Students() {
			if best := student.Best(); want[best.Path] > 0 && len(student) == 1 {
				got[best.Path] = best.Score()
			}
		}
		if !maps.Equal(got, want) {
			t.Fatalf("after adding %q: got %v, want %v", added, got, want)
		}
	}
}

func TestAKnownMistakeShowsWhichPuzzleASourceIsFor(t *testing.T) {
	uva := catalog.All.ByID("uva555")
	misprint := strings.ReplaceAll(string(uva.Solve(uva.Samples[0].Input).AppendOutput(nil, 0)), "T", "10")
	class := files{
		"Ann/poker.c":      fmt.Sprintf("#include <stdio.h>\nint main(void) { getchar(); printf(%q); }", misprint),
		"Bo/chain/chain.c": otherProblem,
		"Cy/poker.c":       right,
	}.grade(t, &Suite{Puzzle: uva, Tests: []Test{{Case: stress.NewCase(uva, uva.Samples[0].Input)}}}, false)
	if class.Results[0].Path != "Ann/poker.c" || len(class.Skipped) != 2 {
		t.Errorf("left out %v, want all but Ann's", class.Skipped)
	}
}

func TestUnexplainedProgramsKeepTheirOwnCases(t *testing.T) {
	wrongAt := func(answer string) string {
		return strings.Replace(right, `printf("%d\n", missing)`, `printf("%d\n", missing == `+answer+` ? 7 : missing)`, 1)
	}
	class := files{"Ann.c": wrongAt("42"), "Bo.c": wrongAt("22")}.grade(t, PackSuite(poker, 1), false)
	for i, cards := range []int{10, 30} {
		r := class.Results[i]
		if !r.IsUnexplained() || r.Failure.Solution.Size() != cards || string(r.Failure.Output) != "7\n" {
			t.Errorf("%s: %s, with the case %q", r.Student, r.Summary(i18n.English), r.Failure.Input)
		}
	}
}

func TestOneSourceThatWritesTheContestsFileRaisesTheQuestion(t *testing.T) {
	opens := withFiles(right, "poker.in", "poker.out")
	for source, want := range map[string]bool{opens: true, strings.Replace(opens, "freopen", "// freopen", 1): false} {
		if got := MayBeContest(files{"a.c": source, "b.c": right, "c.c": right}.roster(t), poker); got != want {
			t.Errorf("got %v with\n%s", got, source)
		}
	}
}

func TestOnlyEveryTestGivesTheFullScore(t *testing.T) {
	for _, tc := range []struct{ passed, tests, want int }{{0, 3, 0}, {1, 3, 33}, {2, 3, 67}, {3, 3, 100}, {299, 300, 99}} {
		marks := make([]Mark, tc.tests)
		for i := range tc.passed {
			marks[i] = Accepted
		}
		if got := score(marks); got != tc.want {
			t.Errorf("%+v: got %d", tc, got)
		}
	}
}
