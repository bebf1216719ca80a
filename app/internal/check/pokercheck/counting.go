package pokercheck

import (
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/poker"
)

var (
	useSet         = i18n.Text{EN: "Mark each card in a set or a table, and count the different ones.", ZH: "用 set 或数组标记每张牌，再数出有多少种。"}
	missingIfZero  = i18n.Text{EN: "A card is missing only if its count is 0.", ZH: "只有出现次数是 0 的牌才算缺少。"}
	skipLineEnds   = i18n.Text{EN: "Read each card as one word, so that line ends are skipped.", ZH: "把每张牌当作一个字符串读入，这样就会跳过换行符。"}
	twiceIsMissing = i18n.Text{EN: "A card that is held twice counts as missing.", ZH: "出现了两次的牌被当成了缺少的牌。"}
)

func newCountingRule(code finding.Code, what, fix i18n.Text, count func(input) int) *countingRule {
	return &countingRule{finding.Mistake{Code: code, What: what, Fix: fix}, count}
}

// The wrong ways to count the different cards.
var (
	everyCopy = newCountingRule(duplicatesCountedCode,
		i18n.Text{EN: "Every copy of a card is counted, as in 52 − n.", ZH: "重复的牌也算了进去，相当于 52 − n。"},
		useSet,
		func(in input) int { return len(in) })

	adjacentOnly = newCountingRule(adjacentOnlyCode,
		i18n.Text{EN: "Only duplicates next to each other are removed.", ZH: "只去掉了相邻的重复牌。"},
		i18n.Text{EN: "Sort before you remove duplicates, or use a set.", ZH: "先排序再去重，或改用 set。"},
		func(in input) int { return len(slices.Compact(slices.Clone(in))) })

	everyPair = newCountingRule(tripleMiscountedCode,
		i18n.Text{EN: "Every pair of equal cards is taken off, so three copies count as none.", ZH: "每一对相同的牌都被减了一次，三张相同的牌就多减了。"},
		useSet,
		byCopies(func(copies int) int { return copies - copies*(copies-1)/2 }))

	oneCopyOff = newCountingRule(tripleMiscountedCode,
		i18n.Text{EN: "A duplicated card is taken off only once, so three copies count as two.", ZH: "重复的牌只减了一次，三张相同的牌被算成了两种。"},
		useSet,
		byCopies(func(copies int) int { return max(copies-1, 1) }))

	onlySingles = newCountingRule(duplicateDroppedCode, twiceIsMissing, missingIfZero,
		byCopies(func(copies int) int { return oneIf(copies == 1) }))

	onlyOdd = newCountingRule(duplicateDroppedCode, twiceIsMissing, missingIfZero,
		byCopies(func(copies int) int { return copies % 2 }))

	everyPairTwice = newCountingRule(duplicateDroppedCode,
		i18n.Text{EN: "Every pair of equal cards is taken off twice, so two copies count as none.", ZH: "每一对相同的牌都被减了两次，两张相同的牌就一张也没算。"},
		useSet,
		byCopies(func(copies int) int { return copies - copies*(copies-1) }))

	untilFirstRepeat = newCountingRule(positionIgnoredCode,
		i18n.Text{EN: "No card is counted after the first one that repeats.", ZH: "出现第一张重复的牌以后，后面的牌都没有算进去。"},
		i18n.Text{EN: "Reset your flag for each card, and do not leave the outer loop at a repeat.", ZH: "每处理一张牌前，都要把标记变量清零；遇到重复的牌也不要跳出外层循环。"},
		func(in input) int {
			for i, card := range in {
				if slices.Contains(in[:i], card) {
					return i
				}
			}
			return len(in)
		})

	removedInLoop = newCountingRule(removalSkipsCode,
		i18n.Text{EN: "After a repeat is removed the next card is skipped, so some repeats stay.", ZH: "删掉一张重复的牌后，紧跟着的那张被跳过了，所以有些重复的牌没删掉。"},
		i18n.Text{EN: "Do not remove from a list while you loop over it: use a set.", ZH: "不要一边遍历列表一边删除，可以改用 set。"},
		func(in input) int {
			list := slices.Clone(in)
			for i := 0; i < len(list); i++ {
				first := slices.Index(list, list[i])
				if slices.Contains(list[first+1:], list[i]) {
					list = slices.Delete(list, first, first+1)
				}
			}
			return len(list)
		})

	suitOrRankSeen = newCountingRule(keyCollisionCode,
		i18n.Text{EN: "A card counts as a repeat if an earlier one has its suit or its rank.", ZH: "只要花色或点数和前面某张牌相同，就被当成了重复的牌。"},
		i18n.Text{EN: `Two cards are equal only if both agree: the test needs "and", not "or".`, ZH: "花色和点数都相同才是同一张牌：条件要用“并且”，不是“或者”。"},
		bySuitAndRank(func(isNewSuit, isNewRank bool) bool { return isNewSuit && isNewRank }))

	suitAndRankSeen = newCountingRule(keyCollisionCode,
		i18n.Text{EN: "A card counts as a repeat if its suit and its rank have come before, even on two different cards.", ZH: "花色和点数只要分别出现过，哪怕不在同一张牌上，也被当成了重复的牌。"},
		i18n.Text{EN: "Mark cards in one table by suit and rank together.", ZH: "请用一个二维数组，按花色和点数一起标记。"},
		bySuitAndRank(func(isNewSuit, isNewRank bool) bool { return isNewSuit || isNewRank }))

	lineEndsAsLetters = newCountingRule(finding.NewlineReadCode,
		i18n.Text{EN: "Line ends are read as if they were letters of a card.", ZH: "换行符被当成牌的字符读了进来。"},
		skipLineEnds,
		func(in input) int {
			var stream []byte
			for _, card := range in {
				stream = card.AppendTo(append(stream, '\n'))
			}
			pairs := map[[2]byte]bool{}
			for i := range in {
				pairs[[2]byte(stream[2*i:])] = true
			}
			return len(pairs)
		})

	emptyFirstLine = newCountingRule(finding.NewlineReadCode,
		i18n.Text{EN: "The line end after n is read as a card, and so the last card is never read.", ZH: "n 后面的换行被当成了一张牌，最后一张牌就没有读到。"},
		skipLineEnds,
		func(in input) int { return min(len(in), 1) + countDifferent(allButLast.read(in)) })
)

