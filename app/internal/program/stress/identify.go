package stress

import (
	"bytes"
	"context"
	"slices"
	"time"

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
	// similarLength is a wrong output of about the right number of lines.
	similarLength
	acceptedFit
	// exactFit allows only CRLF. It tells apart puzzles that differ in blank lines.
	exactFit
)

// fitOf runs a program on a puzzle's first sample.
func fitOf(ctx context.Context, program *run.Program, p *puzzle.Puzzle, timeLimit time.Duration) (fit, error) {
	trial, err := NewSubject(p, program, false, timeLimit).Try(ctx, p.Samples[0].Input)
	if err != nil {
		return noFit, err
	}
	expected := trial.Solution.Output()
	have, want := text.CountFilledLines(string(trial.Output)), text.CountFilledLines(string(expected))
	switch {
	case bytes.Equal(bytes.ReplaceAll(trial.Output, []byte("\r"), nil), expected):
		return exactFit, nil
	case trial.Verdict == judge.Accepted:
		return acceptedFit, nil
	case trial.Ending != run.Finished || !withinHalf(have, want):
		return noFit, nil
	case want == 1:
		return oneLine, nil
	}
	return similarLength, nil
}

// withinHalf reports whether have differs from want by at most half, rounded up, and is more than half of it.
func withinHalf(have, want int) bool { return 2*have > want && 2*have <= 3*want+1 }

// Identify returns the candidates that programs most likely solve, in their
// order. What the programs print counts first, and then whether a puzzle is among
// those that the files are named for.
func Identify(ctx context.Context, programs []*run.Program, candidates, named []*puzzle.Puzzle, timeLimit time.Duration) ([]*puzzle.Puzzle, error) {
	var (
		best      []*puzzle.Puzzle
		bestScore []int
	)
	for _, p := range candidates {
		count := map[fit]int{}
		for _, program := range programs {
			f, err := fitOf(ctx, program, p, timeLimit)
			if err != nil {
				return nil, err
			}
			count[f]++
		}
		isNamed := 0
		if slices.Contains(named, p) {
			isNamed = 1
		}
		score := []int{count[exactFit] + count[acceptedFit], count[similarLength], isNamed, count[exactFit], count[oneLine]}
		if order := slices.Compare(score, bestScore); order > 0 {
			best, bestScore = []*puzzle.Puzzle{p}, score
		} else if order == 0 {
			best = append(best, p)
		}
	}
	return best, nil
}

// AnswersASample reports whether a program is right on any of a puzzle's samples.
func AnswersASample(ctx context.Context, program *run.Program, p *puzzle.Puzzle, timeLimit time.Duration) (bool, error) {
	for _, sample := range p.Samples {
		trial, err := NewSubject(p, program, false, timeLimit).Try(ctx, sample.Input)
		if err != nil {
			return false, err
		}
		if trial.Passed() || trial.wasStopped() {
			return trial.Passed(), nil
		}
	}
	return false, nil
}
