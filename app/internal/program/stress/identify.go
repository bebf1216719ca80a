package stress

import (
	"bytes"
	"context"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/text"
	"cardtable/app/internal/program/run"
)

// A fit says how well a program's output fits a puzzle's first sample.
type fit uint8

// The fits, the worst first.
const (
	noFit fit = iota
	// oneLine is a wrong line where one is expected, which almost any program prints.
	oneLine
	// similarLength is a wrong output of about the right number of lines, or one that goes on after the right answer.
	similarLength
	acceptedFit
	// exactFit allows only CRLF. It tells apart puzzles that differ in blank lines.
	exactFit
)

// fitOf says how well a trial on a puzzle's first sample went.
func fitOf(trial *Trial) fit {
	expected, printed := trial.Solution.Output(), bytes.ReplaceAll(trial.Output, []byte("\r"), nil)
	have, want := text.CountFilledLines(string(trial.Output)), text.CountFilledLines(string(expected))
	switch {
	case bytes.Equal(printed, expected):
		return exactFit
	case trial.Verdict == judge.Accepted:
		return acceptedFit
	case bytes.HasPrefix(printed, expected):
		return similarLength
	case trial.Ending != run.Finished || !withinHalf(have, want):
		return noFit
	case want == 1:
		return oneLine
	}
	return similarLength
}

// withinHalf reports whether have differs from want by at most half, rounded up, and is more than half of it.
func withinHalf(have, want int) bool { return 2*have > want && 2*have <= 3*want+1 }

// A Clue is a program, and the puzzles that its file is named for.
type Clue struct {
	Program *run.Program
	Named   []*puzzle.Puzzle
}

// An opinion is the puzzles that one program fits best, and how well.
type opinion struct {
	puzzles []*puzzle.Puzzle
	fit     fit
}

// opinion goes by what the program prints first, and then by its name.
func (c Clue) opinion(ctx context.Context, candidates []*puzzle.Puzzle, timeLimit time.Duration) (best opinion, _ error) {
	var bestRank []fit
	hangsOn := map[*puzzle.Family]bool{}
	for _, p := range candidates {
		f, byName := noFit, noFit
		if !hangsOn[p.Family] {
			trial, err := NewSubject(p, c.Program, false, timeLimit).Try(ctx, p.Samples[0].Input)
			if err != nil {
				return best, err
			}
			f, hangsOn[p.Family] = fitOf(trial), trial.Ending == run.TimedOut
		}
		if slices.Contains(c.Named, p) {
			byName = exactFit
		}
		// Ranks compare from the left. The first part takes oneLine for noFit and exactFit for
		// acceptedFit, so that a name outweighs a single wrong line, and a difference in blank lines.
		rank := []fit{min(max(f, oneLine), acceptedFit), byName, f}
		if order := slices.Compare(rank, bestRank); order > 0 {
			best, bestRank = opinion{[]*puzzle.Puzzle{p}, f}, rank
		} else if order == 0 {
			best.puzzles = append(best.puzzles, p)
		}
	}
	return best, nil
}

// Identify returns the candidate that all the programs are for. It returns nil if
// they disagree or leave the input open: no program is ever outvoted.
func Identify(ctx context.Context, clues []Clue, candidates []*puzzle.Puzzle, timeLimit time.Duration) (*puzzle.Puzzle, error) {
	opinions := make([]opinion, len(clues))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, clue := range clues {
		group.Go(func() (err error) {
			opinions[i], err = clue.opinion(ctx, candidates, timeLimit)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	// Beside a right program, a wrong one tells only which input is meant, and not which format.
	anyIsRight := slices.ContainsFunc(opinions, func(o opinion) bool { return o.fit >= acceptedFit })
	left := slices.Clone(candidates)
	for _, o := range opinions {
		left = slices.DeleteFunc(left, func(p *puzzle.Puzzle) bool {
			if anyIsRight && o.fit < acceptedFit {
				return !slices.ContainsFunc(o.puzzles, func(fitting *puzzle.Puzzle) bool { return fitting.Family == p.Family })
			}
			return !slices.Contains(o.puzzles, p)
		})
	}
	if len(left) == 0 || slices.ContainsFunc(left, func(p *puzzle.Puzzle) bool { return p.Family != left[0].Family }) {
		return nil, nil
	}
	return left[0], nil
}

// SamplesPassed counts the samples of a puzzle on which a program is right, until it reaches a limit.
func SamplesPassed(ctx context.Context, program *run.Program, p *puzzle.Puzzle, timeLimit time.Duration) (passed int, _ error) {
	for _, sample := range p.Samples {
		trial, err := NewSubject(p, program, false, timeLimit).Try(ctx, sample.Input)
		if err != nil || trial.wasStopped() {
			return passed, err
		}
		if trial.Passed() {
			passed++
		}
	}
	return passed, nil
}
