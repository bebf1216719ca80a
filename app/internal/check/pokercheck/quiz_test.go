package pokercheck

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/poker"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/textbook"
)

// examine returns the findings for one output.
func examine(in input, output string) finding.Findings {
	e := &examiner{input: in}
	for line := range bytes.Lines([]byte(output)) {
		e.Line(bytes.TrimSuffix(line, []byte("\n")))
	}
	findings, _ := e.Findings(false, nil)
	return findings
}

func play(in input, run func(string) string) finding.Round {
	text := puzzle.InputText(in)
	switch output := run(text); output {
	case textbook.Poker(text):
		return finding.Round{Input: in, Passed: true}
	case "":
		return finding.Round{Input: in, Findings: finding.Findings{Causes: []finding.Cause{{finding.NoOutput}}}}
	default:
		return finding.Round{Input: in, Findings: examine(in, output)}
	}
}

// takeQuiz goes on from the given rounds, and checks that each question is a new and valid input.
func takeQuiz(t *testing.T, answer func(input) finding.Round, rounds ...finding.Round) ([]finding.Round, finding.Findings) {
	t.Helper()
	for {
		next, findings := quiz.Next(rounds)
		if next == nil {
			return rounds, findings
		}
		in := next.(input)
		isValid := len(in) >= 1 && len(in) <= 52
		if !isValid || len(rounds) >= quiz.MaxRounds || finding.FirstUnasked(rounds, in) == nil {
			t.Fatalf("round %d asks for %v", len(rounds)+1, in)
		}
		rounds = append(rounds, answer(in))
	}
}

func running(run func(string) string) func(input) finding.Round {
	return func(in input) finding.Round { return play(in, run) }
}

// isTrue reports whether every mistake of a cause is one of the program's.
func isTrue(cause finding.Cause, program textbook.WrongProgram) bool {
	return !slices.ContainsFunc(cause, func(m finding.Mistake) bool { return !slices.Contains(program.Codes, string(m.Code)) })
}

func say(f finding.Findings) string {
	said := i18n.List[i18n.Phrase](slices.Clone(f.Facts))
	for _, mistake := range slices.Concat(f.Causes...) {
		said = append(said, mistake.What)
	}
	return said.In(i18n.English)
}

func TestQuizPassesARightProgramInFiveRounds(t *testing.T) {
	rounds, findings := takeQuiz(t, running(textbook.Poker))
	if len(rounds) != 5 || findings.Causes != nil || findings.MoreHelp != nil {
		t.Errorf("%d rounds, findings %+v", len(rounds), findings)
	}
}

func TestEveryListedMistakeFailsAnOpeningQuestion(t *testing.T) {
	for _, p := range hypotheses() {
		if !slices.ContainsFunc(openingQuestions(), p.failsOn) {
			t.Errorf("this passes: %s", p.cause(nil)[0].What.In(i18n.English))
		}
	}
}

func TestQuestionsComeSmallestFirst(t *testing.T) {
	if !slices.IsSortedFunc(questions(), func(a, b input) int { return len(a) - len(b) }) || len(questions()) != maxRounds {
		t.Errorf("got %v", questions())
	}
}

func TestRoundsOnOtherInputsCountToo(t *testing.T) {
	everyCopy := textbook.WrongPoker[0]
	earlier := play(poker.ListOf("C9 H7 SK H7 H7 DT DT SK H7 SA SJ SQ"), everyCopy.Run)
	_, findings := takeQuiz(t, running(everyCopy.Run), earlier, play(poker.ListOf("H7 H7"), everyCopy.Run))
	if findings.Certainty != finding.Possible || !findings.Shows(duplicatesCountedCode) {
		t.Error(say(findings))
	}
}

func TestQuizNamesEachUsualMistake(t *testing.T) {
	for _, program := range textbook.WrongPoker {
		if slices.Contains(program.Codes, string(finding.ExtraTextCode)) {
			continue // the quiz stops at that
		}
		rounds, findings := takeQuiz(t, running(program.Run))
		if findings.Causes == nil || !slices.Equal(findings.Causes[0].Codes(), program.Codes) {
			t.Errorf("%s, after %d rounds (sure: %v): %s", program.Name, len(rounds), findings.IsSure(), say(findings))
		}
	}
}

