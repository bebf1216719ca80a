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
	seatsSkipped = i18n.Text{EN: "The {1|hand|hands} of {0} {1|is|are} not sorted.", ZH: "{0} 的手牌没有排序。"}
	lastSkipped  = i18n.Text{EN: "The sort leaves out the last card of each hand.", ZH: "每一家的最后一张牌没有参加排序。"}
	tailSkipped  = i18n.Text{EN: "The sort leaves out the last {0} cards of each hand.", ZH: "每一家的最后 {0} 张牌没有参加排序。"}
	firstSkipped = i18n.Text{EN: "The sort leaves out the first card of each hand.", ZH: "每一家的第一张牌没有参加排序。"}
	headSkipped  = i18n.Text{EN: "The sort leaves out the first {0} cards of each hand.", ZH: "每一家最前面的 {0} 张牌没有参加排序。"}
	sortAll      = i18n.Text{
		EN: "Sort all 13 cards of all four hands: check the bounds of your loops, and your comparison.",
		ZH: "四家的 13 张牌都要排序：检查循环的范围，以及比较函数。",
	}

	ranksFirst  = i18n.Text{EN: "The cards are sorted by rank first.", ZH: "先按点数排序了，而不是先按花色。"}
	suitsSorted = i18n.Text{EN: "The suits are sorted {0}.", ZH: "花色按 {0} 排序了。"}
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
	var wholeHands scope
	right := wholeHands.sortedBy(compareCards)
	unsorted := right.countExceptions(hands)
	if unsorted == 0 {
		return right
	}
	scope := scopeOf(hands)
	asDealt := wholeHands.sortedBy(byPlace, wrongRankOrder(neverSorted))
	reversed := wholeHands.sortedBy(func(a, b dealtCard) int { return byPlace(b, a) }, asDealt.mistakes)
	// One odd hand may be an accident of copying. It must neither hide a plain
	// rule nor turn it into an intricate one.
	plain := []rule{right, {holds: isSortedAsPrinted}, asDealt, reversed, scope.sortedBy(compareCards)}
	named := scope.namedRules()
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
		if scope.sortedBy(bySuit(suits)).countExceptions(hands) > 0 {
			continue
		}
		suitMistakes = suitOrderMistakes(suits)
		ranks := learnRankOrder(hands, scope)
		if learnt := scope.sortedBy(suitThenRank(suits, ranks), suitMistakes, ranks.mistakes); learnt.countExceptions(hands) == 0 {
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

// A scope is the part of the hands that a sort reaches. The zero value is all of them.
type scope struct {
	skipsSeat [cards.NumSeats]bool
	// head and tail count the cards at each end of a hand that stay as they were dealt.
	head, tail int
	mistakes   finding.Cause
}

// scopeOf finds the seats and the ends of hands that always lie as they were dealt.
func scopeOf(hands []hand) scope {
	s := scope{skipsSeat: [...]bool{true, true, true, true}, head: cards.HandSize, tail: cards.HandSize}
	for _, h := range hands {
		head, tail := countUnmoved(h.shown)
		s.head, s.tail = min(s.head, head), min(s.tail, tail)
		s.skipsSeat[h.seat] = s.skipsSeat[h.seat] && head == len(h.shown)
	}
	var skipped i18n.List[i18n.Text]
	for _, seat := range format.Seats {
		isUnsorted := func(h hand) bool { return h.seat == seat && !slices.IsSortedFunc(h.shown, compareCards) }
		if s.skipsSeat[seat] && slices.ContainsFunc(hands, isUnsorted) {
			skipped = append(skipped, format.SeatName(seat))
		}
	}
	switch {
	case skipped != nil:
		s.mistakes = partlySorted(seatsSkipped.With(skipped, len(skipped)))
	case s.tail == 1:
		s.mistakes = partlySorted(lastSkipped)
	case s.tail > 1:
		s.mistakes = partlySorted(tailSkipped.With(s.tail))
	case s.head == 1:
		s.mistakes = partlySorted(firstSkipped)
	case s.head > 1:
		s.mistakes = partlySorted(headSkipped.With(s.head))
	}
	return s
}

// countUnmoved counts the cards at each end of a hand that lie as they were dealt.
func countUnmoved(shown []dealtCard) (head, tail int) {
	dealt, last := slices.SortedFunc(slices.Values(shown), byPlace), len(shown)-1
	for head <= last && dealt[head] == shown[head] {
		head++
	}
	for tail <= last && dealt[last-tail] == shown[last-tail] {
		tail++
	}
	return head, tail
}

// part returns the cards of a hand that are within the scope.
func (s scope) part(h *hand) []dealtCard {
	if s.skipsSeat[h.seat] || s.head+s.tail > len(h.shown) {
		return nil
	}
	return h.shown[s.head : len(h.shown)-s.tail]
}

// sortedBy returns the rule that the cards within the scope are in an order.
func (s scope) sortedBy(compare comparator, mistakes ...finding.Cause) rule {
	holds := func(h *hand) bool { return slices.IsSortedFunc(s.part(h), compare) }
	return rule{slices.Concat(s.mistakes, slices.Concat(mistakes...)), holds}
}

// namedRules returns the orders that have a name, the likeliest first.
func (s scope) namedRules() (all []rule) {
	suitOrders := permutations(format.Suits)
	for _, ranks := range slices.Concat(rankOrders, []rankOrder{unsortedRanks}) {
		for _, suits := range suitOrders {
			all = append(all, s.sortedBy(suitThenRank(suits, ranks), suitOrderMistakes(suits), ranks.mistakes))
		}
	}
	for _, ranks := range rankOrders {
		for _, suits := range suitOrders {
			all = append(all, s.sortedBy(rankThenSuit(suits, ranks), wrongRankOrder(ranksFirst), suitOrderMistakes(suits)))
		}
		all = append(all, s.sortedBy(rankThenSuit("", ranks), wrongRankOrder(ranksFirst)))
	}
	return all
}
