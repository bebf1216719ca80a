package poker

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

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
		if len(rounds) > 6 || !findings.IsSure() || len(findings.Causes) != 1 || !slices.Equal(findings.Causes[0].Codes(), p.cause().Codes()) {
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
