// Package grade scores a class's programs on a pack's tests, and finds out who
// has which bug.
package grade

import (
	"bytes"
	"context"
	"errors"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/judge"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/run"
	"cardtable/app/internal/stress"
	"cardtable/app/internal/text"
)

// Options say what a class is graded on, and by which rules.
type Options struct {
	Folder string
	Puzzle *puzzle.Puzzle
	// All holds every puzzle, so that sources for the others are passed over.
	All     []*puzzle.Puzzle
	Seed    uint64
	Contest bool
	Timeout time.Duration
	// Progress is told how many students are done, by one goroutine at a time.
	Progress func(done, total int)
}

// A Mark is a judge's word for one test.
type Mark string

// The marks.
const (
	Accepted     Mark = "AC"
	WrongAnswer  Mark = "WA"
	Presentation Mark = "PE"
	TimeLimit    Mark = "TLE"
	OutputLimit  Mark = "OLE"
	RuntimeError Mark = "RE"
	CompileError Mark = "CE"
	NotRun       Mark = "--"
)

// A Result is how one student did.
type Result struct {
	Student string
	// Source is the file that was graded, relative to the class's folder, or "".
	Source string
	Marks  [puzzle.PackSize]Mark
	// Causes, the likeliest first, may also stand beside a full score.
	Causes []puzzle.Cause
	// Failure is the smallest failing case, if the program ran and failed anywhere.
	Failure *stress.Failure
	// CompilerLog is set for a source that does not compile.
	CompilerLog string
}

// Score is from 0 to 100.
func (r *Result) Score() (score int) {
	for _, mark := range r.Marks {
		if mark == Accepted {
			score += 100 / puzzle.PackSize
		}
	}
	return score
}

// Flawless reports whether nothing was found against the program.
func (r *Result) Flawless() bool { return r.Score() == 100 && r.Failure == nil }

// A Class is the results of a grading.
type Class struct {
	Options
	Results []*Result
}

// Grade grades the students on all cores. What a submission does is a result and never an error.
func Grade(ctx context.Context, w *run.Workshop, students []Student, options Options) (*Class, error) {
	// A loose file for another puzzle is no student who handed in nothing.
	students = slices.DeleteFunc(slices.Clone(students), func(s Student) bool {
		return s.Loose && len(s.filesFor(options.Puzzle, options.All)) == 0
	})
	class := &Class{options, make([]*Result, len(students))}
	var (
		mutex sync.Mutex
		done  int
	)
	options.Progress(0, len(students))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.NumCPU())
	for i, student := range students {
		group.Go(func() (err error) {
			class.Results[i], err = options.grade(ctx, w, student)
			mutex.Lock()
			defer mutex.Unlock()
			done++
			options.Progress(done, len(students))
			return err
		})
	}
	return class, group.Wait()
}

func (o Options) grade(ctx context.Context, w *run.Workshop, student Student) (*Result, error) {
	source, inPlace := student.Source(o.Puzzle, o.All)
	r := &Result{Student: student.Name, Source: readable(source)}
	if source == "" {
		return r.refuse(NotRun, o.missing(student)), nil
	}
	if o.Contest && !inPlace {
		return r.refuse(NotRun, o.misplaced(student.ownPart(source))), nil
	}
	program, err := w.Prepare(ctx, []string{filepath.Join(o.Folder, source)}, o.Puzzle.Stem)
	if compileError, ok := errors.AsType[*run.CompileError](err); ok {
		r.CompilerLog = compileError.Log
		return r.refuse(CompileError, stress.CompileMistake(compileError)), nil
	}
	if err == nil {
		err = o.test(ctx, stress.NewSubject(o.Puzzle, program, o.Contest, o.Timeout), r)
	}
	if err == nil || ctx.Err() != nil || errors.Is(err, run.ErrNoCompiler) {
		return r, err
	}
	return r.refuse(NotRun, puzzle.Mistake{
		Code: "not-run",
		What: i18n.Text{EN: "It could not be graded: {0}.", ZH: "无法评测：{0}。"}.With(i18n.Describe(err)),
		Fix:  i18n.Text{EN: "Mend that, and grade again.", ZH: "解决之后请重新评测。"},
	}), nil
}

