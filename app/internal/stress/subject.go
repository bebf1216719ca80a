package stress

import (
	"bytes"
	"context"
	"strconv"
	"time"

	"cardtable/app/internal/judge"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/run"
)

// A Subject is a program under test, and the rules that it is run by.
type Subject struct {
	Puzzle  *puzzle.Puzzle
	Program *run.Program
	setup   run.Setup
	// rewrite changes the text of each input. It is nil for the judge's exact format.
	rewrite func(input []byte) []byte
}

// NewSubject runs a program as an online judge does, or with a contest's files only.
func NewSubject(p *puzzle.Puzzle, program *run.Program, contest bool, timeout time.Duration) Subject {
	return Subject{Puzzle: p, Program: program, setup: run.Setup{
		InputFiles: []string{p.Stem + ".in"}, OutputFile: p.Stem + ".out", FilesOnly: contest, Timeout: timeout,
	}}
}

// A Trial is one run of a program, and the report on what it printed.
type Trial struct {
	Solution *puzzle.Solution
	Input    []byte
	run.Result
	Report *judge.Report
}

// Passed reports whether a judge would accept the run.
func (t *Trial) Passed() bool { return t.Report.Passed && t.Ending == run.Finished }

// reachedItsEnd reports whether the output is all that the program meant to print,
// as it also is when main quietly returns a status other than 0.
func (t *Trial) reachedItsEnd() bool {
	_, err := strconv.ParseUint(t.Exit, 10, 8)
	return t.Ending == run.Finished || t.Ending == run.Crashed && err == nil && len(t.Stderr) == 0
}

// Try runs the program once.
func (s Subject) Try(ctx context.Context, in puzzle.Input) (*Trial, error) {
	t := &Trial{Solution: s.Puzzle.Solve(in), Input: []byte(puzzle.InputText(in))}
	if s.rewrite != nil {
		t.Input = s.rewrite(t.Input)
	}
	// A small limit tells a slow flood from a time-out.
	s.setup.OutputLimit = 1<<20 + 4*t.Solution.OutputSize()
	var err error
	if t.Result, err = s.Program.Run(ctx, t.Input, s.setup); err != nil {
		return nil, err
	}
	t.Report, err = judge.Check(t.Solution, bytes.NewReader(t.Output), judge.Options{
		Origin: judge.Captured, Cut: t.Ending == run.Flooded, Stopped: t.Ending == run.Crashed || t.Ending == run.TimedOut,
	})
	return t, err
}

// Checked returns the subject with the build that watches itself, if it has one.
func (s Subject) Checked() (Subject, bool) {
	const slowdown = 5
	s.Program, s.setup.Timeout = s.Program.Checked(), slowdown*s.setup.Timeout
	return s, s.Program != nil
}

// TryChecked returns a trial on which the checked build fails, or nil. A time-out
// does not count, as that build is slow.
func (s Subject) TryChecked(ctx context.Context, in puzzle.Input) (*Trial, error) {
	checked, ok := s.Checked()
	if !ok {
		return nil, ctx.Err()
	}
	trial, err := checked.Try(ctx, in)
	if err != nil || trial.Passed() || trial.Ending == run.TimedOut {
		return nil, err
	}
	return trial, nil
}
