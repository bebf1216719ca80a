package poker

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"sync"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
)

// A variant is one way to write a wrong solution.
type variant struct {
	cause puzzle.Cause
	// weight says how common it is, in about every hundred wrong solutions. The
	// weights are estimates by a language model, not counts.
	weight float64
	answer func(*answer) int
}

type variantList []variant

var variants = sync.OnceValue(func() (list variantList) {
	list.addCopies()
	list.addCollisions()
	list.addIgnoredCards()
	list.addIgnoredPositions()
	list.addOffsets()
	return list
})

func (l *variantList) add(weight float64, answer func(*answer) int, cause ...puzzle.Mistake) {
	*l = append(*l, variant{cause, weight, answer})
}

// sum adds up what each card of a deck counts for, given its copies.
func (a *answer) sum(worth func(card cards.Card, copies int) int) (total int) {
	for card := range cards.Card(cards.DeckSize) {
		total += worth(card, a.tally.Copies(card))
	}
	return total
}

func boolToInt(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (l *variantList) addCopies() {
	useSet := i18n.Text{EN: "Mark each card in a set or a table, and count the different ones.", ZH: "用 set 或数组标记每张牌，再数出有多少种。"}
	// counting is for a program to which a card's copies are worth that many cards.
	counting := func(worth func(copies int) int) func(*answer) int {
		return func(a *answer) int {
			return cards.DeckSize - a.sum(func(_ cards.Card, copies int) int { return worth(copies) })
		}
	}
	duplicatesCounted := puzzle.Mistake{
		Code: "duplicates-counted", Fix: useSet,
		What: i18n.Text{EN: "Every copy of a card is counted, as in 52 − n.", ZH: "重复的牌也算了进去，相当于 52 − n。"},
	}
	heldNotMissing := puzzle.Mistake{
		Code: "held-not-missing",
		What: i18n.Text{EN: "The program prints the number of cards held.", ZH: "程序输出的是已有多少种牌。"},
		Fix:  i18n.Text{EN: "Print 52 minus that number.", ZH: "应输出 52 减去这个数。"},
	}
	l.add(12, counting(func(copies int) int { return copies }), duplicatesCounted)
	l.add(6, func(a *answer) int { return a.tally.Distinct() }, heldNotMissing)
	l.add(0.5, func(a *answer) int { return len(a.cards) }, heldNotMissing, duplicatesCounted)
	l.add(5, func(a *answer) int { return cards.DeckSize - len(slices.Compact(slices.Clone(a.cards))) }, puzzle.Mistake{
		Code: "adjacent-only",
		What: i18n.Text{EN: "Only duplicates next to each other are removed.", ZH: "只去掉了相邻的重复牌。"},
		Fix:  i18n.Text{EN: "Sort before you remove duplicates, or use a set.", ZH: "先排序再去重，或改用 set。"},
	})
	l.add(4, counting(func(copies int) int { return copies - copies*(copies-1)/2 }), puzzle.Mistake{
		Code: "triple-miscounted", Fix: useSet,
		What: i18n.Text{EN: "Every pair of equal cards is taken off, so three copies count as none.", ZH: "每一对相同的牌都被减了一次，三张相同的牌就多减了。"},
	})
	l.add(3, counting(func(copies int) int { return copies - boolToInt(copies > 1) }), puzzle.Mistake{
		Code: "triple-miscounted", Fix: useSet,
		What: i18n.Text{EN: "A duplicated card is taken off only once, so three copies count as two.", ZH: "重复的牌只减了一次，三张相同的牌被算成了两种。"},
	})
	l.add(4, counting(func(copies int) int { return boolToInt(copies == 1) }), puzzle.Mistake{
		Code: "duplicate-dropped",
		What: i18n.Text{EN: "A card that is held twice counts as missing.", ZH: "出现了两次的牌被当成了没有。"},
		Fix:  i18n.Text{EN: "A card is missing only if its count is 0.", ZH: "只有出现次数是 0 的牌才算缺少。"},
	})
}

func (l *variantList) addCollisions() {
	add := func(weight float64, what i18n.Phrase, key func(suit, rank byte) int) {
		l.add(weight, func(a *answer) int {
			var seen [256]bool
			return cards.DeckSize - a.sum(func(card cards.Card, copies int) int {
				isNew := copies > 0 && !seen[key(card.Letters())]
				if isNew {
					seen[key(card.Letters())] = true
				}
				return boolToInt(isNew)
			})
		}, puzzle.Mistake{Code: "key-collision", What: what, Fix: i18n.Text{
			EN: "Tell cards apart by both characters, or by suit × 13 + rank.",
			ZH: "用完整的两个字符来区分牌，或者用 花色 × 13 + 点数 给牌编号。",
		}})
	}
	add(3, i18n.Text{EN: "The suit is ignored, so cards of one rank count as one.", ZH: "没有区分花色，点数相同的牌被当成了同一张。"},
		func(_, rank byte) int { return int(rank) })
	add(0.5, i18n.Text{EN: "The rank is ignored, so cards of one suit count as one.", ZH: "没有区分点数，花色相同的牌被当成了同一张。"},
		func(suit, _ byte) int { return int(suit) })
	add(1.5, i18n.Text{EN: "A card's number is the sum of its characters, which different cards share.", ZH: "用两个字符之和给牌编号，不同的牌会得到同一个编号。"},
		func(suit, rank byte) int { return int(suit) + int(rank) })
	timesTen := i18n.Text{EN: "A card's number is suit × 10 + rank, which different cards share.", ZH: "用 花色 × 10 + 点数 给牌编号，不同的牌会得到同一个编号。"}
	for _, suits := range []string{suitLetters, cards.SuitLetters, "SHDC", "SHCD"} {
		add(0.5, timesTen, func(suit, rank byte) int {
			return strings.IndexByte(suits, suit)*10 + strings.IndexByte(rankLetters, rank)
		})
	}
	asOne := i18n.Text{EN: "{0} and {1} are not told apart.", ZH: "没有区分 {0} 和 {1}。"}
	for _, pair := range []string{"TJ", "JQ", "QK", "KA", "AT", "DC", "CH", "HS", "DH", "CS", "DS"} {
		add(0.25, asOne.With(pair[:1], pair[1:]), func(suit, rank byte) int {
			letters := bytes.ReplaceAll([]byte{suit, rank}, []byte(pair[:1]), []byte(pair[1:]))
			card, _ := cards.Parse(letters[0], letters[1])
			return int(card)
		})
	}
}

func (l *variantList) addIgnoredCards() {
	for _, letter := range []byte(rankLetters + suitLetters) {
		weight := cmp.Or(map[byte]float64{'T': 2, 'A': 1, 'K': 1}[letter], 0.1)
		has := func(card cards.Card) bool { return card.Suit().Letter() == letter || card.Rank().Letter() == letter }
		mistake := puzzle.Mistake{
			Code: "card-ignored",
			What: i18n.Text{EN: "Cards with {0} are never counted.", ZH: "带 {0} 的牌没有被统计。"}.With(string(letter)),
			Fix:  i18n.Text{EN: "Look at how you read {0}, and at the bounds of your loops.", ZH: "检查 {0} 是怎么读入的，以及循环的范围。"}.With(string(letter)),
		}
		// They are never marked, or never looked at when the missing ones are counted.
		l.add(weight, func(a *answer) int {
			return a.sum(func(card cards.Card, copies int) int { return boolToInt(copies == 0 || has(card)) })
		}, mistake)
		l.add(weight/2, func(a *answer) int {
			return a.sum(func(card cards.Card, copies int) int { return boolToInt(copies == 0 && !has(card)) })
		}, mistake)
	}
}

func (l *variantList) addIgnoredPositions() {
	add := func(weight float64, what i18n.Text, counted func(input) input) {
		l.add(weight, func(a *answer) int { return newAnswer(counted(a.cards)).missing() }, puzzle.Mistake{
			Code: "position-ignored", What: what,
			Fix: i18n.Text{EN: "Check that your loops run over all n cards.", ZH: "检查循环是否正好处理了 n 张牌。"},
		})
	}
	add(2, i18n.Text{EN: "The last card is not counted.", ZH: "最后一张牌没有被统计。"}, func(in input) input { return in[:max(0, len(in)-1)] })
	add(1, i18n.Text{EN: "The first card is not counted.", ZH: "第一张牌没有被统计。"}, func(in input) input { return in[min(1, len(in)):] })
	add(0.5, i18n.Text{EN: "Only the first card is counted.", ZH: "只统计了第一张牌。"}, func(in input) input { return in[:min(1, len(in))] })
}

func (l *variantList) addOffsets() {
	for _, offset := range []int{1, -1, 2, 4, -4} {
		l.add(1, func(a *answer) int { return a.missing() + offset }, puzzle.Mistake{
			Code: "offset",
			What: i18n.Text{EN: "The answer is always off by {0}.", ZH: "答案总是差 {0}。"}.With(max(offset, -offset)),
			Fix:  i18n.Text{EN: "A deck has 4 × 13 = 52 cards: check that number, and the bounds of your loops.", ZH: "一副牌是 4 × 13 = 52 张：检查这个数，以及循环的范围。"},
		})
	}
}
