package dealcheck

import (
	"cmp"
	"slices"
	"strings"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/i18n"
)

var (
	neverSorted  = i18n.Text{EN: "The hands are not sorted at all.", ZH: "手牌完全没有排序。"}
	noFixedOrder = i18n.Text{EN: "Hands are sorted only in part, and by no fixed order.", ZH: "手牌只排好了一部分，顺序也不固定。"}
	lastSkipped  = i18n.Text{EN: "The sort leaves out the last card of each hand.", ZH: "每一家的最后一张牌没有参加排序。"}
	firstSkipped = i18n.Text{EN: "The sort leaves out the first card of each hand.", ZH: "每一家的第一张牌没有参加排序。"}
	sortAll      = i18n.Text{
		EN: "Sort all 13 cards of all four hands: check the bounds of your loops, and your comparison.",
		ZH: "四家的 13 张牌都要排序：检查循环的范围，以及比较函数。",
	}

	ranksFirst  = i18n.Text{EN: "The cards are sorted by rank first.", ZH: "程序先按点数排序，而不是先按花色。"}
	suitsSorted = i18n.Text{EN: "The suits are sorted {0}.", ZH: "程序把花色排成了 {0} 的顺序。"}
	sortSuits   = i18n.Text{EN: "Sort the suits C D S H: spades come before hearts.", ZH: "本题的花色顺序是 C D S H，黑桃在红桃之前。"}
)

func partlySorted(what i18n.Phrase) finding.Cause {
	return finding.Cause{{Code: partlySortedCode, What: what, Fix: sortAll}}
}

// suitOrderMistakes is nil for the right order.
func suitOrderMistakes(suits string) finding.Cause {
	if suits == format.Suits {
		return nil
	}
	return finding.Cause{{Code: suitOrderCode, What: suitsSorted.With(spaced(suits)), Fix: sortSuits}}
}

// A comparator orders two cards, as for [slices.SortFunc].
type comparator func(a, b dealtCard) int

var compareCards = suitThenRank(format.Suits, rankOrders[0])

func byPlace(a, b dealtCard) int { return cmp.Compare(a.place, b.place) }

// bySuit goes by the order of the letters. Suits that have none are all equal.
func bySuit(suits string) comparator {
	return func(a, b dealtCard) int {
		return strings.IndexByte(suits, a.Suit().Letter()) - strings.IndexByte(suits, b.Suit().Letter())
	}
}

// suitThenRank leaves equal cards in the order of dealing.
func suitThenRank(suits string, ranks rankOrder) comparator {
	var keys [cards.DeckSize]int
	for card := range cards.Card(cards.DeckSize) {
		keys[card] = strings.IndexByte(suits, card.Suit().Letter())*cards.NumRanks + ranks.keys[card.Rank()]
	}
	return func(a, b dealtCard) int { return (keys[a.Card]-keys[b.Card])*cards.DeckSize + byPlace(a, b) }
}

func rankThenSuit(suits string, ranks rankOrder) comparator {
	return func(a, b dealtCard) int {
		return cmp.Or(ranks.keys[a.Rank()]-ranks.keys[b.Rank()], bySuit(suits)(a, b))
	}
}

var anyOrder = rule{holds: func(*hand) bool { return true }}

// orderRule works out how a program sorts. The rule that it returns may have exceptions.
func orderRule(hands []hand) rule {
	right := sortedBy(compareCards)
	unsorted := right.countExceptions(hands)
	if unsorted == 0 {
		return right
	}
	asDealt := sortedBy(byPlace, wrongRankOrder(neverSorted))
	reversed := sortedBy(func(a, b dealtCard) int { return byPlace(b, a) }, asDealt.mistakes)
	// One odd hand may be an accident of copying. It must neither hide a plain
	// rule nor turn it into an intricate one.
	plain := []rule{right, {holds: isSortedAsPrinted}, asDealt, reversed}
	named := append(namedRules(), allButLast, allButFirst)
	for _, attempt := range []struct {
		rules      []rule
		exceptions int
	}{{plain, 0}, {[]rule{asDealt}, 1}, {named, 0}, {plain, 1}, {named, 1}} {
		for _, r := range attempt.rules {
			if r.countExceptions(hands) <= attempt.exceptions {
				return r
			}
		}
	}

	var suitMistakes finding.Cause
	for _, suits := range permutations(format.Suits) {
		if sortedBy(bySuit(suits)).countExceptions(hands) > 0 {
			continue
		}
		suitMistakes = suitOrderMistakes(suits)
		ranks := learnRankOrder(hands)
		if learnt := sortedBy(suitThenRank(suits, ranks), suitMistakes, ranks.mistakes); learnt.countExceptions(hands) == 0 {
			return learnt
		}
		break
	}
	// A sort that follows no order at all spoils at least one hand in a deal.
	if unsorted*cards.NumSeats < len(hands) {
		return right
	}
	return rule{append(partlySorted(noFixedOrder), suitMistakes...), anyOrder.holds}
}

// isSortedAsPrinted is for a program that takes one card for another as it reads it.
func isSortedAsPrinted(h *hand) bool {
	printed := make([]dealtCard, len(h.cells))
	for i, c := range h.cells {
		card, ok := cards.Parse(c.suit, c.rank)
		if !ok {
			return false
		}
		printed[i].Card = card
	}
	return slices.IsSortedFunc(printed, compareCards)
}

// sortedBy returns the rule that a hand's cards are in an order.
func sortedBy(compare comparator, mistakes ...finding.Cause) rule {
	return rule{slices.Concat(mistakes...), func(h *hand) bool { return slices.IsSortedFunc(h.shown, compare) }}
}

// The rules of a sort whose bounds are off by one.
var (
	allButLast = rule{partlySorted(lastSkipped), func(h *hand) bool {
		last := len(h.shown) - 1
		return last > 0 && h.shown[last] == slices.MaxFunc(h.shown, byPlace) && slices.IsSortedFunc(h.shown[:last], compareCards)
	}}
	allButFirst = rule{partlySorted(firstSkipped), func(h *hand) bool {
		return len(h.shown) > 1 && h.shown[0] == slices.MinFunc(h.shown, byPlace) && slices.IsSortedFunc(h.shown[1:], compareCards)
	}}
)

// namedRules returns the orders that have a name, the likeliest first.
func namedRules() (all []rule) {
	suitOrders := permutations(format.Suits)
	for _, ranks := range slices.Concat(rankOrders, []rankOrder{unsortedRanks}) {
		for _, suits := range suitOrders {
			all = append(all, sortedBy(suitThenRank(suits, ranks), suitOrderMistakes(suits), ranks.mistakes))
		}
	}
	for _, ranks := range rankOrders {
		for _, suits := range suitOrders {
			all = append(all, sortedBy(rankThenSuit(suits, ranks), wrongRankOrder(ranksFirst), suitOrderMistakes(suits)))
		}
		all = append(all, sortedBy(rankThenSuit("", ranks), wrongRankOrder(ranksFirst)))
	}
	return all
}
