package dealcheck

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/textbook"
)

func probeProgram(failing input, run func(string) (output string, ok bool)) finding.Findings {
	return probe(listStyle, failing, func(in puzzle.Input) ([]byte, bool) {
		output, ok := run(puzzle.InputText(in))
		return []byte(output), ok
	})
}

func endingNormally(run func(string) string) func(string) (string, bool) {
	return func(input string) (string, bool) { return run(input), true }
}

func TestProbeNamesEachWrongProgram(t *testing.T) {
	for _, program := range textbook.WrongDeals(listStyle.ID) {
		if slices.Contains(program.Codes, string(finding.NoOutputCode)) {
			continue // the judge names that without probing
		}
		findings := probeProgram(openingInputs()[0], endingNormally(program.Run))
		isNamed := findings.IsSure() && slices.Equal(slices.Sorted(slices.Values(findings.Causes[0].Codes())), slices.Sorted(slices.Values(program.Codes)))
		if !isNamed || findings.ReadsPastInput != slices.Contains(program.Codes, "runs-on") {
			t.Errorf("%s: %+v", program.Name, findings)
		}
	}
}

func TestProbeSeesAProgramRunOnThatDiesOnManyDeals(t *testing.T) {
	findings := probeProgram(openingInputs()[0][:1], func(input string) (string, bool) {
		return textbook.Deals{Format: listStyle.ID, RepeatLast: true}.Run(input), len(strings.Fields(input)) < 10
	})
	if !findings.ReadsPastInput || !findings.Causes[0].Has("runs-on") {
		t.Errorf("got %+v", findings)
	}
}

func TestProbeClaimsOnlyWhatItHasTried(t *testing.T) {
	fourDealers := openingInputs()[0]
	onlyEast := onlyTheseDealers.With(i18n.List[cards.Seat]{cards.East}, 13)
	if got := probeProgram(fourDealers[1:2], endingNormally(garbledForEast)).Facts; !has(got, onlyEast) {
		t.Errorf("got %v", got)
	}
	diesForWest := func(input string) (string, bool) { return garbledForEast(input), !strings.Contains(input, "W") }
	if got := probeProgram(fourDealers[1:2], diesForWest).Facts; got != nil {
		t.Errorf("of a program that also dies for West: %v", got)
	}
	findings := probeProgram(fourDealers[:2], endingNormally(garbledLater))
	if !has(findings.Facts, eachAloneIsRight) || !findings.Causes[0].Has("not-cleared") {
		t.Errorf("got %+v", findings)
	}
}

func TestACauseOfSomeDealsSaysSo(t *testing.T) {
	losesOneForEast := dealByDeal(func(_ int, dealer, input string) string {
		program := textbook.Deals{Format: listStyle.ID}
		if dealer == "E" {
			program.Lose = "A"
		}
		return program.Run(input)
	})
	findings := probeProgram(openingInputs()[0][1:2], endingNormally(losesOneForEast))
	want := inWrongDeals.With(losingPlaces(edges[0]).mistakes[0].What)
	if len(findings.Causes) != 1 || !reflect.DeepEqual(findings.Causes[0][0].What, want) {
		t.Errorf("got %+v", findings)
	}
}

func TestDealsTriedAloneAreNotBlamedForHowTheyAreJoined(t *testing.T) {
	for _, wanted := range format.Styles {
		for _, printed := range format.Styles {
			if printed.Boxed == wanted.Boxed {
				continue
			}
			program := textbook.Deals{Format: printed.ID, Suits: "CDHS"}
			findings := probe(wanted, openingInputs()[0][:1], func(in puzzle.Input) ([]byte, bool) {
				return []byte(program.Run(puzzle.InputText(in))), in.Size() == 1
			})
			if !findings.IsSure() || len(findings.Causes[0]) != 2 {
				t.Fatalf("%s for %s: %+v", printed.ID, wanted.ID, findings)
			}
			if got := findings.Causes[0][1]; !reflect.DeepEqual(got, otherFormat(wanted, printed)) {
				t.Errorf("%s for %s: %+v", printed.ID, wanted.ID, got)
			}
		}
	}
}
