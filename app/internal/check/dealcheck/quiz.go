package dealcheck

import (
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

// maxRounds allows for a failure that is tried again, two opening inputs, and the wrong deal alone.
const maxRounds = 4

var quiz = &finding.Quiz{MaxRounds: maxRounds, Next: nextRound, Untested: untested}

var (
	onlyOneDeal  = i18n.Text{EN: "But this input has only one deal, and many wrong programs pass it.", ZH: "不过这份输入只有一组牌，很多错误的程序也能通过。"}
	dealerAbsent = i18n.Text{EN: "But no deal in this input has the dealer {0}.", ZH: "不过这份输入里没有发牌员是 {0} 的情况。"}
	rightAlone   = i18n.Text{EN: "Deal {0} is right when it is run on its own.", ZH: "第 {0} 组单独运行时是对的。"}
	findLeftover = i18n.Text{
		EN: "Look for what the deal before leaves behind: a counter, a hand that is not emptied, or a line end.",
		ZH: "请找找上一组留下了什么：没清零的计数器、没清空的手牌，或没读掉的换行符。",
	}
	runAgain = i18n.Text{
		EN: "Run this input again, and copy all of the output. If it is still wrong, look at how you read several deals.",
		ZH: "请用这份输入再运行一次，并复制全部输出。如果还是不对，请检查多组数据是怎么读入的。",
	}
)

func untested(in puzzle.Input) i18n.Phrase {
	dealers := dealersOf(in.(input))
	absent := slices.DeleteFunc(i18n.List[cards.Seat]{cards.North, cards.East, cards.South, cards.West}, func(seat cards.Seat) bool {
		return slices.Contains(dealers, seat)
	})
	switch {
	case in.Size() == 1:
		return onlyOneDeal
	case len(absent) > 0:
		return dealerAbsent.With(absent)
	}
	return nil
}

// openingInputs are what a program is asked for as long as it is right: each
// dealer once, and then as many deals as the 300 lines of an old console hold.
func openingInputs() []input {
	const randomDeals = 6
	fourDealers, oneSuitEach := deal.Family.Samples[1].Input.(input), deal.Family.Samples[2].Input.(input)
	return []input{fourDealers, slices.Concat(probeDeals()[:randomDeals], oneSuitEach)}
}

// nextRound asks for the opening inputs until one fails. Without a sure cause it
// then asks for the first wrong deal alone, which is easier to trace and may refute a cause.
func nextRound(rounds []finding.Round) (puzzle.Input, finding.Findings) {
	next := finding.FirstUnasked(rounds, openingInputs()...)
	var findings finding.Findings
	if index := finding.SmallestFailure(rounds); index >= 0 {
		failure := rounds[index]
		next, findings = nil, conclude(failure, rounds)
		if !failure.OnlySpacing && !isExplained(failure, rounds) {
			next = finding.FirstUnasked(rounds, firstWrongDeal(failure))
		}
	}
	if next == nil || len(rounds) >= maxRounds {
		return nil, findings
	}
	return next, findings
}

func isExplained(failure finding.Round, rounds []finding.Round) bool {
	hasPassed := slices.ContainsFunc(rounds, func(r finding.Round) bool { return r.Passed })
	// A crash, or silence on only some inputs, is sure but does not say what brings it about.
	isSymptom := failure.Shows(finding.CrashCode) || failure.IsSilent() && hasPassed
	return failure.IsSure() && !isSymptom
}

// firstWrong returns the index of a failed round's first wrong deal, or 0 if that is not known.
func firstWrong(round finding.Round) int {
	if round.Comparison == nil {
		return 0
	}
	return round.Comparison.FirstWrong()
}

func firstWrongDeal(round finding.Round) input {
	deals := round.Input.(input)
	if len(deals) == 0 {
		return deals
	}
	return input{deals[firstWrong(round)]}
}

// conclude returns the findings of the smallest failure, as far as the other rounds bear them out.
func conclude(failure finding.Round, rounds []finding.Round) finding.Findings {
	f := failure.Findings
	f.MoreHelp = finding.DropTheSource
	if failure.Input.Size() == 1 && len(rounds) > 1 {
		f.Causes, f.NextStep = borneOut(f.Causes, rounds), printHands
		return f
	}
	passesAlone := func(r finding.Round) bool { return r.Passed && slices.Equal(r.Input.(input), firstWrongDeal(failure)) }
	if f.IsSure() || f.Comparison == nil || !slices.ContainsFunc(rounds, passesAlone) {
		return f
	}
	wrong := firstWrong(failure)
	f.Facts, f.NextStep = append(slices.Clone(f.Facts), rightAlone.With(wrong+1)), findLeftover
	if wrong == 0 {
		f.NextStep = runAgain
	}
	if f.Certainty == finding.Possible {
		f.Causes = nil // they would have spoilt that deal on its own too
	}
	return f
}

// borneOut takes the causes of one deal, which are often several. It returns those
// that a longer round has shown too, or else says which deals they hold for.
func borneOut(causes []finding.Cause, rounds []finding.Round) []finding.Cause {
	for _, r := range rounds {
		shared := slices.DeleteFunc(slices.Clone(r.Causes), func(cause finding.Cause) bool {
			return !slices.ContainsFunc(causes, func(own finding.Cause) bool { return slices.Equal(own.Codes(), cause.Codes()) })
		})
		if r.Input.Size() > 1 && len(shared) > 0 {
			return shared
		}
	}
	hasRightDeal := func(r finding.Round) bool { return r.Passed || r.Comparison != nil && r.WrongCases < r.Input.Size() }
	if slices.ContainsFunc(rounds, hasRightDeal) {
		return forSomeDealers(causes)
	}
	return causes
}
