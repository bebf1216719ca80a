package grade

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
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
	return roster.Read(f.open(t), catalog.All.Puzzles(), "")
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

// expect compares a class with lines of the form "Ann 0/100 no-files", and "-path: reason" for what is skipped.
func expect(t *testing.T, class *Class, want ...string) {
	t.Helper()
	var got []string
	for _, r := range class.Results {
		score := fmt.Sprint(r.Score())
		if r.PotentialScore > 0 {
			score += fmt.Sprint("/", r.PotentialScore)
		}
		got = append(got, strings.Join(append([]string{r.Label(i18n.English), score}, r.Mistakes().Codes()...), " "))
	}
	for _, s := range class.Skipped {
		got = append(got, "-"+s.Path+": "+s.Reason.In(i18n.English))
	}
	if got, want := strings.Join(got, "\n"), strings.Join(want, "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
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
		"Di/poker.c":         right,
		"Di/second_try.c":    countsCopies,
		"Ed-bridge.c":        otherProblem,
		"Fay/poker/poker.in": "",
		"Gus/hw/hw.c":        right,
		"Gus/test.c":         "int main(",
	}.grade(t, PackSuite(poker, 1), false)
	expect(t, class,
		"1786 0 compile-error",
		"Ann (v1.c) 40 duplicates-counted",
		"Ann (v2.c) 100",
		"Bo 100",
		"Cy 0 missing",
		"Di (poker.c) 100",
		"Di (second_try.c) 40 duplicates-counted",
		"Fay 0 missing",
		"Gus (hw/hw.c) 100",
		"Gus (test.c) 0 compile-error",
		"-Bo/bridge.c: it is named for another problem",
		"-Bo/chain.c: the student's poker.c is named for this puzzle, and it is not; nor does it answer this puzzle's sample",
		"-Cy/chain/chain.c: it is named for another problem; nor does it answer this puzzle's sample",
		"-Ed-bridge.c: it is named for another problem; nor does it answer this puzzle's sample",
	)
	if got, want := class.Results[4].Summary(i18n.English), "There is no source file for this puzzle, only chain/chain.c."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if class.Students != 7 {
		t.Errorf("%d students", class.Students)
	}
}

func TestAContestGivesBothScoresWhereOnlyFilesCostPoints(t *testing.T) {
	withRightFiles := withFiles(right, "poker.in", "poker.out")
	class := files{
		"Ann/poker/poker.c":    withRightFiles,
		"Ann/poker/poker(1).c": countsCopies,
		"Ann/poker/poker.py":   "print(51)",
		"Bo/poker/poker.CPP":   withRightFiles,
		"Cy/poker/poker.c":     right,
		"Di/poker/poker.c":     withFiles(countsCopies, "poker1.in", "poker.out"),
		"Ed/Poker/poker.c":     countsCopies,
		"Fay.c":                withRightFiles,
		"Gus.c":                withFiles(right, `D:\作业\poker.in`, `no folder/out.txt`),
		"Hal.c":                withFiles(right, "Poker.in", "poker.out"),
		"Ida.c":                withFiles(countsCopies, "poker.in", "poker.out") + `// "D:/poker.in"`,
		"Jo/poke/poke.c":       withFiles(right, "poke.in", "poke.out"),
		"Kim/chain/chain.c":    withFiles(otherProblem, "chain.in", "chain.out"),
		"Kim/sticks/sticks.c":  "int main(",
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
		"Jo 0/100 wrong-file wrong-file",
		"Kim 0 missing",
		"-Ann/poker/poker(1).c: a contest counts only poker/poker.c",
		"-Ann/poker/poker.py: a contest counts only poker/poker.c",
		"-Kim/chain/chain.c: it is named for another problem; nor does it answer this puzzle's sample",
		"-Kim/sticks/sticks.c: it is named for another problem; nor does it compile",
	)
	if got := class.Results[2].Summary(i18n.English); !strings.HasSuffix(got, "Scores 0; would be 100 with the right files.") {
		t.Errorf("got %q", got)
	}
}

func TestAKnownMistakeShowsWhichPuzzleASourceIsFor(t *testing.T) {
	uva := catalog.All.ByID("uva555")
	misprint := strings.ReplaceAll(string(uva.Solve(uva.Samples[0].Input).AppendOutput(nil, 0)), "T", "10")
	class := files{
		"Ann/cards/cards.c": fmt.Sprintf("#include <stdio.h>\nint main(void) { getchar(); printf(%q); }", misprint),
		"Bo/chain/chain.c":  otherProblem,
		"Cy/poker.c":        right,
	}.grade(t, &Suite{Puzzle: uva, Tests: []Test{{Case: stress.NewCase(uva, uva.Samples[0].Input)}}}, false)
	if class.Results[0].Path != "Ann/cards/cards.c" || len(class.Skipped) != 2 {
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

func TestAContestIsKnownByMostOfItsSources(t *testing.T) {
	opens := withFiles(right, "poker.in", "poker.out")
	commented := strings.Replace(opens, "freopen", "// freopen", 1)
	guarded := strings.NewReplacer(`freopen("poker.in"`, "\n#ifndef ONLINE_JUDGE\nfreopen(\"poker.in\"", "int n,", "\n#endif\nint n,").Replace(opens)
	onlyInput := strings.Replace(opens, `freopen("poker.out", "w", stdout);`, "", 1)
	for second, want := range map[string]bool{opens: true, commented: false, guarded: false, onlyInput: false} {
		if got := LooksLikeContest(files{"a.c": opens, "b.c": second, "c.c": right}.roster(t), poker); got != want {
			t.Errorf("got %v with\n%s", got, second)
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
