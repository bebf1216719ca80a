package main

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
)

// A wrongProgram is a line of testdata/programs/truth.tsv, which is model-labelled.
type wrongProgram struct {
	name, puzzle string
	// codes are all that are true of it, and lines those that are faulty.
	codes []string
	lines []int
}

func wrongPrograms(t testing.TB) (all []wrongProgram) {
	table, err := os.ReadFile("testdata/programs/truth.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range slices.Collect(strings.Lines(string(table)))[1:] {
		fields := strings.Split(line, "\t")
		p := wrongProgram{name: fields[0], puzzle: fields[1], codes: strings.Fields(fields[2])}
		for field := range strings.FieldsSeq(fields[3]) {
			number, _ := strconv.Atoi(field)
			p.lines = append(p.lines, number)
		}
		all = append(all, p)
	}
	return all
}

func (p wrongProgram) path() string { return filepath.Join("testdata", "programs", p.name) }

// test tests the program until it fails.
func (p wrongProgram) test(t testing.TB, w *run.Workspace) (o stress.Outcome) {
	puzzle := catalog.All.ByID(p.puzzle)
	program, err := w.Prepare(t.Context(), []string{p.path()}, puzzle.Stem, false)
	if err != nil {
		t.Fatal(err)
	}
	result, err := stress.Test(t.Context(), stress.NewSubject(puzzle, program, false, time.Second), stress.Options{Runs: defaultRuns, Seed: 1})
	if result.Failure == nil {
		t.Fatalf("it did not fail: %v", err)
	}
	o.SetResult(result)
	return o
}

// The class's programs are held to the same in TestGradingNamesEverySlipOfTheClass.
func TestAPlantedBugGetsNoOtherConfirmedCause(t *testing.T) {
	w := newWorkspace(t)
	w.Precompile(t.Context(), false)
	for _, p := range wrongPrograms(t) {
		t.Run(p.name, func(t *testing.T) {
			t.Parallel()
			report := p.test(t, w).Failure.Report
			if len(report.Causes) != 1 || report.Certainty == finding.Possible {
				return
			}
			for _, code := range report.Causes[0].Codes() {
				if !slices.Contains(p.codes, code) {
					t.Errorf("got %s, want only %q", code, p.codes)
				}
			}
		})
	}
}