// byCopies counts each card that is held by how many copies of it there are.
func byCopies(worth func(copies int) int) func(input) int {
	return func(in input) (held int) {
		tally := poker.BySuit.Count(in...)
		for _, card := range withoutRepeats(in) {
			held += worth(tally.Copies(card))
		}
		return held
	}
}

// bySuitAndRank counts as a program does that remembers suits and ranks apart.
func bySuitAndRank(counts func(isNewSuit, isNewRank bool) bool) func(input) int {
	return func(in input) (held int) {
		var suitSeen [cards.NumSuits]bool
		var rankSeen [cards.NumRanks]bool
		for _, card := range in {
			held += oneIf(counts(!suitSeen[card.Suit()], !rankSeen[card.Rank()]))
			suitSeen[card.Suit()], rankSeen[card.Rank()] = true, true
		}
		return held
	}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// The ways to miss cards by their places.
var (
	allButLast = &positionRule{
		i18n.Text{EN: "The last card is not counted.", ZH: "最后一张牌没有算进去。"},
		func(in input) input { return in[:max(0, len(in)-1)] },
	}
	allButFirst = &positionRule{
		i18n.Text{EN: "The first card is not counted.", ZH: "第一张牌没有算进去。"},
		func(in input) input { return in[min(1, len(in)):] },
	}
)

func onlyFirst(count int) *positionRule {
	return &positionRule{
		i18n.Text{EN: "Only the first {0} cards are counted.", ZH: "只统计了前 {0} 张牌。"}.With(count),
		func(in input) input { return in[:min(count, len(in))] },
	}
}
