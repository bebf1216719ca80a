package dealcheck

import (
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

func factsOf(f finding.Findings) string { return i18n.List[i18n.Phrase](f.Facts).In(i18n.English) }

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

func TestQuizWithoutACauseEndsOnFewDeals(t *testing.T) {
	for _, tc := range []struct {
		run   func(string) string
		deals int
		fact  string
	}{
		{garbledForEast, 1, "In deal 1, South has"},
		{garbledLater, 2, "Deal 2 is right when it is run on its own."},
	} {
		rounds, findings := takeQuiz(t, tc.run)
		size := rounds[finding.SmallestFailure(rounds)].Input.Size()
		if size != tc.deals || findings.Causes != nil || !strings.Contains(factsOf(findings), tc.fact) {
			t.Errorf("ends on %d deals, want %d; causes %v; facts: %s", size, tc.deals, findings.Causes, factsOf(findings))
		}
	}
}
