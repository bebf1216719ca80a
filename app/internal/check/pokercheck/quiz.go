package pokercheck

import (
	"slices"
	"strconv"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/poker"
	"cardtable/app/internal/core/puzzle"
)

// questions are the quiz's inputs, smallest first. The smallest that fails is the
// one to trace by hand, and the others can refute its likely causes.
func questions() []input {
	deck := poker.ByRank.Deck()
	return []input{
		poker.ListOf("SA"),
		// Copies near and far, and one rank in every suit.
		poker.ListOf("H7 H7 S7 H7 H7 D7 C7 S7"),
		// Every rank in one suit.
		poker.ListOf("DA D2 D3 D4 D5 D6 D7 D8 D9 DT DJ DQ DK"),
		// This and the last are chosen so that the listed mistakes give different
		// numbers, and no two errors cancel out. The tests hold them to that.
		poker.ListOf("CJ HA D6 HQ HK SQ HJ DA CK H2 D5 DA D2 SK CK SK CT CK"),
		deck[:],
		poker.ListOf("S9 D2 H7 DQ ST H3 HQ H3 DT SQ CQ SJ H3 C9 S9 HJ HT H7 C9 C2 HJ HK CT D4 SQ SQ " +
			"DJ DA ST CA H2 HT HQ D7 DT C6 ST C4 C7 H5 ST H3 S9 C3 S8 D9 D4 H5 HJ C5 S4 S9"),
	}
}

// openingQuestions leave out the one suit, which only shortens a failure on the whole deck.
func openingQuestions() []input {
	return slices.DeleteFunc(questions(), func(in input) bool { return len(in) == cards.NumRanks })
}

const (
	maxRounds = 6
	// A wrong number for an input of longSize cards or more is evidence for a
	// cause. On fewer cards, many programs give the same number by chance.
	longSize = 12
	// minLongFailures is how many such numbers a mistake must give to be named.
	// To be sure it takes a further wrong number.
	minLongFailures = 2
)

var quiz = &finding.Quiz{MaxRounds: maxRounds, Next: nextRound, Untested: untested}

func untested(puzzle.Input) i18n.Phrase {
	return i18n.Text{EN: "But one right number proves little.", ZH: "不过只答对一个数，还说明不了程序是对的。"}
}

var wrongElsewhere = i18n.Text{EN: "On another input, of {0} {0|card|cards}, its number was wrong.", ZH: "在另一份有 {0} 张牌的输入上，程序输出的数不对。"}

// nextRound asks the opening questions until one fails. It then asks all the others,
// as long as a smaller one is left, or a listed mistake still gives every answer.
func nextRound(rounds []finding.Round) (puzzle.Input, finding.Findings) {
	next := finding.FirstUnasked(rounds, openingQuestions()...)
	var findings finding.Findings
	if index := finding.SmallestFailure(rounds); index >= 0 {
		failure, answers := rounds[index], answersIn(rounds)
		next = finding.FirstUnasked(rounds, questions()...)
		findings = answers.explain(failure, next == nil)
		findings.MoreHelp = finding.DropTheSource
		if len(next) >= failure.Input.Size() && answers.suspects == nil {
			next = nil
		}
	}
	if next == nil || len(rounds) >= maxRounds {
		return nil, findings
	}
	return next, findings
}

// answers are the numbers that a program has printed in a quiz.
type answers struct {
	all, wrong []observation
	// suspects are the programs that print the same, likeliest first.
	suspects []program
}

func answersIn(rounds []finding.Round) (a answers) {
	for _, round := range rounds {
		// What a program does beyond the statement's 52 cards says little about it.
		if o, ok := observe(round); ok && len(o.input) <= cards.DeckSize {
			a.all = append(a.all, o)
		}
	}
	a.wrong = filter(a.all, observation.isWrong)
	if a.wrong != nil {
		a.suspects = suspects(a.all)
	}
	return a
}

// observe returns the number that a round gave, if any.
func observe(round finding.Round) (observation, bool) {
	in := round.Input.(input)
	if round.Passed {
		return observation{in, rightAnswer(in)}, true
	}
	number, err := strconv.Atoi(round.Printed)
	return observation{in, number}, err == nil
}

// explain returns the findings of a failure, with the causes that all answers support.
func (a answers) explain(failure finding.Round, hasAllAnswers bool) finding.Findings {
	f := failure.Findings
	shown, hasNumber := observe(failure)
	othersTellMore := len(a.all) > 1 && a.wrong != nil
	if !hasNumber || !othersTellMore || f.OnlySpacing {
		return f
	}
	f.Facts = slices.Clone(f.Facts)
	if !shown.isWrong() {
		f.Facts = append(f.Facts, wrongElsewhere.With(len(a.wrong[0].input)))
	}
	causes, certainty := a.causes(shown.input, hasAllAnswers)
	if causes == nil {
		f.Facts = append(f.Facts, factsOf(a.all, shown.input)...)
	}
	f.Causes, f.Certainty, f.NextStep = finding.With(causes, besideTheNumber(f)...), certainty, traceByHand
	return f
}

// causes names the suspects if they are few. A few numbers often fit two
// mistakes by chance, so only a program with one is named.
func (a answers) causes(shown input, hasAllAnswers bool) ([]finding.Cause, finding.Certainty) {
	longFailures := len(filter(a.wrong, func(o observation) bool { return len(o.input) >= longSize }))
	isTested := longFailures >= minLongFailures && !isConstant(a.all)
	if !isTested || a.suspects == nil || a.suspects[0].mistakeCount() > 1 {
		return nil, finding.Partial
	}
	switch causes := causesOf(a.suspects, shown); {
	case len(causes) > maxCauses:
		return nil, finding.Partial
	case len(causes) == 1 && hasAllAnswers && len(a.wrong) > minLongFailures:
		return causes, finding.Sure
	default:
		return causes, finding.Possible
	}
}

// besideTheNumber returns the mistakes that one output shows whatever its number is.
func besideTheNumber(f finding.Findings) finding.Cause {
	if f.Causes == nil {
		return nil
	}
	return filter(f.Causes[0], func(m finding.Mistake) bool { return m.Code == finding.CrashCode || m.Code == finding.ExtraTextCode })
}
