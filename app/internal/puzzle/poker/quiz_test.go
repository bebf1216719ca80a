package poker

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
)

func takeQuiz(answer func(input) int) (rounds []puzzle.Round, _ puzzle.Findings) {
	for {
		in, findings := quiz.Next(rounds)
		if in == nil {
			return rounds, findings
		}
		number := answer(in.(input))
		rounds = append(rounds, puzzle.Round{
			Input: in, Passed: number == newAnswer(in.(input)).missing(), Findings: puzzle.Findings{Printed: strconv.Itoa(number)},
		})
	}
}

func TestQuizPassesARightProgramInFourRounds(t *testing.T) {
	if rounds, findings := takeQuiz(new(program).answer); len(rounds) != 4 || findings.Causes != nil {
		t.Errorf("%d rounds, causes %v", len(rounds), findings.Causes)
	}
}

func TestQuizNamesEveryUsualMistakeInSixRounds(t *testing.T) {
	for _, p := range append(slices.Clone(usualPrograms()), usualProgram{program: program{offset: 13}}) {
		rounds, findings := takeQuiz(p.answer)
		// No number tells counting only the first card from counting only the last.
		isNamed := findings.IsSure() && len(findings.Causes) == 1 || p.positions == onlyOne && len(findings.Causes) == 2
		if len(rounds) > 6 || !isNamed || !slices.Equal(findings.Causes[0].Codes(), p.cause().Codes()) {
			t.Errorf("%v: %d rounds, %+v", p.cause(), len(rounds), findings)
		}
	}
}

func TestQuizNamesNoCauseForRandomNumbers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		if _, findings := takeQuiz(func(input) int { return random.IntN(53) }); findings.Causes != nil {
			t.Errorf("got %v", findings.Causes)
		}
	}
}

func TestQuizKeepsACrashBesideAWrongCount(t *testing.T) {
	var rounds []puzzle.Round
	in, findings := quiz.Next(nil)
	for ; in != nil; in, findings = quiz.Next(rounds) {
		printed := strconv.Itoa(52 - in.Size())
		rounds = append(rounds, puzzle.Round{Input: in, Findings: puzzle.Findings{Printed: printed, Causes: []puzzle.Cause{{{Code: "crash"}}}}})
	}
	if len(findings.Causes) != 1 || !slices.Equal(findings.Causes[0].Codes(), []string{"duplicates-counted", "crash"}) {
		t.Errorf("got %+v", findings)
	}
}

func TestQuizBlamesNoUsualMistakeForARareOne(t *testing.T) {
	for _, p := range rarePrograms() {
		_, findings := takeQuiz(p.answer)
		what := p.cause()[0].What.In(i18n.English)
		if !slices.ContainsFunc(findings.Causes, func(c puzzle.Cause) bool { return c[0].What.In(i18n.English) == what }) {
			t.Errorf("%s\ngot %+v", what, findings)
		}
	}
}
