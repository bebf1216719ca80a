package stress

import (
	"bytes"
	"context"
	"strconv"
	"time"

	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/edit"
	"cardtable/app/internal/program/run"
)

// A Subject is a program under test, and the rules that it is run by.
type Subject struct {
	Puzzle  *puzzle.Puzzle
	Program *run.Program
	setup   run.Setup
	// isRepaired is set once mistakes in its files have been made up for.
	isRepaired bool
	// rewrite changes the text of each input. It is nil for the judge's exact format.
	rewrite func(input []byte) []byte
}

// NewSubject runs a program as an online judge does, or with a contest's files only.
func NewSubject(p *puzzle.Puzzle, program *run.Program, contest bool, timeLimit time.Duration) Subject {
	s := Subject{Puzzle: p, Program: program, setup: run.Setup{
		InputFile:   p.Stem + ".in",
		OutputFile:  p.Stem + ".out",
		FilesOnly:   contest,
		TimeLimit:   timeLimit,
		MemoryLimit: run.JudgeMemory,
	}}
	// Windows and macOS would open poker.in for Poker.in, which a contest's Linux does not.
	if contest && program.Source != nil && isMiscased([]byte(p.Stem+".in"), program.Source.Text) {
		s.setup.InputFile = ""
	}
	return s
}

// isMiscased reports whether a source has a name only in another letter case.
func isMiscased(name, source []byte) bool {
	return !bytes.Contains(source, name) && bytes.Contains(bytes.ToLower(source), name)
}

// A Case is the text of an input, and the answer that is expected.
type Case struct {
	Solution *puzzle.Solution
	Input    []byte
}

// NewCase solves an input, and writes it in the judge's exact format.
func NewCase(p *puzzle.Puzzle, in puzzle.Input) Case {
	return Case{p.Solve(in), []byte(puzzle.InputText(in))}
}

// A Trial is one run of a program, and the verdict on what it printed.
type Trial struct {
	Case
	run.Result
	Verdict judge.Verdict
}

// Passed reports whether a judge would accept the run.
func (t *Trial) Passed() bool {
	return t.Ending == run.Finished && (t.Verdict == judge.Exact || t.Verdict == judge.Accepted)
}

// outputIsComplete reports whether the output is all that the program meant to
// print, as it also is when main quietly returns a status other than 0.
func (t *Trial) outputIsComplete() bool {
	if t.Ending != run.Crashed {
		return t.Ending == run.Finished
	}
	_, err := strconv.ParseUint(t.Exit, 10, 8) // a signal is no number, and a crash on Windows a large one
	return err == nil && len(t.Stderr) == 0
}

// wasStopped reports whether the run reached a limit.
func (t *Trial) wasStopped() bool { return t.Ending != run.Finished && t.Ending != run.Crashed }

// Diagnose returns the full report on the trial's output.
func (t *Trial) Diagnose() *judge.Report { return t.check(judge.Options{}) }

func (t *Trial) check(options judge.Options) *judge.Report {
	options.Origin, options.Cut = judge.Captured, t.Ending == run.Flooded
	options.Stopped = !options.Cut && t.Ending != run.Finished
	report, _ := judge.Check(t.Solution, bytes.NewReader(t.Output), options) // reading from memory cannot fail
	return report
}

// Try runs the program once, on an input of its puzzle.
func (s Subject) Try(ctx context.Context, in puzzle.Input) (*Trial, error) {
	return s.TryCase(ctx, NewCase(s.Puzzle, in))
}

// TryCase runs the program once.
func (s Subject) TryCase(ctx context.Context, c Case) (*Trial, error) {
	// A small output limit tells a slow flood from a time-out.
	const spareOutput, outputFactor = 1 << 20, 4
	s.setup.OutputLimit = spareOutput + outputFactor*c.Solution.OutputSize()
	if s.rewrite != nil {
		c.Input = s.rewrite(c.Input)
	}
	result, err := s.Program.Run(ctx, c.Input, s.setup)
	if err != nil {
		return nil, err
	}
	trial := &Trial{Case: c, Result: result}
	trial.Verdict = trial.check(judge.Options{VerdictOnly: true}).Verdict
	return trial, nil
}

// editable cuts up the program's source, which it must have.
func (s Subject) editable() *edit.Source { return edit.Read(s.Program.Source, s.Puzzle.Stem) }

// checked returns the subject with the build that has run-time checks, if there is one.
func (s Subject) checked() (Subject, bool) {
	const timeFactor, memoryFactor = 5, 4 // what the checks cost
	s.Program = s.Program.Checked()
	s.setup.TimeLimit *= timeFactor
	s.setup.MemoryLimit *= memoryFactor
	return s, s.Program != nil
}

// TryChecked returns a trial on which the checked build fails, or nil. Time and
// memory do not count, as the checks cost both.
func (s Subject) TryChecked(ctx context.Context, c Case) (*Trial, error) {
	checked, ok := s.checked()
	if !ok {
		return nil, ctx.Err()
	}
	trial, err := checked.TryCase(ctx, c)
	if err != nil || trial.Passed() {
		return nil, err
	}
	if trial.Ending == run.TimedOut || trial.Ending == run.OutOfMemory {
		return nil, nil
	}
	return trial, nil
}