func (r *Result) refuse(mark Mark, why puzzle.Mistake) *Result {
	for i := range r.Marks {
		r.Marks[i] = mark
	}
	r.Causes = []puzzle.Cause{{why}}
	return r
}

var handIn = i18n.Text{EN: "Hand in {0}/{0}.cpp, in just that letter case.", ZH: "应提交 {0}/{0}.cpp，大小写要完全一致。"}

func (o Options) missing(student Student) puzzle.Mistake {
	const mostNamed = 3
	m := puzzle.Mistake{Code: "missing", What: i18n.Text{EN: "There is no source file.", ZH: "没有找到源文件。"}, Fix: handIn.With(o.Puzzle.Stem)}
	var names i18n.List[string]
	for _, file := range student.filesFor(o.Puzzle, o.All) {
		names = append(names, displayPath(student.ownPart(file)))
	}
	if names != nil {
		m.What = i18n.Text{EN: "There is no source file, only {0}.", ZH: "没有找到源文件，只有 {0}。"}.With(names[:min(len(names), mostNamed)])
	}
	return m
}

func (o Options) misplaced(file string) puzzle.Mistake {
	what := i18n.Text{EN: "The source is {0}, where a contest does not look.", ZH: "源文件是 {0}，比赛评测时找不到它。"}
	return puzzle.Mistake{Code: "wrong-file", What: what.With(displayPath(file)), Fix: handIn.With(o.Puzzle.Stem)}
}

func displayPath(path string) string { return text.Escape([]byte(readable(filepath.ToSlash(path)))) }

// test scores a program, and looks into its smallest failure.
func (o Options) test(ctx context.Context, s stress.Subject, r *Result) (err error) {
	var (
		inputs []puzzle.Input
		failed *stress.Trial
	)
	for i := range r.Marks {
		inputs = append(inputs, o.Puzzle.PackTest(o.Seed, i+1))
		trial, err := s.Try(ctx, inputs[i])
		if err != nil {
			return err
		}
		if r.Marks[i] = markOf(trial); !trial.Passed() && (failed == nil || trial.Solution.Size() < failed.Solution.Size()) {
			failed = trial
		}
	}
	onlyChecked := false
	if failed == nil {
		failed, onlyChecked, err = lookFurther(ctx, s, inputs)
	}
	if failed == nil {
		return err
	}
	if r.Failure, err = stress.Investigate(ctx, s, failed, onlyChecked, func(i18n.Phrase) {}); err == nil {
		r.Causes = r.Failure.Report.Causes
		// Thirty floods must not stay in memory.
		r.Failure.Output = bytes.Clone(r.Failure.Output[:min(len(r.Failure.Output), 64<<10)])
	}
	return err
}

// lookFurther looks for a bug that the pack misses: one that only a sample or the checked build shows.
func lookFurther(ctx context.Context, s stress.Subject, inputs []puzzle.Input) (failed *stress.Trial, onlyChecked bool, _ error) {
	for _, sample := range s.Puzzle.Samples {
		if trial, err := s.Try(ctx, sample.Input); err != nil || !trial.Passed() {
			return trial, false, err
		}
		inputs = append(inputs, sample.Input)
	}
	for _, in := range inputs {
		if trial, err := s.TryChecked(ctx, in); err != nil || trial != nil {
			return trial, true, err
		}
	}
	return nil, false, nil
}

func markOf(t *stress.Trial) Mark {
	switch {
	case t.Passed():
		return Accepted
	case t.Ending == run.TimedOut:
		return TimeLimit
	case t.Ending == run.Flooded:
		return OutputLimit
	case t.Ending == run.Crashed:
		return RuntimeError
	case t.Report.Verdict == judge.Presentation:
		return Presentation
	}
	return WrongAnswer
}
