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
	placesLost  = i18n.Text{EN: "The {0} {1|card|cards} of a deal never {1|arrives|arrive}.", ZH: "每组的{0} 张牌没有发给任何一家。"}
	overwritten = i18n.Text{EN: "Some cards are overwritten by others of the same hand, which are then printed twice.", ZH: "有些牌被同一家的其他牌覆盖了，于是有的牌重复，有的牌丢失。"}

	checkBounds = i18n.Text{EN: "Check the bounds of the loops that read, deal and print.", ZH: "检查读入、发牌和输出的循环是否少了一次。"}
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

// edges are the places in the deck that a loop misses if it is off by one: the first or
// the last card of a deal, of each line, or of each seat.
var edges = []i18n.List[i18n.Ordinal]{{1}, {52}, {1, 27}, {26, 52}, {1, 2, 3, 4}, {49, 50, 51, 52}}

func losingPlaces(places i18n.List[i18n.Ordinal]) rule {
	return losing(placesLost.With(places, len(places)), checkBounds, func(h *hand) bool {
		isKept := func(card dealtCard) bool { return !slices.Contains(places, i18n.Ordinal(card.place+1)) }
		atPlaces := slices.DeleteFunc(slices.Clone(h.dealt), isKept)
		return slices.Equal(h.lost, atPlaces) && (h.isWhole() || h.hasGaps())
	})
}

// lossRule returns the rule by which cards are absent from the hands of some deals, if there is one.
func lossRule(hands []hand, s *spelling) (_ rule, ok bool) {
	incomplete := noLoss.countExceptions(hands)
	if incomplete == 0 {
		return noLoss, true
	}
	if hasStrayCard(hands, s) {
		return rule{}, false
	}
	rules := []rule{losingLowest, losingHighest}
	for _, places := range edges {
		// One card may be absent from one deal by an accident of copying.
		if len(places) > 1 || len(hands) > cards.NumSeats {
			rules = append(rules, losingPlaces(places))
		}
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

// hasStrayCard reports whether a card that a hand lacks is printed under another seat, and so is not lost.
func hasStrayCard(hands []hand, s *spelling) bool {
	for deal := range slices.Chunk(hands, cards.NumSeats) {
		var printed []cell
		var lost []dealtCard
		for _, h := range deal {
			printed, lost = append(printed, h.cells...), append(lost, h.lost...)
		}
		if slices.ContainsFunc(lost, func(card dealtCard) bool { return slices.Contains(printed, s[card.Card]) }) {
			return true
		}
	}
	return false
}
