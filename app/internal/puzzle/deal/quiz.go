package deal

import (
	"slices"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
)

var quiz = &puzzle.Quiz{MaxRounds: 4, Next: nextRound, Untested: untested}

func untested(in puzzle.Input) i18n.Phrase {
	var absent i18n.List[cards.Seat]
	for seat := range cards.Seat(cards.NumSeats) {
		if !slices.ContainsFunc(in.(input), func(deal cards.Deal) bool { return deal.Dealer == seat }) {
			absent = append(absent, seat)
		}
	}
	switch {
	case in.Size() == 1:
		return i18n.Text{EN: "But this input has only one deal, and many wrong programs pass it.", ZH: "不过这份输入只有一组牌，很多错误的程序也能通过。"}
	case absent != nil:
		return i18n.Text{EN: "But this input never has the dealer {0}.", ZH: "不过这份输入里没有发牌员是 {0} 的情况。"}.With(absent)
	}
	return nil
}

// nextRound starts with the four dealers. After a pass it tries further deals, few
// enough for an old console's 300 lines. After a failure without a sure cause, the
// wrong deal alone shows what does not come of earlier ones.
func nextRound(rounds []puzzle.Round) (puzzle.Input, puzzle.Findings) {
	if len(rounds) == 0 {
		return samples[1].Input, puzzle.Findings{}
	}
	first, last := rounds[0], rounds[len(rounds)-1]
	switch {
	case len(rounds) == 1 && first.Passed:
		return slices.Concat(probeDeals()[:6], samples[2].Input.(input)), puzzle.Findings{}
	case len(rounds) == 1 && first.Comparison != nil:
		return first.Input.Subset([]int{first.Comparison.FirstWrong()}), puzzle.Findings{}
	case first.Passed || len(last.Causes) > len(first.Causes):
		return nil, last.Findings
	case last.Passed:
		first.Facts = append(slices.Clone(first.Facts), i18n.Text{EN: "The first wrong deal is right on its own.", ZH: "第一个出错的那一组，单独运行时是对的。"})
	}
	return nil, first.Findings
}
