package poker

import (
	"sync"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
)

var (
	useSet = i18n.Text{EN: "Mark each card in a set or a table, and count the different ones.", ZH: "用 set 或数组标记每张牌，再数出有多少种。"}

	everyCopy = &copyRule{puzzle.Mistake{
		Code: "duplicates-counted", Fix: useSet,
		What: i18n.Text{EN: "Every copy of a card is counted, as in 52 − n.", ZH: "重复的牌也算了进去，相当于 52 − n。"},
	}, func(copies int) int { return copies }}
	adjacentOnly = &copyRule{mistake: puzzle.Mistake{
		Code: "adjacent-only",
		What: i18n.Text{EN: "Only duplicates next to each other are removed.", ZH: "只去掉了相邻的重复牌。"},
		Fix:  i18n.Text{EN: "Sort before you remove duplicates, or use a set.", ZH: "先排序再去重，或改用 set。"},
	}}
	everyPair = &copyRule{puzzle.Mistake{
		Code: "triple-miscounted", Fix: useSet,
		What: i18n.Text{EN: "Every pair of equal cards is taken off, so three copies count as none.", ZH: "每一对相同的牌都被减了一次，三张相同的牌就多减了。"},
	}, func(copies int) int { return copies - copies*(copies-1)/2 }}
	oneCopyOff = &copyRule{puzzle.Mistake{
		Code: "triple-miscounted", Fix: useSet,
		What: i18n.Text{EN: "A duplicated card is taken off only once, so three copies count as two.", ZH: "重复的牌只减了一次，三张相同的牌被算成了两种。"},
	}, func(copies int) int { return max(copies-1, min(copies, 1)) }}
	duplicateDropped = puzzle.Mistake{
		Code: "duplicate-dropped",
		What: i18n.Text{EN: "A card that is held twice counts as missing.", ZH: "出现了两次的牌被当成了没有。"},
		Fix:  i18n.Text{EN: "A card is missing only if its count is 0.", ZH: "只有出现次数是 0 的牌才算缺少。"},
	}
	onlySingles = &copyRule{duplicateDropped, func(copies int) int { return copies * min(1, max(0, 2-copies)) }}
	onlyOdd     = &copyRule{duplicateDropped, func(copies int) int { return copies % 2 }}

	copyRules = []*copyRule{everyCopy, adjacentOnly, everyPair, oneCopyOff, onlySingles, onlyOdd}

	allButLast = &positionRule{
		i18n.Text{EN: "The last card is not counted.", ZH: "最后一张牌没有算进去。"},
		func(in input) input { return in[:max(0, len(in)-1)] },
	}
	allButFirst = &positionRule{
		i18n.Text{EN: "The first card is not counted.", ZH: "第一张牌没有算进去。"},
		func(in input) input { return in[min(1, len(in)):] },
	}
	onlyLast = &positionRule{
		i18n.Text{EN: "Only the last card is counted.", ZH: "只统计了最后一张牌。"},
		func(in input) input { return in[max(0, len(in)-1):] },
	}
	onlyOne   = onlyFirst(1)
	firstHalf = &positionRule{
		i18n.Text{EN: "Only the first half of the cards is counted.", ZH: "只统计了前一半的牌。"},
		func(in input) input { return in[:len(in)/2] },
	}
)

var positionRules = sync.OnceValue(func() []*positionRule {
	rules := []*positionRule{allButLast, allButFirst, onlyLast, firstHalf, onlyOne}
	for count := 2; count < cards.DeckSize; count++ {
		rules = append(rules, onlyFirst(count))
	}
	return rules
})

func onlyFirst(count int) *positionRule {
	return &positionRule{
		i18n.Text{EN: "Only the first {0} {0|card is|cards are} counted.", ZH: "只统计了前 {0} 张牌。"}.With(count),
		func(in input) input { return in[:min(count, len(in))] },
	}
}

