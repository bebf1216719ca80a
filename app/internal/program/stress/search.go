package stress

import (
	"context"
	"errors"
	"maps"
	"runtime"
	"slices"
	"strconv"
	"time"

	"golang.org/x/sync/errgroup"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/edit"
	"cardtable/app/internal/program/hint"
	"cardtable/app/internal/program/run"
)

const (
	searchTime = 30 * time.Second
	// proofRuns is the least number of random inputs that an edited source must pass.
	proofRuns = 100
	// The first batches are small, as they hold the likeliest edits.
	firstBatch, largestBatch = 40, 160
	// unedited is the key of the source itself in a batch. The edits have their indexes.
	unedited = 1 << 30
)

var (
	searching = i18n.Text{EN: "looking for the line: {0} of {1} small changes tried", ZH: "正在查找出错的行：已试过 {0} / {1} 种小改动"}

	errNoDraft = errors.New("the source does not build as a draft")
	errBlind   = errors.New("the drafts do not show the failure")
	errFailed  = errors.New("a test failed")
)

// A search looks for one small edit with which a failing program passes every test.
// Drafts of many edits at a time weed out nearly all, and the rest are built as a judge builds them.
type search struct {
	subject Subject
	source  *edit.Source
	edits   []edit.Edit
	// options begin with the failing input.
	options Options
	// checked is set if the drafts need run-time checks.
	checked bool
}

// CanFindLine reports whether a search is safe, and has a chance. No edit adds a contest's
// files, and what mends a copy with other files does not mend the program as it was written.
func (o *Outcome) CanFindLine() bool {
	f := o.Failure
	if f == nil || f.subject.Program == nil || f.subject.Program.Source == nil {
		return false
	}
	isHopeless := f.subject.isRepaired || f.StaticSize > 0 || anyHas(o.Causes, NoFilesCode)
	return !isHopeless && f.subject.editable().IsHarmless()
}

// FindLine searches on all cores for an edit that mends the failure, and puts the hints that this
// proves before the others. It reports whether it found one before the time was up or ctx ended.
func (o *Outcome) FindLine(ctx context.Context, options Options) bool {
	if !o.CanFindLine() {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, searchTime)
	defer cancel()
	defer options.Progress.tell(i18n.Text{})
	f := o.Failure
	options.LastFailed, options.Runs = f.Solution.Input, max(options.Runs, proofRuns)
	s := search{subject: f.subject, source: f.subject.editable(), options: options, checked: f.OnlyChecked}
	s.edits = slices.Collect(s.source.Edits(edit.Files, edit.Streams, edit.Logic))

	found, err := s.run(ctx)
	if errors.Is(err, errBlind) && !s.checked {
		s.checked = true
		found, _ = s.run(ctx) // whatever goes wrong, the verdict stands
	}
	if found == nil {
		return false
	}
	// With a bad access a draft can be right by luck, so only a proof counts.
	if anyHas(o.Causes, BadAccessCode, UninitialisedCode) {
		found = found[:1]
	}
	o.Hints = hint.WithProof(o.Hints, found[0], found[1:])
	return true
}

// run returns the first edit that passes, followed by those whose drafts looked right too, or nil.
func (s *search) run(ctx context.Context) ([]edit.Edit, error) {
	cores := runtime.GOMAXPROCS(0)
	for done, size := 0, firstBatch; done < len(s.edits); size = min(2*size, largestBatch) {
		s.options.Progress.tell(searching.With(done, len(s.edits)))
		end := min(done+cores*max(1, min(size, s.subject.Program.MaxCopies()-1)), len(s.edits))
		promising := make([]bool, len(s.edits))
		group, roundCtx := errgroup.WithContext(ctx)
		for core := range cores {
			batch := map[int]edit.Edit{unedited: s.source.Unedited()}
			for i := done + core; i < end; i += cores {
				batch[i] = s.edits[i]
			}
			group.Go(func() error { return s.screen(roundCtx, batch, promising) })
		}
		if err := group.Wait(); err != nil {
			return nil, err
		}
		var left []edit.Edit
		for ; done < end; done++ {
			if promising[done] {
				left = append(left, s.edits[done])
			}
		}
		for ; len(left) > 0; left = left[1:] {
			if s.proves(ctx, left[0]) {
				return left, nil
			}
		}
	}
	return nil, nil
}

// screen marks the edits of a batch whose drafts pass the first tests.
func (s *search) screen(ctx context.Context, batch map[int]edit.Edit, promising []bool) error {
	draft, err := s.draft(ctx, batch)
	if err != nil {
		return err
	}
	// Many edits make a loop endless, so the first test is cut short.
	const shortestLimit, longestLimit = 30 * time.Millisecond, 250 * time.Millisecond
	started := time.Now()
	if s.looksRight(ctx, draft.WithArgument(strconv.Itoa(unedited)), longestLimit) {
		return errBlind
	}
	limit := min(shortestLimit+3*time.Since(started), longestLimit)
	for _, i := range slices.Sorted(maps.Keys(batch)) {
		if i != unedited {
			promising[i] = s.looksRight(ctx, draft.WithArgument(strconv.Itoa(i)), limit)
		}
	}
	return ctx.Err()
}

// draft builds a batch, and deletes from it the edits that do not compile.
func (s *search) draft(ctx context.Context, batch map[int]edit.Edit) (*run.Program, error) {
	for allHeaders := false; ; {
		draft, log, err := s.subject.Program.Draft(ctx, s.source.Batch(batch, allHeaders), s.checked)
		rejected := edit.Rejected(log)
		switch {
		case draft != nil || err != nil:
			return draft, err
		case rejected != nil && !slices.Contains(rejected, unedited):
			maps.DeleteFunc(batch, func(i int, _ edit.Edit) bool { return slices.Contains(rejected, i) })
		case allHeaders:
			return nil, errNoDraft
		default:
			allHeaders = true
		}
	}
}

// looksRight reports whether a draft passes the failing input within a limit, and then the samples and the small sizes.
func (s *search) looksRight(ctx context.Context, draft *run.Program, firstLimit time.Duration) bool {
	subject := s.subject
	subject.Program = draft
	for n := range len(subject.Puzzle.Samples) + len(sizes) {
		subject.setup.TimeLimit = s.subject.setup.TimeLimit
		if n == 0 {
			subject.setup.TimeLimit = min(firstLimit, subject.setup.TimeLimit)
		}
		trial, err := subject.Try(ctx, s.options.test(subject.Puzzle, n).input)
		if err != nil || !trial.Passed() {
			return false
		}
	}
	return true
}

// proves reports whether an edited source passes all that [Test] asks.
func (s *search) proves(ctx context.Context, e edit.Edit) bool {
	subject := s.subject
	program, err := subject.Program.Rebuild(ctx, []byte(e.Text()))
	if err != nil {
		return false
	}
	subject.Program = program
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for n := 0; n < s.options.count(subject.Puzzle) && ctx.Err() == nil; n++ {
		group.Go(func() error {
			trial, _, err := s.options.try(ctx, subject, n)
			if err == nil && !trial.Passed() {
				return errFailed
			}
			return err
		})
	}
	wasCut := ctx.Err() != nil
	return group.Wait() == nil && !wasCut
}
