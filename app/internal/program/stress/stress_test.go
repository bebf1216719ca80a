package stress

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/progress"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/run"
)

// The tests use a puzzle of their own, with one sample and no diagnosis, since
// this package must work for any. It adds up the numbers on one line.
type numbers []int

func (n numbers) Size() int                              { return len(n) }
func (n numbers) Subset(parts []int) puzzle.Input        { return numbers(puzzle.Pick(n, parts)) }
func (n numbers) Append(other puzzle.Input) puzzle.Input { return slices.Concat(n, other.(numbers)) }

func (n numbers) WriteInput(w io.Writer) error {
	_, err := fmt.Fprintln(w, strings.Trim(fmt.Sprint([]int(n)), "[]"))
	return err
}

type fixedAnswer string

func (a fixedAnswer) Cases() int                            { return 1 }
func (a fixedAnswer) AppendOutput(dst []byte, _ int) []byte { return append(dst, a...) }
func (a fixedAnswer) OutputSize() int64                     { return int64(len(a)) }
func (a fixedAnswer) Board(int) puzzle.Board                { return puzzle.Board{} }

func newPuzzle(id string, answer func(numbers) string) *puzzle.Puzzle {
	family := puzzle.Family{
		Stem:        id,
		Samples:     []puzzle.Sample{{Name: i18n.Text{EN: "small", ZH: "小"}, Input: numbers{1, 2, 3}}},
		DefaultSize: 5,
		MaxSize:     20,
		Random: func(random *rand.Rand, size int, _ progress.Func) (puzzle.Input, error) {
			return numbers(random.Perm(20)[:size]), nil
		},
	}
	p := &puzzle.Puzzle{ID: id, Answer: func(in puzzle.Input) puzzle.Answer { return fixedAnswer(answer(in.(numbers))) }}
	return puzzle.NewFamily(family, p).Puzzles[0]
}

var sum = newPuzzle("sum", func(n numbers) string {
	total := 0
	for _, number := range n {
		total += number
	}
	return fmt.Sprintln(total)
})

// add is a right solution, as a shell command.
const add = `awk '{ for (i = 1; i <= NF; i++) total += $i } END { print total }'`

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func script(t *testing.T, body string) *run.Program {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("needs a shell")
	}
	path := filepath.Join(t.TempDir(), "program")
	must(t, os.WriteFile(path, []byte("#!/bin/sh\n"+body+"\n"), 0o700))
	w, err := run.NewWorkspace(t.Context())
	must(t, err)
	t.Cleanup(func() { must(t, w.Close()) })
	program, err := w.Prepare(t.Context(), []string{path}, sum.Stem, false)
	must(t, err)
	return program
}

func test(t *testing.T, body string, contest bool) Result {
	t.Helper()
	result, err := Test(t.Context(), NewSubject(sum, script(t, body), contest, time.Minute), Options{Runs: len(sizes), Seed: 1})
	must(t, err)
	return result
}

func codes(causes []finding.Cause) string {
	var all []string
	for _, cause := range causes {
		all = append(all, cause.Codes()...)
	}
	return strings.Join(all, " ")
}

func TestARightProgramPassesEveryTest(t *testing.T) {
	if result := test(t, add, false); result.Failure != nil || result.Passed != 1+len(sizes) {
		t.Errorf("got %+v", result)
	}
}

func TestAFailureIsShrunkAndGivenNoFalseCause(t *testing.T) {
	failure := test(t, "sed 's/13/0/' | "+add, false).Failure
	if failure == nil || string(failure.Input) != "13\n" || failure.Report.Causes != nil {
		t.Errorf("got %+v", failure)
	}
}

func TestMistakesOutsideThePuzzleAreNamed(t *testing.T) {
	for _, tc := range []struct {
		name, body string
		contest    bool
		want       string
	}{
		{"no files in a contest", add, true, "no-files"},
		{"another input file", `cat "data.in" 2>/dev/null | ` + add, false, "wrong-file"},
		{"another output file", add + " >Sum.out", false, "wrong-file"},
		{"both kinds", add + " >Sum.out", true, "no-files wrong-file"},
		{"no reading", "echo 6", false, "wrong-file"},
		{"a status", add + "; exit 3", false, "crash"},
		{"a signal", "kill -SEGV $$", false, "crash"},
		{"endless output", "cat; yes", false, "timeout"},
		{"another answer each time", "cat >/dev/null; echo -$$", false, "uninitialised"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			failure := test(t, tc.body, tc.contest).Failure
			if failure == nil {
				t.Fatal("it passed")
			}
			if got := codes(failure.Report.Causes); got != tc.want {
				t.Errorf("got %q, want %q", got, tc.want)
			}
		})
	}
}

func TestWhereADeadProgramsOutputEndsIsNoDifference(t *testing.T) {
	subject := NewSubject(sum, script(t, add+" | head -c 1; kill -SEGV $$"), false, time.Minute)
	trial, err := subject.Try(t.Context(), numbers{15})
	must(t, err)
	failure, err := Investigate(t.Context(), subject, trial, false, nil)
	must(t, err)
	if string(failure.Output) != "1" || failure.Report.Difference != nil || codes(failure.Report.Causes) != "crash" {
		t.Errorf("%q gives %+v", failure.Output, failure.Report)
	}
}

func TestRepairedFilesLetAProgramPass(t *testing.T) {
	subject := NewSubject(sum, script(t, add+" >Sum.out"), true, time.Minute)
	failed, err := subject.Try(t.Context(), numbers{4, 5})
	must(t, err)
	repaired, mistakes, err := RepairFiles(t.Context(), subject, failed)
	must(t, err)
	again, err := repaired.Try(t.Context(), numbers{6, 7})
	must(t, err)
	if failed.Passed() || len(mistakes) != 2 || !again.Passed() {
		t.Errorf("the mistakes are %q, and then it prints %q", mistakes.Codes(), again.Output)
	}
}

func TestEachMisreadingDropsItsOwnLineEnds(t *testing.T) {
	const deal = "N\nSAD2\nHTC3\n#\n"
	for i, want := range []string{"NSAD2HTC3#\n", "NSAD2\nHTC3\n#\n", "N\nSAD2HTC3#\n", "N\nSAD2\nHTC3#\n", "N\nSAD2HTC3\n#\n", "N\nSAD2 HTC3 #\n"} {
		if got := string(misreadings[i].rewrite([]byte(deal))); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEachReasonForACompileErrorHasItsOwnWords(t *testing.T) {
	said := map[string]bool{}
	for reason := range run.CompilerAtLimit + 1 {
		m := compileMistake(&run.CompileError{Reason: reason, Source: &run.Source{}})
		what := m.What.In(i18n.English)
		if said[what] || m.Code != CompileErrorCode {
			t.Errorf("reason %d gives %s: %q", reason, m.Code, what)
		}
		said[what] = true
	}
}
