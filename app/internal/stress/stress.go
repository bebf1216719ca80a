// Package stress runs a user's program on many inputs, and shrinks the first
// on which it fails. Only the command line uses it.
package stress

import (
	"bytes"
	"context"
	"time"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/judge"
	"cardtable/app/internal/puzzle"
)

var (
	sampleName = i18n.Text{EN: `the sample "{0}"`, ZH: "样例“{0}”"}
	randomName = i18n.Text{EN: "random input (--seed {0} --size {1})", ZH: "随机数据（--seed {0} --size {1}）"}
)

// Options say what to test, and how hard.
type Options struct {
	Puzzle *puzzle.Puzzle
	// Command is the program and its arguments.
	Command []string
	// Runs is the number of random inputs, which follow the samples.
	Runs    int
	Seed    uint64
	Timeout time.Duration
	// Progress is called before each test, and Shrinking before each try at a
	// smaller input. Neither may be nil.
	Progress  func(done, total int)
	Shrinking func(size int)
}

// A Result is the outcome of a stress test.
type Result struct {
	// Passed counts the tests before the failure, or all of them.
	Passed int
	// Failure is nil if every test passed.
	Failure *Failure
	// CRLFFailure is set if the program passed, but fails once lines end in CRLF.
	CRLFFailure *Failure
	// UsedFiles is set if the program wrote the contest's .out file.
	UsedFiles bool
}

// A Failure is an input and what went wrong on it.
type Failure struct {
	// Name and OriginalSize describe the input as it was before shrinking.
	Name         i18n.Phrase
	OriginalSize int

	Solution *puzzle.Solution
	Input    []byte
	Run      Run
	Report   *judge.Report
}

// Test runs the stress test. A failing program is a result and not an error.
func Test(ctx context.Context, options Options) (Result, error) {
	p := options.Puzzle
	program, err := newProgram(options.Command, p.Stem, options.Timeout)
	if err != nil {
		return Result{}, err
	}
	t := &tester{program: program}
	total := len(p.Samples) + options.Runs
	for t.result.Passed < total {
		options.Progress(t.result.Passed, total)
		name, solution := options.input(t.result.Passed)
		failure, err := t.try(ctx, solution, "\n")
		if err == nil && failure != nil {
			failure, err = t.shrink(ctx, failure, options.Shrinking)
			failure.Name, failure.OriginalSize = name, solution.Size()
		}
		if t.result.Failure = failure; err != nil || failure != nil {
			return t.result, err
		}
		t.result.Passed++
	}
	for i := range p.Samples {
		name, solution := options.input(i)
		if t.result.CRLFFailure, err = t.try(ctx, solution, "\r\n"); err != nil {
			return t.result, err
		}
		if t.result.CRLFFailure != nil {
			t.result.CRLFFailure.Name = name
			break
		}
	}
	return t.result, nil
}

// input returns a test, counted from 0. The name of a random one tells how to
// generate it again.
func (o Options) input(number int) (i18n.Phrase, *puzzle.Solution) {
	p := o.Puzzle
	if number < len(p.Samples) {
		sample := p.Samples[number]
		return sampleName.With(sample.Name), p.Solve(sample.Input)
	}
	number -= len(p.Samples)
	// Mostly small, which is quick; now and then large, which overflows arrays.
	sizes := [...]int{1, 2, 3, 5, 8, 13, 20, 30, 40, 52, 4, 6, 10, 16, 25, 35, 45, 51, 120, 1100}
	seed, size := o.Seed+uint64(number), min(sizes[number%len(sizes)], p.MaxSize)
	return randomName.With(seed, size), p.Solve(p.Generate(seed, size))
}

type tester struct {
	program *program
	result  Result
}

// try runs the program once, and returns nil if it passes.
func (t *tester) try(ctx context.Context, solution *puzzle.Solution, lineEnd string) (*Failure, error) {
	var exact bytes.Buffer
	if err := solution.WriteInput(&exact); err != nil {
		return nil, err
	}
	input := bytes.ReplaceAll(exact.Bytes(), []byte("\n"), []byte(lineEnd))
	// A small limit tells a slow flood from a time-out.
	run, err := t.program.run(ctx, input, 1<<20+4*solution.OutputSize())
	if err != nil {
		return nil, err
	}
	t.result.UsedFiles = t.result.UsedFiles || run.UsedFiles
	report, err := judge.Check(solution, bytes.NewReader(run.Output), judge.Options{Origin: judge.Captured, Cut: run.Ending == Flooded})
	if err != nil || report.Passed && run.Ending == Finished {
		return nil, err
	}
	return &Failure{Solution: solution, Input: input, Run: run, Report: report}, nil
}

// shrink keeps to the same way of failing, so that one bug is not traded for another.
func (t *tester) shrink(ctx context.Context, first *Failure, progress func(size int)) (*Failure, error) {
	smallest := first
	var err error
	shrink(first.Solution.Size(), func(parts []int) bool {
		if err != nil {
			return false
		}
		progress(smallest.Solution.Size())
		var failure *Failure
		failure, err = t.try(ctx, first.Solution.Puzzle.Solve(first.Solution.Subset(parts)), "\n")
		if failure == nil || failure.Run.Ending != first.Run.Ending ||
			first.Run.Ending == Finished && failure.Report.Verdict != first.Report.Verdict {
			return false
		}
		smallest = failure
		return true
	})
	return smallest, err
}
