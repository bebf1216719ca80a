package watch

import (
	"context"
	"slices"
	"time"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
)

// A Guess tells the puzzle by what a program prints, and then by the name of its file.
type Guess struct {
	// Named are the puzzles that the file is named for.
	Named []*puzzle.Puzzle
	// Ask is called if those leave several inputs possible.
	Ask func(context.Context) (*puzzle.Puzzle, error)
}

func (g *Guess) choose(ctx context.Context, program *run.Program, timeLimit time.Duration) (*puzzle.Puzzle, error) {
	likeliest, err := stress.Identify(ctx, []*run.Program{program}, catalog.All.Puzzles(), g.Named, timeLimit)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(likeliest, func(p *puzzle.Puzzle) bool { return p.Family != likeliest[0].Family }) {
		return g.Ask(ctx)
	}
	return likeliest[0], nil
}

// solvedSibling returns another puzzle with p's input that a program fits better,
// and is right on a sample of. It returns nil if there is none.
func solvedSibling(ctx context.Context, program *run.Program, p *puzzle.Puzzle, timeLimit time.Duration) (*puzzle.Puzzle, error) {
	likeliest, err := stress.Identify(ctx, []*run.Program{program}, p.Family.Puzzles, []*puzzle.Puzzle{p}, timeLimit)
	if err != nil || likeliest[0] == p {
		return nil, err
	}
	answers, err := stress.AnswersASample(ctx, program, likeliest[0], timeLimit)
	if !answers {
		return nil, err
	}
	return likeliest[0], nil
}
