package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/text"
	"cardtable/app/internal/program/roster"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/stress"
)

var (
	takenFor    = i18n.Text{EN: "Puzzle: {0}", ZH: "题目：{0}"}
	whichPuzzle = i18n.Text{EN: "Which puzzle is it? Type its number, and press Enter.", ZH: "是哪一道题？请输入序号，再按回车。"}
	noAnswer    = i18n.Text{EN: "the puzzle is not known; name it with stress --puzzle or grade --puzzle", ZH: "不知道是哪一道题；请用 stress --puzzle 或 grade --puzzle 指定"}
)

// choosePuzzle tells the puzzle by what programs print, and by the puzzles that
// their files are named for. If those leave several inputs possible, it asks.
func (c *console) choosePuzzle(ctx context.Context, programs []*run.Program, named []*puzzle.Puzzle) (*puzzle.Puzzle, error) {
	likeliest, err := stress.Identify(ctx, programs, catalog.All.Puzzles(), named, judgeTimeLimit)
	if err != nil {
		return nil, err
	}
	if spansFamilies(likeliest) {
		return c.askForPuzzle(ctx)
	}
	c.say(c.stdout, takenFor.With(likeliest[0].Title))
	return likeliest[0], nil
}

func spansFamilies(puzzles []*puzzle.Puzzle) bool {
	return slices.ContainsFunc(puzzles, func(p *puzzle.Puzzle) bool { return p.Family != puzzles[0].Family })
}

// choosePuzzleOfClass builds a few of the class's sources, and goes by those.
func (c *console) choosePuzzleOfClass(ctx context.Context, w *run.Workspace, class *roster.Roster, folder string) (*puzzle.Puzzle, error) {
	// handedIn leaves out loose files, whose names may be their students', as Tom Bridge.cpp is.
	var named, handedIn []*puzzle.Puzzle
	for _, student := range class.Students {
		for _, source := range student.Sources {
			named = append(named, source.NamedFor...)
			if !student.Loose {
				handedIn = append(handedIn, source.NamedFor...)
			}
		}
	}
	if ofFolder := roster.NamedFor(catalog.All.Puzzles(), folder); ofFolder != nil {
		named = ofFolder
	} else if spansFamilies(handedIn) {
		return c.askForPuzzle(ctx)
	}
	return c.choosePuzzle(ctx, buildSome(ctx, w, class.Sources(), named), named)
}

// buildSome returns a few programs, and prefers the sources that are likeliest to be for a named puzzle.
func buildSome(ctx context.Context, w *run.Workspace, sources []roster.Source, named []*puzzle.Puzzle) (programs []*run.Program) {
	const wanted, maxTried = 3, 10
	isElsewhere := func(s roster.Source) bool {
		return s.OtherProblem || s.NamedFor != nil && !roster.InFamily(named, s.NamedFor[0])
	}
	if likely := slices.DeleteFunc(slices.Clone(sources), isElsewhere); len(likely) > 0 {
		sources = likely
	}
	for _, s := range sources[:min(len(sources), maxTried)] {
		source, err := run.ReadSource(s.Disk, s.Path)
		if err != nil {
			continue // the grading reports it, as it does a compile error
		}
		if program, err := w.Build(ctx, source, false); err == nil {
			programs = append(programs, program)
		}
		if len(programs) == wanted {
			break
		}
	}
	return programs
}

func (c *console) askForPuzzle(ctx context.Context) (*puzzle.Puzzle, error) {
	puzzles := catalog.All.Puzzles()
	for {
		c.say(c.stdout, whichPuzzle)
		for i, p := range puzzles {
			fmt.Fprintf(c.stdout, "  %d. %s (%s)\n", i+1, p.Title.In(c.lang), p.ID)
		}
		answer, ok := c.awaitLine(ctx)
		if !ok {
			return nil, noAnswer.With()
		}
		number, _ := text.ParseNumber(answer) // 0 is no puzzle's
		for i, p := range puzzles {
			if number == uint64(i+1) || strings.EqualFold(answer, p.ID) {
				return p, nil
			}
		}
	}
}
