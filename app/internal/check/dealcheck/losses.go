package dealcheck

import (
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
)

var (
	lowestLost  = i18n.Text{EN: "The lowest card of each hand is never printed.", ZH: "每一家最小的那张牌都没有输出。"}
	highestLost = i18n.Text{EN: "The highest card of each hand is never printed.", ZH: "每一家最大的那张牌都没有输出。"}
	lineLost    = i18n.Text{EN: "The cards on the {0} line of each deal never arrive.", ZH: "每一组{0} 行的牌都没有发到。"}
	placesLost  = i18n.Text{EN: "The {0}{1} {2|card|cards} of a deal never {2|arrives|arrive}.", ZH: "一组牌里的{0}{1} 张牌没有发到。"}
	cardsLost   = i18n.Text{EN: "{0}{1} never {2|reaches|reach} the output.", ZH: "{0}{1}（共 {2} 张）始终没有出现在输出里。"}
	overwritten = i18n.Text{EN: "Some cards are overwritten by others of the same hand, which are then printed twice.", ZH: "有些牌被同一家的其他牌覆盖了，于是有的牌重复，有的牌丢失。"}

	checkBounds = i18n.Text{EN: "Check the bounds of the loops that read, deal and print.", ZH: "检查读入、发牌和输出的循环是否少了一次。"}
	checkArrays = i18n.Text{EN: "Check how these cards are read, and the size of your arrays.", ZH: "检查这些牌是怎么读入的，以及数组是否开得够大。"}
	checkSwap   = i18n.Text{EN: "Check how your sort swaps two cards: the first must be kept before it is overwritten.", ZH: "检查排序时交换两张牌的写法：第一张牌被覆盖之前，要先把它存下来。"}
)

func losing(what, fix i18n.Phrase, holds func(*hand) bool) rule {
	return rule{finding.Cause{{Code: cardLostCode, What: what, Fix: fix}}, holds}
}

var (
	noLoss = rule{holds: (*hand).isWhole}

	losingLowest = losing(lowestLost, checkBounds, func(h *hand) bool {
		return h.hasGaps() && len(h.lost) == 1 && h.lost[0] == slices.MinFunc(h.dealt, compareCards)
	})
	losingHighest = losing(highestLost, checkBounds, func(h *hand) bool {
		return h.hasGaps() && len(h.lost) == 1 && h.lost[0] == slices.MaxFunc(h.dealt, compareCards)
	})
	overwriting = losing(overwritten, checkSwap, func(h *hand) bool { return h.foreign == 0 && len(h.cells) == len(h.dealt) })
)

// hasGaps reports whether some cards are absent or replaced by rubbish, but so
// few that the hand can still be known for its seat's.
func (h *hand) hasGaps() bool {
	const maxLost = cards.HandSize * 2 / 3
	return len(h.cells) <= cards.HandSize && len(h.lost) > 0 && len(h.lost) <= maxLost
}

// lossRule returns the rule by which cards are absent from the hands of some deals, if there is one.
func lossRule(hands []hand) (_ rule, ok bool) {
	incomplete := noLoss.countExceptions(hands)
	if incomplete == 0 {
		return noLoss, true
	}
	rules := []rule{losingLowest, losingHighest}
	// In one deal, any lost cards are at some places: only a telling pattern is believed.
	hasSeveralDeals := len(hands) > cards.NumSeats
	places, losesPlaces := alwaysLost(hands, func(card dealtCard) i18n.Ordinal { return i18n.Ordinal(card.place + 1) })
	switch {
	case wereMisdealt(hands[:cards.NumSeats], len(places)):
		return rule{}, false
	case isOneLine(places):
		rules = append(rules, losing(lineLost.With(1+places[0]/cardsPerLine), checkBounds, losesPlaces))
	case places != nil && (hasSeveralDeals || isEdge(places)):
		rules = append(rules, losing(listLost(placesLost, places), checkBounds, losesPlaces))
	}
	lost, losesCards := alwaysLost(hands, func(card dealtCard) symbol { return symbol(card.Card) })
	if lost != nil && (hasSeveralDeals || isWholeKind(lost)) {
		rules = append(rules, losing(listLost(cardsLost, lost), checkArrays, losesCards))
	}
	if 2*incomplete >= len(hands) {
		rules = append(rules, overwriting)
	}
	for _, r := range rules {
		if r.countExceptions(hands) == 0 {
			return r, true
		}
	}
	return rule{}, false
}

// A symbol is a card that is said as "♠A".
type symbol cards.Card

func (s symbol) String() string { return cards.Card(s).Symbol() }

// alwaysLost returns the keys, places or cards, that are lost in at least three
// deals out of four: what fills a gap may now and then be the lost card itself.
// It also returns a test of whether a hand loses no others.
func alwaysLost[Key ~int | ~uint8](hands []hand, keyOf func(dealtCard) Key) (lost []Key, holds func(*hand) bool) {
	var counts [cards.DeckSize + 1]int
	for _, h := range hands {
		for _, card := range h.lost {
			counts[keyOf(card)]++
		}
	}
	for key, count := range counts {
		if 4*count >= 3*len(hands)/cards.NumSeats {
			lost = append(lost, Key(key))
		}
	}
	isOther := func(card dealtCard) bool { return !slices.Contains(lost, keyOf(card)) }
	return lost, func(h *hand) bool { return h.isWhole() || h.hasGaps() && !slices.ContainsFunc(h.lost, isOther) }
}

// wereMisdealt reports whether many cards that seem lost from a deal went to other
// seats. They did if the deal still has nearly 52 different cells.
func wereMisdealt(deal []hand, lostCount int) bool {
	different := map[cell]bool{}
	for _, h := range deal {
		for _, c := range h.cells {
			different[c] = true
		}
	}
	return lostCount > cards.NumSeats && len(different) > cards.DeckSize-lostCount/2
}

// listLost fills in a sentence with the first few of what was lost, and their number.
func listLost[T any](sentence i18n.Text, lost []T) i18n.Phrase {
	const maxListed = 4
	if len(lost) > maxListed {
		return sentence.With(i18n.List[T](lost[:maxListed]), " …", len(lost))
	}
	return sentence.With(i18n.List[T](lost), "", len(lost))
}

// isEdge reports whether the places are those that a loop misses if it is off by one:
// the first round of cards, the last, the first card of each line, or the last of each.
func isEdge(places []i18n.Ordinal) bool {
	edges := [][]i18n.Ordinal{{1, 2, 3, 4}, {49, 50, 51, 52}, {1, 27}, {26, 52}}
	return slices.ContainsFunc(edges, func(edge []i18n.Ordinal) bool { return slices.Equal(edge, places) })
}

func isOneLine(places []i18n.Ordinal) bool {
	return len(places) == cardsPerLine && (places[cardsPerLine-1] == cardsPerLine || places[0] > cardsPerLine)
}

// isWholeKind reports whether the cards are all those of some ranks, or of some suits.
func isWholeKind(lost []symbol) bool {
	ranks, suits := map[cards.Rank]bool{}, map[cards.Suit]bool{}
	for _, card := range lost {
		ranks[cards.Card(card).Rank()], suits[cards.Card(card).Suit()] = true, true
	}
	return len(lost) == len(ranks)*cards.NumSuits || len(lost) == len(suits)*cards.NumRanks
}