// cause names what is wrong with the program.
func (p *program) cause() (cause puzzle.Cause) {
	if p.printsHeld {
		cause = append(cause, puzzle.Mistake{
			Code: "held-not-missing",
			What: i18n.Text{EN: "The program prints the number of cards held.", ZH: "程序输出的是已有多少种牌。"},
			Fix:  i18n.Text{EN: "Print 52 minus that number.", ZH: "应输出 52 减去这个数。"},
		})
	}
	if p.positions != nil {
		cause = append(cause, puzzle.Mistake{
			Code: "position-ignored", What: p.positions.what,
			Fix: i18n.Text{EN: "Check that your loops run over all n cards.", ZH: "检查循环是否正好处理了 n 张牌。"},
		})
	}
	if p.ignored != 0 {
		cause = append(cause, ignoredMistake(p.ignored))
	}
	if p.sameAs != (program{}).sameAs {
		cause = append(cause, puzzle.Mistake{Code: "key-collision", What: p.describeCollisions(), Fix: i18n.Text{
			EN: "Tell cards apart by both characters, or by suit × 13 + rank.",
			ZH: "用完整的两个字符来区分牌，或者用 花色 × 13 + 点数 给牌编号。",
		}})
	}
	if p.copies != nil {
		cause = append(cause, p.copies.mistake)
	}
	// Cards that the last loop never looks at are not counted as missing either.
	if p.offset != 0 && p.offset != -sizeOf(p.ignored) {
		what := i18n.Text{EN: "The answer is always {0} too high.", ZH: "答案总是大了 {0}。"}
		if p.offset < 0 {
			what = i18n.Text{EN: "The answer is always {0} too low.", ZH: "答案总是小了 {0}。"}
		}
		cause = append(cause, puzzle.Mistake{Code: "offset", What: what.With(max(p.offset, -p.offset)), Fix: i18n.Text{
			EN: "A deck has 4 × 13 = 52 cards: check that number, and the bounds of your loops.",
			ZH: "一副牌是 4 × 13 = 52 张：检查这个数，以及循环的范围。",
		}})
	}
	return cause
}

// cardNames lists the first few cards of a set.
func cardNames(set cards.Set) (names i18n.List[string]) {
	const mostListed = 8
	for _, card := range bySuit.Deck() {
		if set.Has(card) && len(names) == mostListed {
			return append(names, "…")
		} else if set.Has(card) {
			names = append(names, card.String())
		}
	}
	return names
}

func ignoredMistake(ignored cards.Set) puzzle.Mistake {
	var letters i18n.List[string]
	for _, letter := range []byte(suitLetters + rankLetters) {
		if whole := withLetter(letter); ignored&whole == whole {
			letters = append(letters, string(letter))
		}
	}
	m := puzzle.Mistake{
		Code: "card-ignored",
		What: i18n.Text{EN: "{0} {1|is|are} never counted.", ZH: "{0} 这 {1} 张牌一直没有算进去。"}.With(cardNames(ignored), sizeOf(ignored)),
		Fix:  i18n.Text{EN: "Look at the number that you give such a card, and at the bounds of your loops.", ZH: "检查这些牌的编号，以及循环的范围。"},
	}
	if letters != nil {
		m.Fix = i18n.Text{EN: "Look at how you read {0}, and at the bounds of your loops.", ZH: "检查 {0} 是怎么读入的，以及循环的范围。"}.With(letters)
	}
	return m
}

func (p *program) describeCollisions() i18n.Phrase {
	switch p.sameAs {
	case ignoringSuits().sameAs:
		return i18n.Text{EN: "The suit is ignored, so cards of one rank count as one.", ZH: "没有区分花色，点数相同的牌被当成了同一张。"}
	case ignoringRanks().sameAs:
		return i18n.Text{EN: "The rank is ignored, so cards of one suit count as one.", ZH: "没有区分点数，花色相同的牌被当成了同一张。"}
	}
	var pairs i18n.List[i18n.Phrase]
	var first [2]cards.Card
	for _, card := range bySuit.Deck() {
		if other := p.sameAs[card]; other != 0 {
			if pairs == nil {
				first = [2]cards.Card{other - 1, card}
			}
			pairs = append(pairs, i18n.Text{EN: "{0} and {1}", ZH: "{0} 和 {1}"}.With(other-1, card))
		}
	}
	a, b := first[0].String(), first[1].String()
	for i := range len(a) {
		if a[i] != b[i] && merging(a[i], b[i]).sameAs == p.sameAs {
			return i18n.Text{EN: "{0} and {1} are not told apart: {2} count as one card.", ZH: "没有区分 {0} 和 {1}：{2} 被当成了同一张牌。"}.With(a[i:i+1], b[i:i+1], pairs[0])
		}
	}
	return i18n.Text{EN: "Different cards count as one, such as {0}.", ZH: "不同的牌被当成了同一张，比如 {0}。"}.With(pairs[:min(len(pairs), 3)])
}

func ignoringSuits() program { return keyedBy(func(_, rank byte) int { return int(rank) }) }
func ignoringRanks() program { return keyedBy(func(suit, _ byte) int { return int(suit) }) }
