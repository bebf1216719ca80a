// Package watch takes one program from its file to its report, once or again at
// each save. It says what a save has mended, and renews the report in the browser.
package watch

import (
	"context"
	"errors"
	"path/filepath"
	"time"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
)

var (
	building = i18n.Text{EN: "building {0}", ZH: "正在编译 {0}"}
	stopped  = i18n.Text{EN: "Stopped after {0} passed {0|test|tests}.", ZH: "已中止，此前通过了 {0} 个测试。"}
)

// A Tester tests one program. Each test begins with the input that failed in the one before.
type Tester struct {
	Workspace *run.Workspace
	// Command is a source or a program, and its arguments.
	Command []string
	// Puzzle may be nil if there is an Ask. It is then told by what the first build that compiles
	// prints, and by the puzzles that the file is Named for. Ask is called if neither tells.
	Puzzle *puzzle.Puzzle
	Named  []*puzzle.Puzzle
	Ask    func(context.Context) (*puzzle.Puzzle, error)

	Contest   bool
	TimeLimit time.Duration
	// Options must have a Progress, which is also told of the build.
	Options stress.Options

	history History
}

// Name returns that of the source or the program.
func (t *Tester) Name() string { return filepath.Base(t.Command[0]) }

// Test builds the program and tests it. One that fails, or does not compile, is no
// error. If ctx is cancelled after the build, the outcome holds what was found until then.
func (t *Tester) Test(ctx context.Context) (*Outcome, error) {
	defer t.Workspace.RemoveBuilds()
	defer t.Options.Progress(i18n.Text{})

	o := t.newOutcome()
	program, err := t.build(ctx)
	if compileError, ok := errors.AsType[*run.CompileError](err); ok {
		t.history.AddCompileError()
		o.SetCompileError(compileError)
		o.Source, err = run.ReadSource(t.Command[0], t.Command[0])
		return o, err
	}
	if err != nil {
		return nil, err
	}
	result, err := t.stress(ctx, program)
	o.SetResult(result)
	o.Source, o.Standard, o.Puzzle = program.Source, program.Standard, t.Puzzle
	switch {
	case t.Puzzle != nil && ctx.Err() != nil:
		o.Interruption = stopped.With(result.Passed)
		if result.Failure == nil {
			o.NotTested = o.Interruption
		}
	case err != nil && o.Result.Failure == nil:
		return nil, err
	default:
		o.Changes = t.history.Add(program.Text(), o.Result)
	}
	return o, nil
}

func (t *Tester) newOutcome() *Outcome {
	return &Outcome{Outcome: stress.Outcome{Name: t.Name(), Puzzle: t.Puzzle, Seed: t.Options.Seed}, contest: t.Contest}
}

func (t *Tester) build(ctx context.Context) (*run.Program, error) {
	t.Options.Progress(building.With(t.Name()))
	stem := ""
	if t.Puzzle != nil {
		stem = t.Puzzle.Stem
	}
	return t.Workspace.Prepare(ctx, t.Command, stem, t.Contest)
}

// stress tests a program, and settles which puzzle it is for.
func (t *Tester) stress(ctx context.Context, program *run.Program) (result stress.Result, err error) {
	if t.Puzzle == nil {
		t.Options.Progress(i18n.Text{}) // the user may be asked
		t.Puzzle, err = stress.Identify(ctx, []stress.Clue{{Program: program, Named: t.Named}}, catalog.All.Puzzles(), t.TimeLimit)
		if err == nil && t.Puzzle == nil {
			t.Puzzle, err = t.Ask(ctx)
		}
		if err != nil {
			return result, err
		}
	}
	options := t.Options
	options.LastFailed = t.history.FailingInput()
	result, err = stress.Test(ctx, stress.NewSubject(t.Puzzle, program, t.Contest, t.TimeLimit), options)
	isWrongAnswer := result.Failure != nil && result.Failure.Ending == run.Finished
	if err != nil || t.Ask == nil || !isWrongAnswer {
		return result, err
	}
	// The guess may have gone by an earlier text, which printed next to nothing.
	sibling, err := t.solvedSibling(ctx, program)
	if sibling == nil {
		return result, err
	}
	t.Puzzle, t.history = sibling, History{}
	return stress.Test(ctx, stress.NewSubject(sibling, program, t.Contest, t.TimeLimit), t.Options)
}

// solvedSibling returns another puzzle with the same input that a program fits
// better, and is right on a sample of. It returns nil if there is none.
func (t *Tester) solvedSibling(ctx context.Context, program *run.Program) (*puzzle.Puzzle, error) {
	clue := stress.Clue{Program: program, Named: []*puzzle.Puzzle{t.Puzzle}}
	sibling, err := stress.Identify(ctx, []stress.Clue{clue}, t.Puzzle.Family.Puzzles, t.TimeLimit)
	if err != nil || sibling == t.Puzzle {
		return nil, err
	}
	passed, err := stress.SamplesPassed(ctx, program, sibling, t.TimeLimit)
	if passed == 0 {
		return nil, err
	}
	return sibling, err
}
