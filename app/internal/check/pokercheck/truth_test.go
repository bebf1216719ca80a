package pokercheck

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/poker"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/textbook"
)

// trueFacts returns what may be said of a program, which was run on the asked
// inputs, beside the one on show. It knows that from the textbook's solution alone.
func trueFacts(run func(string) string, asked []input, shown input) []string {
	numberOf := func(run func(string) string, in input) int {
		number, _ := strconv.Atoi(strings.TrimSpace(run(puzzle.InputText(in))))
		return number
	}
	passes := func(in input) bool { return numberOf(run, in) == numberOf(textbook.Poker, in) }
	printed, right := numberOf(run, shown), numberOf(textbook.Poker, shown)
	facts := []string{
		fmt.Sprintf("%d is %d too high: the answer is %d.", printed, printed-right, right),
		fmt.Sprintf("%d is %d too low: the answer is %d.", printed, right-printed, right),
	}
	if passes(withoutRepeats(shown)) {
		facts = append(facts, "It is right on this input once the repeats are taken out.")
	}
	if !slices.ContainsFunc(asked, func(in input) bool { return numberOf(run, in) != printed }) {
		facts = append(facts, fmt.Sprintf("It printed %d for each of the %d inputs.", printed, len(asked)))
	}
	shorter := slices.DeleteFunc(slices.Clone(asked), func(in input) bool { return len(in) >= len(shown) })
	if len(shorter) > 0 && !slices.ContainsFunc(shorter, func(in input) bool { return !passes(in) }) {
		longest := slices.MaxFunc(shorter, func(a, b input) int { return len(a) - len(b) })
		facts = append(facts, fmt.Sprintf("It was right on the %d shorter inputs, of up to %d cards.", len(shorter), len(longest)))
	}
	deck := poker.BySuit.Deck()
	var failsAlone input
	for i := range deck {
		if !passes(deck[i : i+1]) {
			failsAlone = append(failsAlone, deck[i])
		}
	}
	return append(facts, fmt.Sprintf("With one card, it is wrong just for %s.", cardNames(setOf(failsAlone)).In(i18n.English)))
}

func TestWhatIsSaidOfRandomProgramsIsTrue(t *testing.T) {
	const programs = 300
	var falseInQuiz []string
	for seed := range uint64(programs) {
		program := textbook.RandomPoker(rand.New(rand.NewPCG(seed, 0)))
		var asked []input
		rounds, findings := takeQuiz(t, func(in input) finding.Round {
			asked = append(asked, in)
			return play(in, program.Run)
		})
		if finding.SmallestFailure(rounds) < 0 {
			continue
		}
		shown := rounds[finding.SmallestFailure(rounds)].Input.(input)
		verifyFacts := func() {
			for _, fact := range findings.Facts {
				if said := fact.In(i18n.English); !slices.Contains(trueFacts(program.Run, asked, shown), said) {
					t.Errorf("%s: false fact: %s", program.Name, said)
				}
			}
		}
		hasFalseCause := func() bool {
			return findings.Causes != nil && !slices.ContainsFunc(findings.Causes, func(c finding.Cause) bool { return isTrue(c, program) })
		}
		verifyFacts()
		if hasFalseCause() {
			falseInQuiz = append(falseInQuiz, program.Name)
		}

		asked = nil
		findings = probe(shown, func(in puzzle.Input) ([]byte, bool) {
			asked = append(asked, slices.Clone(in.(input)))
			return []byte(program.Run(puzzle.InputText(in))), true
		})
		verifyFacts()
		if hasFalseCause() {
			t.Errorf("%s: probing gives a false cause: %s", program.Name, say(findings))
		}
	}
	// Six numbers now and then fit a mistake that the program does not have.
	if len(falseInQuiz) > programs/100 {
		t.Errorf("the quiz names a false cause for %q", falseInQuiz)
	}
}