func TestQuizEndsOnAFewCardsAndNoFalseCause(t *testing.T) {
	var named int
	var long []string
	for _, program := range textbook.BeginnersPoker {
		rounds, findings := takeQuiz(t, running(program.Run))
		if finding.SmallestFailure(rounds) < 0 {
			t.Errorf("%s passes", program.Name)
			continue
		}
		size := rounds[finding.SmallestFailure(rounds)].Input.Size()
		if findings.MoreHelp == nil {
			t.Errorf("%s: no advice", program.Name)
		}
		if size == 52 && findings.Causes == nil {
			long = append(long, program.Name)
		}
		if findings.Causes != nil {
			named++
			if !slices.ContainsFunc(findings.Causes, func(c finding.Cause) bool { return isTrue(c, program) }) {
				t.Errorf("%s: false cause: %s", program.Name, say(findings))
			}
		}
	}
	if named < 18 || len(long) > 1 {
		t.Errorf("%d programs get a cause, and these end on 52 cards without one: %q", named, long)
	}
}

func TestQuizIsSoundFromAnyFirstRound(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	for _, program := range slices.Concat(textbook.WrongPoker, textbook.BeginnersPoker) {
		for _, size := range []int{2, 7, 30, 200} {
			first := play(poker.Draw(random, size), program.Run)
			_, findings := takeQuiz(t, running(program.Run), first)
			if findings.IsSure() && !isTrue(findings.Causes[0], program) {
				t.Errorf("%s, from %d cards: false cause: %s", program.Name, size, say(findings))
			}
		}
	}
}

func TestQuizNamesTheLikelyHypotheses(t *testing.T) {
	ranksIgnored := ignoringPrograms()[:2*len(rankGroups)]
	for letter := range strings.SplitSeq("ATK", "") {
		ranksIgnored = append(ranksIgnored, program{ignored: cardsWith(letter)}, program{ignored: cardsWith(letter), skipped: true})
	}
	offsets := []program{{offset: 1}, {offset: -1}, {offset: 2}, {offset: -4}}
	for _, p := range slices.Concat(hypotheses()[:commonCount], secondMistakes, ranksIgnored, offsets) {
		rounds, findings := takeQuiz(t, func(in input) finding.Round {
			return play(in, func(string) string { return fmt.Sprintln(p.run(in)) })
		})
		if want := p.cause(nil).Codes(); findings.Causes == nil || !slices.Equal(findings.Causes[0].Codes(), want) {
			t.Errorf("%s is taken for: %s, after %d rounds", p.cause(nil)[0].What.In(i18n.English), say(findings), len(rounds))
		}
	}
}

func TestQuizNamesNoCauseForRandomNumbers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		_, findings := takeQuiz(t, running(func(string) string { return fmt.Sprintln(random.IntN(53)) }))
		if findings.Causes != nil {
			t.Errorf("got %s", say(findings))
		}
	}
}

func TestQuizKeepsACrashBesideAWrongCount(t *testing.T) {
	_, findings := takeQuiz(t, func(in input) finding.Round {
		round := play(in, textbook.WrongPoker[0].Run)
		round.Causes = finding.With(round.Causes, finding.Mistake{Code: finding.CrashCode})
		return round
	})
	if len(findings.Causes) != 1 || !slices.Equal(findings.Causes[0].Codes(), []string{"duplicates-counted", "crash"}) {
		t.Errorf("got %+v", findings)
	}
}

func TestQuizEndsOnTheFirstCrash(t *testing.T) {
	crash := finding.Cause{{Code: finding.CrashCode}}
	for _, fatal := range []string{"T", "9", "K", "H"} {
		rounds, findings := takeQuiz(t, func(in input) finding.Round {
			if setOf(in)&cardsWith(fatal) == 0 {
				return finding.Round{Input: in, Passed: true}
			}
			return finding.Round{Input: in, Findings: finding.Findings{Causes: []finding.Cause{crash}}}
		})
		if size := rounds[len(rounds)-1].Input.Size(); size > 13 || !findings.Causes[0].Has(finding.CrashCode) {
			t.Errorf("a crash on %s ends on %d cards, with %+v", fatal, size, findings)
		}
	}
}

func TestQuizStopsAtWhatNoInputChanges(t *testing.T) {
	first := questions()[0]
	for name, round := range map[string]finding.Round{
		"no output": play(first, func(string) string { return "" }),
		"a prompt":  play(first, func(in string) string { return "n? " + textbook.Poker(in) }),
		"spacing":   {Input: first, Findings: finding.Findings{OnlySpacing: true}},
	} {
		if next, findings := quiz.Next([]finding.Round{round}); next != nil || len(findings.Causes) != len(round.Causes) {
			t.Errorf("%s: asks for %v, with %+v", name, next, findings)
		}
	}
}

func BenchmarkNextRound(b *testing.B) {
	rounds := []finding.Round{play(questions()[0], textbook.Poker), play(questions()[1], func(string) string { return "4\n" })}
	for b.Loop() {
		quiz.Next(rounds)
	}
}
