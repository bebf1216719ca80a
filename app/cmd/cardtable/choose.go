package main

import (
	"bufio"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"cardtable/app/internal/catalog"
	"cardtable/app/internal/grade"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/run"
	"cardtable/app/internal/stress"
	"cardtable/app/internal/text"
)

var (
	whichPuzzle = i18n.Text{EN: "Which puzzle is it? Type its number, and press Enter.", ZH: "是哪一道题？请输入序号，再按回车。"}
	noAnswer    = i18n.Text{EN: "the puzzle is not known; name it with stress --puzzle or grade --puzzle", ZH: "不知道是哪一道题；请用 stress --puzzle 或 grade --puzzle 指定"}
)

// choosePuzzle narrows down the puzzles that names suggest, if any, by what programs print.
func (c *console) choosePuzzle(ctx context.Context, named []*puzzle.Puzzle, programs []*run.Program) (*puzzle.Puzzle, error) {
	candidates := named
	if named == nil {
		candidates = catalog.All.Puzzles()
	}
	if len(candidates) > 1 {
		votes, most := map[*puzzle.Puzzle]int{}, 0
		for _, program := range programs {
			fitting, err := stress.Identify(ctx, program, candidates, defaultTimeout)
			if err != nil {
				return nil, err
			}
			for _, p := range fitting {
				votes[p]++
				most = max(most, votes[p])
			}
		}
		candidates = slices.DeleteFunc(slices.Clone(candidates), func(p *puzzle.Puzzle) bool { return votes[p] < most })
	}
	if len(families(candidates)) > 1 {
		return c.askForPuzzle(ctx)
	}
	c.say(c.stdout, takenFor.With(candidates[0].Title))
	return candidates[0], nil
}

func families(puzzles []*puzzle.Puzzle) map[*puzzle.Family]bool {
	set := map[*puzzle.Family]bool{}
	for _, p := range puzzles {
		set[p.Family] = true
	}
	return set
}

func (c *console) choosePuzzleOfClass(ctx context.Context, folder string, students []grade.Student) (chosen *puzzle.Puzzle, _ error) {
	const mostAsked = 3
	all := catalog.All.Puzzles()
	var sources []string
	var inFiles []*puzzle.Puzzle
	for _, student := range students {
		for _, file := range student.Files {
			if run.IsSource(file) {
				sources, inFiles = append(sources, file), append(inFiles, stress.Named(all, file)...)
			}
		}
	}
	if sources == nil {
		return nil, cannotDrop.With(filepath.Base(folder))
	}
	named := stress.Named(all, filepath.Base(folder))
	if named == nil && len(families(inFiles)) > 1 {
		return c.askForPuzzle(ctx) // the class has handed in several puzzles
	} else if named == nil && inFiles != nil {
		named = slices.DeleteFunc(slices.Clone(all), func(p *puzzle.Puzzle) bool { return !slices.Contains(inFiles, p) })
	}
	err := c.inWorkshop(ctx, false, false, func(ctx context.Context, w *run.Workshop) (err error) {
		var programs []*run.Program
		for _, source := range sources {
			if len(named) == 1 || len(programs) == mostAsked {
				break
			}
			// One that does not build has no vote.
			if program, err := w.Prepare(ctx, []string{filepath.Join(folder, source)}, ""); err == nil {
				programs = append(programs, program)
			}
		}
		chosen, err = c.choosePuzzle(ctx, named, programs)
		return err
	})
	return chosen, err
}

func (c *console) askForPuzzle(ctx context.Context) (*puzzle.Puzzle, error) {
	puzzles := catalog.All.Puzzles()
	for {
		c.say(c.stdout, whichPuzzle)
		for i, p := range puzzles {
			fmt.Fprintf(c.stdout, "  %d. %s (%s)\n", i+1, p.Title.In(c.lang), p.ID)
		}
		answer, ok := c.readLine(ctx)
		if !ok {
			return nil, noAnswer.With()
		}
		if number, ok := text.ParseNumber(answer); ok && number >= 1 && number <= uint64(len(puzzles)) {
			return puzzles[number-1], nil
		} else if p := catalog.All.ByID(strings.ToLower(answer)); p != nil {
			return p, nil
		}
	}
}

// readLine is not ok at the end of the input, or once ctx is cancelled.
func (c *console) readLine(ctx context.Context) (line string, ok bool) {
	if c.lines == nil {
		c.lines = bufio.NewScanner(c.stdin)
	}
	scanned := make(chan bool, 1)
	go func() { scanned <- c.lines.Scan() }()
	select {
	case ok = <-scanned:
		return strings.TrimSpace(c.lines.Text()), ok
	case <-ctx.Done():
		return "", false
	}
}
