package model

import (
	"fmt"
	"slices"
	"testing"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/textbook"
)

var countsEveryCopy = textbook.WrongPoker[0].Run

func (t *tab) answerRound(program func(string) string) {
	if printed := program(t.inputBox.text); printed == "" {
		t.AnswerQuizWithNothing()
	} else {
		t.pasteOver(&t.outputBox, 0, len(t.outputBox.text), printed)
		t.AnswerQuizAnyway()
	}
}

func (t *tab) finishQuiz(program func(string) string) (rounds int) {
	for ; t.quizStage() == Asking && rounds < 10; rounds++ {
		t.answerRound(program)
	}
	return rounds
}

func quizTab(id string) *tab {
	p := freshTab()
	p.ChoosePuzzle(id)
	p.StartQuiz()
	return p
}

// diagnosis returns all that the page says of the user's program.
func (t *tab) diagnosis() string {
	v := t.settle().View().Check
	said := i18n.List[i18n.Phrase](slices.Clone(v.Report.Facts))
	for _, mistake := range slices.Concat(v.Report.Causes...) {
		said = append(said, mistake.What)
	}
	return fmt.Sprint(t.inputBox.text, said.In(i18n.English), v.Quiz.Rounds)
}

func TestQuizEndsInAPassOrOnTheSmallestFailure(t *testing.T) {
	for id, roundsIfRight := range map[string]int{"bridge": 2, "poker": 5} {
		p := freshTab()
		p.ChoosePuzzle(id)
		p.pasteOutput(textbook.Right(id)(p.inputBox.text))
		same(t, "the sample is called weak", p.View().Check.Quiz.Untested != nil, true)
		p.StartQuiz()
		same(t, "rounds for a right program", p.finishQuiz(textbook.Right(id)), roundsIfRight)
		same(t, "passed", p.View().Check.Quiz.Passed != nil, true)

		for _, wrong := range textbook.Wrong(id) {
			p.StartQuiz()
			rounds, v := p.finishQuiz(wrong.Run), p.View().Check
			if rounds > v.Quiz.MaxRounds || v.Report == nil || v.Report.Passed {
				t.Fatalf("%s: %d rounds, %+v", wrong.Name, rounds, v.Report)
			}
			isTrue := func(c finding.Cause) bool { return slices.Contains(wrong.Codes, string(c[0].Code)) }
			if v.Report.Causes != nil && !slices.ContainsFunc(v.Report.Causes, isTrue) {
				t.Errorf("%s: the causes are %v", wrong.Name, v.Report.Causes)
			}
			for _, round := range p.quiz.Result().Judged {
				if !round.Passed && round.Input.Size() < p.solution().Size() {
					t.Errorf("%s: a smaller input than the one on show has failed", wrong.Name)
				}
			}
		}
	}
}

func TestATestLiesOverTheUsersWorkAndOutsideItsHistory(t *testing.T) {
	p := tabWith("1\nH3\n")
	p.pasteOutput("51")
	p.StartQuiz()
	p.answerRound(textbook.Right("poker"))
	same(t, "a round can be undone", p.View().Input.CanUndo, false)
	same(t, "in a new tab", newTab(p.lasting, "").texts(), "1\nH3\n|51")
	p.reload()
	p.StopQuiz()
	same(t, "after the test", fmt.Sprint(p.texts(), p.quizStage()), fmt.Sprint("1\nH3\n|51", NoQuiz))
	p.Undo()
	same(t, "after Undo", p.texts(), "1\nH3\n|")
}

func TestAReloadANewTabAndALinkCarryTheRounds(t *testing.T) {
	p := quizTab("poker")
	for round := 1; p.quizStage() == Asking; round++ {
		p.reload()
		p.answerRound(countsEveryCopy)
		p = newTab(p.lasting, "")
		same(t, "in a new tab", fmt.Sprint(p.quizStage(), len(p.quiz.Rounds)), fmt.Sprint(Paused, round))
		p.ResumeQuiz()
	}
	r := p.View().Check.Report
	same(t, "the outcome", fmt.Sprint(r.IsSure(), r.Causes[0].Codes()), "true [duplicates-counted]")
	same(t, "for the coach", newTab(newStore(false), p.shared()).diagnosis(), p.diagnosis())
}

func TestAfterAMendTheFailingInputComesFirst(t *testing.T) {
	p := quizTab("poker")
	p.finishQuiz(countsEveryCopy)
	failing := p.inputBox.text
	p.RetryQuiz()
	same(t, "the first round", fmt.Sprint(p.inputBox.text, p.outputBox.text, p.quizStage()), fmt.Sprint(failing, "", Asking))
	p.finishQuiz(textbook.Right("poker"))
	same(t, "passed", p.View().Check.Quiz.Passed != nil, true)
}

func TestAPasteByMistakeLeavesTheRoundOpen(t *testing.T) {
	right := textbook.Right("bridge")
	p := quizTab("bridge")
	first := p.inputBox.text
	p.answerRound(right)
	for _, pasted := range []string{p.inputBox.text, first, right(first), "#include <cstdio>\nint main() {}\n", "49\n"} {
		p.pasteOver(&p.outputBox, 0, len(p.outputBox.text), pasted)
		p.AnswerQuiz()
		v := p.View().Check.Quiz
		if len(v.Rounds) != 1 || !v.Doubt.Blocks {
			t.Fatalf("%.40q: %d rounds, and %v", pasted, len(v.Rounds), v.Doubt)
		}
	}
	p.pasteOver(&p.outputBox, 0, len(p.outputBox.text), "49\n")
	p.SwitchPuzzle()
	same(t, "after the switch", fmt.Sprint(p.View().Expected.PuzzleID, p.quizStage()), fmt.Sprint("poker", Asking))
}

func TestTheSameNumberTwiceIsOnlyQuestioned(t *testing.T) {
	p := quizTab("poker")
	p.answerRound(func(string) string { return "60" })
	p.pasteOutput("60")
	same(t, "questioned", p.View().Check.Quiz.Doubt.Reason != nil, true)
	p.AnswerQuiz()
	same(t, "rounds answered", len(p.quiz.Rounds), 2)
}

func TestNothingIsAnAnswer(t *testing.T) {
	p := quizTab("poker")
	for range p.View().Check.Quiz.MaxRounds {
		p.AnswerQuizWithNothing()
	}
	p.reload()
	same(t, "the cause", fmt.Sprint(p.View().Check.Report.Causes[0].Codes()), "[no-output]")
}

func TestAQuizIsNeverHiddenInSilence(t *testing.T) {
	uva := textbook.Right("uva555")
	p := quizTab("bridge")
	p.answerRound(uva)
	p.ChoosePuzzle("uva555")
	same(t, "the round, judged in the new format", p.View().Check.Quiz.Rounds[0].Passed, true)

	p.ChoosePuzzle("poker")
	same(t, "with another input", p.quizStage(), Paused)
	p.ResumeQuiz()
	p.finishQuiz(uva)
	same(t, "passed", p.View().Check.Quiz.Passed != nil, true)
}

func TestAStoppedQuizEndsOnWhatItHasFound(t *testing.T) {
	p := quizTab("poker")
	p.answerRound(countsEveryCopy)
	failing := p.inputBox.text
	p.answerRound(countsEveryCopy)
	p.StopQuiz()
	same(t, "on show", p.inputBox.text+p.verdict(), failing+"wrong")
	p.StopQuiz()
	same(t, "stopped again", p.quizStage(), NoQuiz)
}
