package stress

import (
	"bytes"
	"context"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/run"
	"cardtable/app/internal/text"
)

// Named returns the puzzles that a path may stand for, by the last of its parts
// that names any. A family's stem stands for the whole family.
func Named(puzzles []*puzzle.Puzzle, path string) []*puzzle.Puzzle {
	for _, part := range slices.Backward(strings.Split(filepath.ToSlash(strings.ToLower(path)), "/")) {
		var own, family []*puzzle.Puzzle
		has := func(name string) bool { return strings.Contains(part, name) }
		for _, p := range puzzles {
			if p.ID != p.Stem && has(p.ID) || slices.ContainsFunc(p.Aliases, has) {
				own = append(own, p)
			} else if has(p.Stem) {
				family = append(family, p)
			}
		}
		if own != nil {
			return own
		} else if family != nil {
			return family
		}
	}
	return nil
}

// Identify returns the candidates whose sample a program answers rightly, or else
// with about as many lines as it should.
func Identify(ctx context.Context, program *run.Program, candidates []*puzzle.Puzzle, timeout time.Duration) ([]*puzzle.Puzzle, error) {
	var exact, passed, alike []*puzzle.Puzzle
	for _, p := range candidates {
		trial, err := NewSubject(p, program, false, timeout).Try(ctx, p.Samples[0].Input)
		if err != nil {
			return nil, err
		}
		var expected bytes.Buffer
		if err := trial.Solution.WriteOutput(&expected); err != nil {
			return nil, err
		}
		switch have, want := text.CountFilledLines(string(trial.Output)), text.CountFilledLines(expected.String()); {
		case bytes.Equal(bytes.ReplaceAll(trial.Output, []byte("\r"), nil), expected.Bytes()):
			exact = append(exact, p)
		case trial.Passed():
			passed = append(passed, p)
		case 2*have > want && 2*have <= 3*want+1 && trial.Ending == run.Finished:
			alike = append(alike, p)
		}
	}
	for _, found := range [][]*puzzle.Puzzle{exact, passed} {
		if found != nil {
			return found, nil
		}
	}
	return alike, nil
}
