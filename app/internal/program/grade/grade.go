// Package grade scores a class's programs on a suite of tests, and finds out who
// has which bug.
package grade

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/roster"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
)

// The codes of what only a grading finds.
const (
	MissingCode      finding.Code = "missing"
	NotRunCode       finding.Code = "not-run"
	DisputedDataCode finding.Code = "disputed-data"
)

var (
	noSource          = i18n.Text{EN: "There is no source file.", ZH: "没有找到源文件。"}
	noSourceOnly      = i18n.Text{EN: "There is no source file, only {0}.", ZH: "没有找到源文件，只有 {0}。"}
	noSourceForPuzzle = i18n.Text{EN: "There is no source file for this puzzle, only {0}.", ZH: "没有找到这道题的源文件，只有 {0}。"}
	misplaced         = i18n.Text{EN: "The source is {0}, where a contest does not look.", ZH: "源文件是 {0}，比赛评测时找不到它。"}
	handIn            = i18n.Text{EN: "Hand in {0}/{0}.cpp, in just that letter case.", ZH: "应提交 {0}/{0}.cpp，大小写要完全一致。"}
	handInSource      = i18n.Text{EN: "Hand in the source, as a .cpp, .c or .py file.", ZH: "应提交源文件（.cpp、.c 或 .py）。"}
	couldNotGrade     = i18n.Text{EN: "It could not be graded: {0}.", ZH: "无法评测：{0}。"}
	gradeAgain        = i18n.Text{EN: "Mend that, and grade again.", ZH: "解决之后请重新评测。"}
)

// Options say what a class is graded on, and by which rules.
type Options struct {
	Suite   *Suite
	Contest bool
	// TimeLimit is the CPU time for one test.
	TimeLimit time.Duration
	// Built saves building again, outside a contest. It may be nil.
	Built Programs
}

type grader struct {
	Options
	workspace *run.Workspace
}

// Grade grades a class on all cores. What a submission does is a result and never
// an error. progress is told how many students are done, by one goroutine at a time.
func Grade(ctx context.Context, w *run.Workspace, class *roster.Roster, options Options, progress func(done, total int)) (*Class, error) {
	g := grader{options, w}
	progress(0, len(class.Students))
	precompile(ctx, w, class, options.Contest)

	results := make([][]*Result, len(class.Students))
	skipped := make([][]roster.Skipped, len(class.Students))
	var (
		mutex sync.Mutex
		done  int
	)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, student := range class.Students {
		group.Go(func() (err error) {
			results[i], skipped[i], err = g.gradeStudent(ctx, student)
			mutex.Lock()
			defer mutex.Unlock()
			done++
			progress(done, len(class.Students))
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}

	graded := &Class{Options: options, Results: slices.Concat(results...), Skipped: slices.Concat(append(skipped, class.Skipped)...)}
	graded.Students = len(slices.DeleteFunc(results, func(own []*Result) bool { return own == nil }))
	slices.SortStableFunc(graded.Skipped, func(a, b roster.Skipped) int { return strings.Compare(a.Path, b.Path) })
	return graded, nil
}

// gradeStudent grades or skips each of a student's sources.
func (g grader) gradeStudent(ctx context.Context, student roster.Student) (results []*Result, skipped []roster.Skipped, _ error) {
	for _, c := range choose(student, g.Suite.Puzzle, g.Contest) {
		if c.against != nil && !c.secondChance {
			skipped = append(skipped, roster.Skipped{Path: c.Path, Reason: c.against})
			continue
		}
		r := &Result{Student: student.Name, Path: c.Path, Version: c.OwnPath}
		leftOut, err := g.gradeSource(ctx, c, r)
		switch {
		case ctx.Err() != nil:
			return nil, nil, ctx.Err()
		case errors.Is(err, run.ErrNoCompiler):
			return nil, nil, err
		case leftOut != nil:
			skipped = append(skipped, roster.Skipped{Path: c.Path, Reason: leftOut})
			continue
		case err != nil:
			g.refuse(r, finding.Mistake{Code: NotRunCode, What: couldNotGrade.With(i18n.Describe(err)), Fix: gradeAgain})
		}
		if g.Contest && !student.Loose && contestPath(student, g.Suite.Puzzle) == "" {
			g.disqualify(r, c.OwnPath)
		}
		results = append(results, r)
	}

	if len(results) == 1 {
		results[0].Version = ""
	}
	// A loose file for another puzzle is no student who handed in nothing.
	if results == nil && !student.Loose {
		r := &Result{Student: student.Name}
		g.refuse(r, g.missing(student))
		results = append(results, r)
	}
	return results, skipped, nil
}

// gradeSource fills in r. If neither the source's name nor its output shows it to
// be for the puzzle, it returns the reason to leave it out instead.
func (g grader) gradeSource(ctx context.Context, c choice, r *Result) (leftOut i18n.Phrase, err error) {
	r.Source, err = run.ReadSource(c.Disk, c.Path)
	if err != nil {
		return nil, err
	}
	program, err := g.build(ctx, r.Source, c.Path)
	compileError, doesNotCompile := errors.AsType[*run.CompileError](err)
	switch {
	case doesNotCompile && c.secondChance:
		return andNoProgram.With(c.against), nil
	case doesNotCompile:
		r.SetCompileError(compileError)
		r.Marks = g.allMarked(CompileError)
		return nil, nil
	case err != nil:
		return nil, err
	}
	subject := stress.NewSubject(g.Suite.Puzzle, program, g.Contest, g.TimeLimit)
	if c.secondChance {
		attempts, err := attemptsPuzzle(ctx, subject)
		if err != nil {
			return nil, err
		}
		if !attempts {
			return andNoAnswer.With(c.against), nil
		}
	}
	if program.Standard != nil {
		r.Notes = append(r.Notes, program.Standard.Note())
	}
	return nil, g.test(ctx, subject, r)
}

func (g grader) allMarked(mark Mark) []Mark { return slices.Repeat([]Mark{mark}, len(g.Suite.Tests)) }

// refuse records that no test was run, and why.
func (g grader) refuse(r *Result, why finding.Mistake) {
	r.Marks, r.NotTested, r.Causes = g.allMarked(NotRun), why.What, []finding.Cause{{why}}
}

// disqualify takes the points of a source that a contest would not find, and keeps its diagnosis.
func (g grader) disqualify(r *Result, path string) {
	mistake := finding.Mistake{Code: stress.WrongFileCode, What: misplaced.With(path), Fix: handIn.With(g.Suite.Puzzle.Stem)}
	r.PotentialScore = max(r.PotentialScore, r.Score())
	r.Marks = g.allMarked(NotRun)
	r.Causes = finding.Before(finding.Cause{mistake}, r.Causes)
}

func (g grader) missing(student roster.Student) finding.Mistake {
	const maxNamed = 3
	var files i18n.List[string]
	for _, source := range student.Sources {
		files = append(files, source.OwnPath)
	}
	files = append(files, student.OtherFiles...)
	files = files[:min(len(files), maxNamed)]

	m := finding.Mistake{Code: MissingCode, What: noSource, Fix: handInSource}
	if g.Contest {
		m.Fix = handIn.With(g.Suite.Puzzle.Stem)
	}
	if len(student.Sources) > 0 {
		m.What = noSourceForPuzzle.With(files)
	} else if len(files) > 0 {
		m.What = noSourceOnly.With(files)
	}
	return m
}
