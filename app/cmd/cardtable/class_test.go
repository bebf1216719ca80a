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

	"cardtable/app/internal/check/diagnosis"
	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/grade"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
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

// isNamedBy reports whether the causes are one, which has no mistake but the submission's.
func (s submission) isNamedBy(causes []finding.Cause) bool {
	isOther := func(code string) bool { return !slices.Contains(s.codes, code) }
	return len(causes) == 1 && !slices.ContainsFunc(causes[0].Codes(), isOther)
}

func (s submission) isExplainedBy(r *grade.Result) bool {
	if len(s.codes) == 0 {
		return r.Flawless()
	}
	return s.isNamedBy(r.Causes)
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
			if err != nil || report.Passed != (len(s.codes) == 0) || report.Certainty == finding.Partial {
				t.Fatalf("%+v, %v", report, err)
			}
			if !report.Passed && (!s.isNamedBy(report.Causes) || len(report.Causes[0]) != 1) {
				t.Errorf("causes %+v, want one of %q", report.Causes, s.codes)
			}
		})
	}
}

func newWorkspace(t *testing.T) *run.Workspace {
	w, err := run.NewWorkspace(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := w.Close(); err != nil {
			t.Error(err)
		}
	})
	return w
}

func TestGradingNamesEverySlipOfTheClass(t *testing.T) {
	for id, contest := range map[string]bool{"poker": true, "bridge": false} {
		t.Run(id, func(t *testing.T) {
			w := newWorkspace(t)
			students, err := readRoster(w, "testdata/class", "")
			if err != nil {
				t.Fatal(err)
			}
			options := grade.Options{Suite: grade.PackSuite(catalog.All.ByID(id), 1), Contest: contest, TimeLimit: time.Minute}
			class, err := grade.Grade(t.Context(), w, students, options, func(int, int) {})
			if err != nil {
				t.Fatal(err)
			}
			for i, s := range submissions(t, id) {
				r := class.Results[i]
				if r.Student != s.student || !s.isExplainedBy(r) {
					t.Errorf("%s: score %d, causes %v; want one of %q", r.Student, r.Score(), r.Causes, s.codes)
				}
			}
		})
	}
}

func TestQuizNamesEveryCountingSlipOfTheClass(t *testing.T) {
	poker := catalog.All.ByID("poker")
	w := newWorkspace(t)
	for _, s := range submissions(t, "poker") {
		if !slices.Contains(strings.Fields("s05 s06 s07 s08 s10 s11 s12 s13 s14 s17"), s.student) {
			continue
		}
		program, err := w.Prepare(t.Context(), []string{s.source()}, poker.Stem, false)
		if err != nil {
			t.Fatal(err)
		}
		var rounds []finding.Round
		in, findings := diagnosis.Of(poker.Family).Quiz.Next(nil)
		for ; in != nil; in, findings = diagnosis.Of(poker.Family).Quiz.Next(rounds) {
			trial, err := stress.NewSubject(poker, program, false, time.Minute).Try(t.Context(), in)
			if err != nil {
				t.Fatal(err)
			}
			rounds = append(rounds, finding.Round{Input: in, Passed: trial.Passed(), Findings: trial.Diagnose().Findings})
		}
		// Several pairs of ranks that count as one give the same six numbers.
		wantSure := !slices.Contains(s.codes, "key-collision")
		isNamed := slices.ContainsFunc(s.codes, func(code string) bool { return findings.Shows(finding.Code(code)) })
		if !isNamed || wantSure && !findings.IsSure() {
			t.Errorf("%s: %d rounds, causes %v; want one of %q", s.student, len(rounds), findings.Causes, s.codes)
		}
	}
}
