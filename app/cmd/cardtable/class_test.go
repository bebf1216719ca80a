package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"cardtable/app/internal/catalog"
	"cardtable/app/internal/grade"
	"cardtable/app/internal/judge"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/run"
	"cardtable/app/internal/stress"
)

// A submission is a line of testdata/class.tsv.
type submission struct {
	student, puzzle string
	// codes are those of which any one names its mistake.
	codes []string
}

func (s submission) source() string {
	return filepath.Join("testdata", "class", s.student, s.puzzle, s.puzzle+".cpp")
}

func submissions(t testing.TB, puzzleID string) (all []submission) {
	table, err := os.ReadFile("testdata/class.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(table)) {
		if fields := strings.Split(line, "\t"); fields[1] == puzzleID {
			all = append(all, submission{fields[0], fields[1], strings.Fields(fields[3])})
		}
	}
	return all
}

func TestOneOutputShowsTheMistakeOfEachBridgeProgram(t *testing.T) {
	bridge := catalog.All.ByID("bridge")
	solution := bridge.Solve(bridge.Samples[1].Input)
	for _, s := range submissions(t, "bridge") {
		t.Run(s.student, func(t *testing.T) {
			t.Parallel()
			program := filepath.Join(t.TempDir(), "a.exe")
			if output, err := exec.Command("g++", "-w", "-o", program, s.source()).CombinedOutput(); err != nil {
				t.Fatalf("g++: %v: %s", err, output)
			}
			cmd := exec.Command(program)
			cmd.Stdin = strings.NewReader(puzzle.InputText(solution))
			output, err := cmd.Output()
			if err != nil {
				t.Fatal(err)
			}
			report, err := judge.Check(solution, bytes.NewReader(output), judge.Options{})
			if err != nil || report.Passed != (len(s.codes) == 0) || report.Partial {
				t.Fatalf("%+v, %v", report, err)
			}
			if !report.Passed && (len(report.Causes) != 1 || len(report.Causes[0]) != 1 || !slices.Contains(s.codes, string(report.Causes[0][0].Code))) {
				t.Errorf("causes %+v, want one of %q", report.Causes, s.codes)
			}
		})
	}
}

func TestGradingNamesEverySlipOfTheClass(t *testing.T) {
	const folder = "testdata/class"
	students, err := grade.Students(folder)
	if err != nil {
		t.Fatal(err)
	}
	for id, contest := range map[string]bool{"poker": true, "bridge": false} {
		t.Run(id, func(t *testing.T) {
			w, err := run.NewWorkshop(t.Context(), contest, true)
			if err != nil {
				t.Fatal(err)
			}
			defer w.Close()
			class, err := grade.Grade(t.Context(), w, students, grade.Options{
				Folder: folder, Puzzle: catalog.All.ByID(id), All: catalog.All.Puzzles(),
				Seed: 1, Contest: contest, Timeout: time.Minute, Progress: func(int, int) {},
			})
			if err != nil {
				t.Fatal(err)
			}
			for i, s := range submissions(t, id) {
				r := class.Results[i]
				if r.Student != s.student || r.Flawless() != (len(s.codes) == 0) || r.Unsure() ||
					!r.Flawless() && !slices.Contains(s.codes, string(r.Mistakes()[0].Code)) {
					t.Errorf("%s: score %d, causes %v; want one of %q", r.Student, r.Score(), r.Causes, s.codes)
				}
			}
		})
	}
}

func TestQuizNamesEveryCountingSlipOfTheClass(t *testing.T) {
	poker := catalog.All.ByID("poker")
	w, err := run.NewWorkshop(t.Context(), false, true)
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	for _, s := range submissions(t, "poker") {
		if !slices.Contains(strings.Fields("s05 s06 s07 s08 s10 s11 s12 s13 s14 s17"), s.student) {
			continue
		}
		program, err := w.Prepare(t.Context(), []string{s.source()}, poker.Stem)
		if err != nil {
			t.Fatal(err)
		}
		var rounds []puzzle.Round
		in, findings := poker.Quiz.Next(nil)
		for ; in != nil; in, findings = poker.Quiz.Next(rounds) {
			trial, err := stress.NewSubject(poker, program, false, time.Minute).Try(t.Context(), in)
			if err != nil {
				t.Fatal(err)
			}
			rounds = append(rounds, puzzle.Round{Input: in, Passed: trial.Passed(), Findings: trial.Report.Findings})
		}
		if len(rounds) > 6 || !findings.IsSure() || !slices.Contains(s.codes, string(findings.Causes[0][0].Code)) {
			t.Errorf("%s: %d rounds, causes %v; want one of %q", s.student, len(rounds), findings.Causes, s.codes)
		}
	}
}
