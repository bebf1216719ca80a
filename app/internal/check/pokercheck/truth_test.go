package pokercheck

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/textbook"
)

// trueFacts returns what may be said of a program, which was run on the asked
// inputs, beside the one on show. It knows that from the textbook's solution alone.
func trueFacts(run func(string) string, asked []input, shown input) (facts []i18n.Phrase) {
	numberOf := func(run func(string) string, in input) int {
		number, _ := strconv.Atoi(strings.TrimSpace(run(puzzle.InputText(in))))
		return number
	}
	passes := func(in input) bool { return numberOf(run, in) == numberOf(textbook.Poker, in) }
	printed, right := numberOf(run, shown), numberOf(textbook.Poker, shown)
	if printed > right {
		facts = append(facts, tooHigh.With(printed, int64(printed-right), right))
	} else if printed < right {
		facts = append(facts, tooLow.With(printed, int64(right-printed), right))
	}
	if passes(withoutRepeats(shown)) {
		facts = append(facts, onlyRepeats)
	}
	if !slices.ContainsFunc(asked, func(in input) bool { return numberOf(run, in) != printed }) {
		facts = append(facts, sameEachTime.With(printed, len(asked)))
	}
	return facts
}

// has reports whether the facts have a message with the same arguments.
func has(facts []i18n.Phrase, wanted i18n.Phrase) bool {
	return slices.ContainsFunc(facts, func(fact i18n.Phrase) bool { return reflect.DeepEqual(fact, wanted) })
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
				if !has(trueFacts(program.Run, asked, shown), fact) {
					t.Errorf("%s: false fact: %s", program.Name, fact.In(i18n.English))
				}
			}
		}
		hasFalseCause := func() bool {
			return findings.Causes != nil && !slices.ContainsFunc(findings.Causes, func(c finding.Cause) bool { return isTrue(c, program) })
		}
		verifyFacts()
		if hasFalseCause() && findings.IsSure() {
			t.Errorf("%s: the quiz is sure of a false cause: %s", program.Name, say(findings))
		} else if hasFalseCause() {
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
