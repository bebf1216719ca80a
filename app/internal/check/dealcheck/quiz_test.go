package dealcheck

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/textbook"
)

var listStyle = format.Styles[2]

// dealByDeal returns a program that prints what print makes of each deal, given those before it.
func dealByDeal(print func(earlier int, dealer, input string) string) func(string) string {
	return func(input string) (output string) {
		words := strings.Fields(input)
		for i, deal := range slices.Collect(slices.Chunk(words[:len(words)-1], 3)) {
			output += print(i, deal[0], strings.Join(deal, "\n")+"\n#\n")
		}
		return output
	}
}

var (
	rightProgram = textbook.Right(listStyle.ID)
	// garbledLater loses a few letters of every deal but the first.
	garbledLater = dealByDeal(func(earlier int, _, input string) string {
		return strings.Replace(rightProgram(input), "D", "?", 3*min(earlier, 1))
	})
	// garbledForEast does so where East deals.
	garbledForEast = dealByDeal(func(_ int, dealer, input string) string {
		return strings.Replace(rightProgram(input), "D", "?", 3*strings.Count(dealer, "E"))
	})
)

func takeQuiz(t *testing.T, run func(string) string, first ...input) (rounds []finding.Round, _ finding.Findings) {
	t.Helper()
	play := func(in input) {
		text := puzzle.InputText(in)
		output := run(text)
		findings := examine(listStyle, in, []byte(output))
		rounds = append(rounds, finding.Round{Input: in, Passed: output == rightProgram(text), Findings: findings})
	}
	for _, in := range first {
		play(in)
	}
	for {
		next, findings := quiz.Next(rounds)
		if next == nil {
			return rounds, findings
		}
		if len(rounds) >= quiz.MaxRounds || finding.FirstUnasked(rounds, next.(input)) == nil {
			t.Fatalf("round %d asks for %d deals", len(rounds)+1, next.Size())
		}
		play(next.(input))
	}
}

// has reports whether the facts have a message with the same arguments.
func has(facts []i18n.Phrase, wanted i18n.Phrase) bool {
	return slices.ContainsFunc(facts, func(fact i18n.Phrase) bool { return reflect.DeepEqual(fact, wanted) })
}

func TestQuizPassesARightProgramInTwoRounds(t *testing.T) {
	if rounds, findings := takeQuiz(t, rightProgram); len(rounds) != 2 || findings.MoreHelp != nil {
		t.Errorf("%d rounds, findings %+v", len(rounds), findings)
	}
	if rounds, _ := takeQuiz(t, rightProgram, probeDeals()[:1]); len(rounds) != 3 {
		t.Errorf("%d rounds after an earlier failure, want that and the usual two", len(rounds))
	}
}

func TestQuizStopsAtASureCause(t *testing.T) {
	rounds, findings := takeQuiz(t, textbook.Deals{Format: listStyle.ID, Suits: "CDHS"}.Run)
	if len(rounds) != 1 || !findings.IsSure() || findings.MoreHelp == nil {
		t.Errorf("%d rounds, findings %+v", len(rounds), findings)
	}
}

func TestQuizWithoutACauseTriesTheWrongDealAlone(t *testing.T) {
	rounds, findings := takeQuiz(t, garbledForEast)
	if len(rounds) != 2 || rounds[1].Passed || findings.Causes != nil {
		t.Errorf("%d rounds, findings %+v", len(rounds), findings)
	}
	rounds, findings = takeQuiz(t, garbledLater)
	if len(rounds) != 2 || !has(findings.Facts, rightAlone.With(2)) || findings.Causes != nil {
		t.Errorf("%d rounds, findings %+v", len(rounds), findings)
	}
}

// keepsFirstDealer is right on any deal alone, and otherwise prints what a program does that ignores the dealer.
func keepsFirstDealer(input string) string {
	return textbook.Deals{Format: listStyle.ID, Dealer: input[:1]}.Run(input)
}

func TestAWrongDealingIsFirstTriedOnOneDeal(t *testing.T) {
	alwaysNorth := textbook.Deals{Format: listStyle.ID, Dealer: "N"}.Run
	if _, findings := takeQuiz(t, alwaysNorth); !findings.IsSure() || !findings.Shows(dealerIgnoredCode) {
		t.Errorf("always North: %+v", findings)
	}
	rounds, findings := takeQuiz(t, keepsFirstDealer)
	if rounds[0].Certainty != finding.Possible || findings.Causes != nil {
		t.Errorf("from one output %+v, and in the end %+v", rounds[0].Findings, findings)
	}
	if findings := probeProgram(openingInputs()[0], endingNormally(keepsFirstDealer)); findings.Causes != nil {
		t.Errorf("probing gives %+v", findings)
	}
	if findings := probeProgram(openingInputs()[0][:2], endingNormally(keepsFirstDealer)); !findings.Shows(notClearedCode) {
		t.Errorf("probing from two deals gives %+v", findings)
	}
}
