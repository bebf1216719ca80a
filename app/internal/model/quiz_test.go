package model

import (
	"slices"
	"testing"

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
			hasCode := func(c puzzle.Cause) bool { return slices.Contains(wrong.Codes, c[0].Code) }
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
	var faulty []puzzle.PrintedCard
	for _, card := range p.View().Lesson.Printed[0].Cards {
		if card.Fault != puzzle.NoFault {
			faulty = append(faulty, card)
		}
	}
	want := []puzzle.PrintedCard{
		{Text: "CA", Fault: puzzle.Misplaced}, {Text: "C6", Fault: puzzle.Misplaced}, {Text: "HK", Fault: puzzle.Foreign}, {Text: "HT", Fault: puzzle.Missing},
	}
	if !slices.Equal(faulty, want) {
		t.Errorf("got %v, want %v", faulty, want)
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
