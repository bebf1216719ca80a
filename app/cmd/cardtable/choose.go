package main

import (
	"context"
	"fmt"
	"strings"

	"golang.org/x/text/width"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/text"
	"cardtable/app/internal/program/grade"
	"cardtable/app/internal/program/roster"
	"cardtable/app/internal/program/stress"
)

var (
	takenFor    = i18n.Text{EN: "Puzzle: {0}", ZH: "题目：{0}"}
	whichPuzzle = i18n.Text{EN: "Which puzzle is it? Type its number, and press Enter.", ZH: "是哪一道题？请输入序号，再按回车。"}
	yesOrNo     = i18n.Text{EN: "Type y for yes or n for no, and press Enter.", ZH: "请输入 y（是）或 n（否），再按回车。"}
	noAnswer    = i18n.Text{EN: "the puzzle is not known; name it with stress --puzzle or grade --puzzle", ZH: "不知道是哪一道题；请用 stress --puzzle 或 grade --puzzle 指定"}
)

// choosePuzzleOfClass goes by all the programs, and asks if they do not agree.
func (c *console) choosePuzzleOfClass(ctx context.Context, class *roster.Roster, built grade.Programs, folder string) (*puzzle.Puzzle, error) {
	puzzles := catalog.All.Puzzles()
	var clues []stress.Clue
	for _, source := range class.Sources() {
		clue := stress.Clue{Program: built[source.Path], Named: source.NamedFor}
		if clue.Named == nil {
			clue.Named = roster.NamedFor(puzzles, folder)
		}
		if clue.Program != nil {
			clues = append(clues, clue)
		}
	}
	p, err := stress.Identify(ctx, clues, puzzles, judgeTimeLimit)
	if err != nil {
		return nil, err
	}
	if p == nil {
		return c.askForPuzzle(ctx)
	}
	c.say(c.stdout, takenFor.With(p.Title))
	return p, nil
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

// confirm asks a question. An empty line, or the end of the input, is a no.
func (c *console) confirm(ctx context.Context, question i18n.Phrase) bool {
	c.say(c.stdout, question)
	for {
		c.say(c.stdout, yesOrNo)
		answer, _ := c.awaitLine(ctx)
		switch strings.ToLower(width.Narrow.String(answer)) {
		case "y", "yes", "是":
			return true
		case "", "n", "no", "不是", "否":
			return false
		}
	}
}
