package model

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/textbook"
)

func (t *tab) takeQuiz(program func(string) string) (rounds int) {
	for t.StartQuiz(); t.View().Mine.Quiz.Round > 0 && rounds < 10; rounds++ {
		t.pasteMine(program(t.inputBox.text) + " ")
		t.AnswerQuiz()
	}
	return rounds
}

func TestQuizEndsInAPassOrInTheProgramsMistake(t *testing.T) {
	for id, most := range map[string][2]int{"bridge": {2, 2}, "poker": {4, 6}} {
		p := freshTab()
		p.ChoosePuzzle(id)
		p.pasteMine(textbook.Right(id)(p.inputBox.text))
		same(t, "the sample is called weak", p.View().Mine.Quiz.Untested != nil, true)
		same(t, "rounds for a right program", p.takeQuiz(textbook.Right(id)), most[0])
		same(t, "passed", p.View().Mine.Quiz.Passed != nil, true)
		var unnamed []string
		for _, wrong := range textbook.Wrong(id) {
			rounds, r := p.takeQuiz(wrong.Run), p.View().Mine.Report
			hasCode := func(c puzzle.Cause) bool { return slices.Contains(wrong.Codes, string(c[0].Code)) }
			if rounds > most[1] || r == nil || r.Causes != nil && !slices.ContainsFunc(r.Causes, hasCode) {
				t.Errorf("%s: %d rounds, %+v", wrong.Name, rounds, r)
			} else if r.Causes == nil {
				unnamed = append(unnamed, wrong.Name)
			}
		}
		// Six numbers cannot show every way to number the cards.
		if len(unnamed) > 1 {
			t.Errorf("no cause for %q", unnamed)
		}
	}
}

func TestQuizKeepsTheUsersOwnWorkOneUndoAway(t *testing.T) {
	p := freshTab()
	p.paste(deals(1, 2))
	p.StartQuiz()
	p.Undo()
	same(t, "the input", p.inputBox.text, deals(1, 2))
	same(t, "the round", p.View().Mine.Quiz.Round, 0)
}

func TestSourceCodeIsNoOutput(t *testing.T) {
	p := freshTab()
	p.pasteMine("#include <cstdio>\nint main() { puts(\"South player:\"); }\n")
	r := p.View().Mine.Report
	same(t, "causes", len(r.Causes), 0)
	same(t, "what it is", r.Facts[0].In(i18n.English), "This is source code, and not what it prints.")
}

func TestComparisonMarksEachKindOfWrongCard(t *testing.T) {
	p := freshTab()
	p.ChoosePuzzle("uva555")
	p.pasteMine("S: CA C6 D6 DJ S5 S6 S7 S9 H4 H5 H7 H9 HK\n")
	p.Toggle(Comparing)
	south := p.View().Table.Compared[cards.South]
	faulty := slices.DeleteFunc(south.Printed, func(card puzzle.PrintedCard) bool { return card.Fault == puzzle.NoFault })
	same(t, "printed", fmt.Sprint(faulty), "[{C A 1} {C 6 1} {H K 2}]")
	same(t, "right", fmt.Sprint(south.Faults), "[1 1 0 0 0 0 0 0 0 0 0 0 3]")
}

func TestComparisonFollowsThePager(t *testing.T) {
	p := freshTab()
	p.paste(deals(1, 3))
	p.pasteMine(textbook.Right("bridge")(deals(1, 2)))
	p.Toggle(Comparing)
	for index, want := range []puzzle.Fault{puzzle.NoFault, puzzle.NoFault, puzzle.Missing} {
		p.GoTo(index)
		same(t, fmt.Sprint("deal ", index+1), fmt.Sprint(slices.Compact(p.View().Table.Compared[cards.East].Faults)), fmt.Sprint([]puzzle.Fault{want}))
	}
}

func TestQuizGoesOnAfterAReload(t *testing.T) {
	p := freshTab()
	p.ChoosePuzzle("poker")
	p.StartQuiz()
	for round := 1; p.View().Mine.Quiz.Round > 0; round++ {
		p.reload()
		same(t, "the round", p.View().Mine.Quiz.Round, round)
		p.pasteMine(textbook.WrongPoker[0].Run(p.inputBox.text))
		p.AnswerQuiz()
	}
	p.reload()
	r := p.View().Mine.Report
	same(t, "the outcome", fmt.Sprint(r.IsSure(), r.Causes[0].Codes()), "true [duplicates-counted]")
}

func TestChoosingPokerReadsManyCardsWithoutACount(t *testing.T) {
	bare := strings.Split(deals(1, 1), "\n")[1]
	for name, act := range map[string]func(*tab){
		"before": func(p *tab) { p.ChoosePuzzle("poker"); p.paste(bare) },
		"after":  func(p *tab) { p.paste(bare); p.ChoosePuzzle("poker") },
	} {
		p := freshTab()
		act(p)
		same(t, name, fmt.Sprint(p.View().Output.Cases), "[26\n]")
		p.reload()
		same(t, name+", and reloaded", fmt.Sprint(p.View().Output.Cases), "[26\n]")
		p.paste("N\n" + bare + "\n#\n")
		same(t, name+": half a deal is solved", p.View().Output.Solved, false)
	}
}

func TestForgetEndsAQuiz(t *testing.T) {
	p := freshTab()
	p.StartQuiz()
	input := p.inputBox.text
	p.Forget()
	p.paste(input)
	same(t, "the round", p.View().Mine.Quiz.Round, 0)
}
