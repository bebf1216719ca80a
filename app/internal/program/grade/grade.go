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
	noSourceForPuzzle = i18n.Text{EN: "There is no source file for this puzzle, only {0}.", ZH: "没有找到这道题的源文件，只有 {0}。"}
	handInSource      = i18n.Text{EN: "Hand in the source, as a .cpp, .c or .py file.", ZH: "应提交源文件（.cpp、.c 或 .py）。"}
	couldNotGrade     = i18n.Text{EN: "It could not be graded: {0}.", ZH: "这份提交没能评测。{0}。"}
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

	graded := &Class{Options: options, Name: class.Name, Date: time.Now(), HasList: class.HasList}
	graded.Results, graded.Skipped = slices.Concat(results...), slices.Concat(append(skipped, class.Skipped)...)
	slices.SortStableFunc(graded.Skipped, func(a, b roster.Skipped) int { return strings.Compare(a.Path, b.Path) })
	return graded, nil
}

// gradeStudent grades or skips each of a student's sources.
func (g grader) gradeStudent(ctx context.Context, student *roster.Student) (results []*Result, skipped []roster.Skipped, _ error) {
	for _, source := range student.Sources {
		if isSurelyForOther(source, student, g.Suite.Puzzle) {
			skipped = append(skipped, roster.Skipped{Path: source.Path, Reason: forOtherProblem})
			continue
		}
		r := &Result{Student: student.Name, Path: source.Path, Version: strings.TrimPrefix(source.Path, student.Name+"/")}
		leftOut, err := g.gradeSource(ctx, source, r)
		switch {
		case ctx.Err() != nil:
			return nil, nil, ctx.Err()
		case errors.As(err, new(run.NoCompilerError)):
			return nil, nil, err
		case leftOut != nil:
			skipped = append(skipped, roster.Skipped{Path: source.Path, Reason: leftOut})
			continue
		case err != nil:
			*r = Result{Student: r.Student, Path: r.Path, Version: r.Version} // what was found until then is not to be trusted
			g.refuse(r, notRun(i18n.Describe(err)))
		case g.Contest && student.Apart == nil:
			g.checkPlace(r, source)
		}
		if student.Apart != nil {
			r.Apart, r.Notes = true, append(r.Notes, student.Apart)
		}
		results = append(results, r)
	}
	if results == nil && student.Apart == nil {
		results = []*Result{{Student: student.Name}}
		g.refuse(results[0], g.missing(student))
	}
	if len(results) == 1 {
		results[0].Version = ""
	}
	return results, skipped, nil
}

// gradeSource fills in r. For a source that is for another problem, it returns the
// reason to leave it out instead.
func (g grader) gradeSource(ctx context.Context, source roster.Source, r *Result) (leftOut i18n.Phrase, err error) {
	r.Source, err = source.Read()
	if err != nil {
		return nil, err
	}
	program, err := g.build(ctx, r.Source, source.Path)
	compileError, doesNotCompile := errors.AsType[*run.CompileError](err)
	switch {
	case doesNotCompile && isNamedForOther(source, g.Suite.Puzzle):
		return andNoAnswer, nil
	case doesNotCompile:
		r.SetCompileError(compileError)
		r.Marks = g.allMarked(CompileError)
		return nil, nil
	case err != nil:
		return nil, err
	}
	subject := stress.NewSubject(g.Suite.Puzzle, program, g.Contest, g.TimeLimit)
	leftOut, err = g.whyLeftOut(ctx, source, subject)
	if leftOut != nil || err != nil {
		return leftOut, err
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

// checkPlace takes the points of a source that a contest would not find, and keeps its diagnosis.
func (g grader) checkPlace(r *Result, source roster.Source) {
	why := whyNotFound(source, g.Suite.Puzzle)
	if why == nil {
		return
	}
	mistake := finding.Mistake{Code: stress.WrongFileCode, What: why, Fix: handIn.With(g.Suite.Puzzle.Stem)}
	r.PotentialScore = max(r.PotentialScore, r.Score())
	r.Marks = g.allMarked(NotRun)
	r.Causes = finding.Before(finding.Cause{mistake}, r.Causes)
}

func notRun(reason i18n.Phrase) finding.Mistake {
	return finding.Mistake{Code: NotRunCode, What: couldNotGrade.With(reason), Fix: gradeAgain}
}

// missing says what a student who has no source for the puzzle has handed in instead.
func (g grader) missing(student *roster.Student) finding.Mistake {
	const maxNamed = 3
	var files i18n.List[string]
	for _, source := range student.Sources {
		files = append(files, strings.TrimPrefix(source.Path, student.Name+"/"))
	}
	for _, file := range student.OtherFiles {
		if file.Err != nil {
			return notRun(i18n.Describe(run.CannotRead(file.Path, file.Err))) // the disk may be full
		}
		files = append(files, strings.TrimPrefix(file.Path, student.Name+"/"))
	}
	files = files[:min(len(files), maxNamed)]

	m := finding.Mistake{Code: MissingCode, What: noSource, Fix: handInSource}
	if g.Contest {
		m.Fix = handIn.With(g.Suite.Puzzle.Stem)
	}
	if len(files) > 0 {
		m.What = noSourceForPuzzle.With(files)
	}
	return m
}
