package pokercheck

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/textbook"
)

// probeProgram starts from the first question on which a program fails.
func probeProgram(run func(string) string) (findings finding.Findings, runs int) {
	failing := slices.IndexFunc(questions(), func(in input) bool { return !play(in, run).Passed })
	findings = probe(questions()[failing], func(in puzzle.Input) ([]byte, bool) {
		runs++
		return []byte(run(puzzle.InputText(in))), true
	})
	return findings, runs
}

func TestProbeNamesOnlyTrueCauses(t *testing.T) {
	const budget = 350 // what stress has left after shrinking
	for _, program := range slices.Concat(textbook.WrongPoker, textbook.BeginnersPoker) {
		findings, runs := probeProgram(program.Run)
		for _, cause := range findings.Causes {
			if !isTrue(cause, program) {
				t.Errorf("%s: false cause: %s", program.Name, say(findings))
			}
		}
		if runs > budget {
			t.Errorf("%s: %d runs", program.Name, runs)
		}
	}
}

func TestProbeIsSureOfEachUsualMistake(t *testing.T) {
	for _, program := range textbook.WrongPoker {
		if slices.Contains(program.Codes, string(finding.NoOutputCode)) {
			continue // the judge names that without probing
		}
		if findings, _ := probeProgram(program.Run); !findings.IsSure() || len(findings.Causes[0]) != len(program.Codes) {
			t.Errorf("%s: %s", program.Name, say(findings))
		}
	}
}

func TestRepeatsAreBlamedOnlyAfterAnExperiment(t *testing.T) {
	for name, want := range map[string]bool{"break after one comparison": true, "suits times ranks": false} {
		i := slices.IndexFunc(textbook.BeginnersPoker, func(p textbook.WrongProgram) bool { return p.Name == name })
		if findings, _ := probeProgram(textbook.BeginnersPoker[i].Run); has(findings.Facts, onlyRepeats) != want {
			t.Errorf("%s: %s", name, say(findings))
		}
	}
}

func TestAProgramThatPrintsInItsLoopIsToldOfExtraText(t *testing.T) {
	printsInLoop := func(keys func(card string) []string) func(string) string {
		return func(in string) (out string) {
			seen := map[string]bool{}
			for _, card := range strings.Fields(in)[1:] {
				for _, key := range keys(card) {
					seen[key] = true
				}
				out += fmt.Sprintln(52 - len(seen))
			}
			return out
		}
	}
	byCard := printsInLoop(strings.Fields)
	byLetter := printsInLoop(func(card string) []string { return strings.Split(card, "") })
	for name, tc := range map[string]struct {
		run       func(string) string
		isPartial bool
	}{
		"no other mistake":    {byCard, false},
		"an unknown mistake":  {byLetter, true},
		"a debug line before": {func(in string) string { return "0\n" + byCard(in) }, false},
	} {
		findings, _ := probeProgram(tc.run)
		isSoleCause := len(findings.Causes) == 1 && len(findings.Causes[0]) == 1
		if !isSoleCause || findings.Causes[0][0] != finding.ExtraText || (findings.Certainty == finding.Partial) != tc.isPartial {
			t.Errorf("%s: partial %v: %s", name, findings.Certainty == finding.Partial, say(findings))
		}
	}
}

func TestAnOutputWithoutANumberIsNoExtraText(t *testing.T) {
	findings, _ := probeProgram(func(in string) string {
		if missing := 52 - len(strings.Fields(in)[1:]); missing > 0 {
			return fmt.Sprintln(missing)
		}
		return "None\n"
	})
	if !findings.IsSure() || findings.Causes[0].Has(finding.ExtraTextCode) {
		t.Error(say(findings))
	}
}
