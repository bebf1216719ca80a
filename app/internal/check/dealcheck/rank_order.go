package dealcheck

import (
	"math/bits"
	"strings"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
)

// A rankOrder gives each rank a key to be sorted by. Ranks may share one.
type rankOrder struct {
	keys     [cards.NumRanks]int
	mistakes finding.Cause
}

var (
	// rankOrders starts with the right one.
	rankOrders = []rankOrder{
		newRankOrder(cards.RankLetters, nil),
		newRankOrder("A23456789TJQK", wrongRankOrder(i18n.Text{EN: "The ace is sorted lowest.", ZH: "A 被当成了最小的点数。"})),
		newRankOrder("23456789AJKQT", wrongRankOrder(i18n.Text{EN: "Ranks are sorted as ASCII characters (9 A J K Q T).", ZH: "点数是按 ASCII 码排的（9 A J K Q T）。"})),
		newRankOrder("AKQJT98765432", wrongRankOrder(i18n.Text{EN: "Ranks are sorted from high to low.", ZH: "点数是从大到小排的。"})),
	}
	unsortedRanks = rankOrder{mistakes: wrongRankOrder(i18n.Text{EN: "Within a suit the cards are not sorted.", ZH: "同一花色内没有按点数排序。"})}

	ranksTied    = i18n.Text{EN: "The ranks {0} are not told apart, and stay in the order of dealing.", ZH: "点数 {0} 被当成了一样大，仍按发牌的先后排列。"}
	ranksSwapped = i18n.Text{EN: "The ranks are sorted with {0}.", ZH: "点数排序时，{0}。"}
	rankBefore   = i18n.Text{EN: "{0} before {1}", ZH: "{0} 排在了 {1} 前面"}
)

func newRankOrder(letters string, mistakes finding.Cause) rankOrder {
	order := rankOrder{mistakes: mistakes}
	for rank := range order.keys {
		order.keys[rank] = strings.IndexByte(letters, cards.RankLetters[rank])
	}
	return order
}

func wrongRankOrder(what i18n.Phrase) finding.Cause {
	return finding.Cause{{Code: rankOrderCode, What: what, Fix: i18n.Text{
		EN: "Sort by suit, then by a rank's place in 23456789TJQKA.",
		ZH: "先按花色排序，再按点数在 23456789TJQKA 中的位置排序。",
	}}}
}

// learnRankOrder reads an order off the neighbouring cards of one suit. Ranks that
// are seen both ways round share a key.
func learnRankOrder(hands []hand) (order rankOrder) {
	const maxListed = 3
	var swapped i18n.List[i18n.Phrase]
	// earlier has, for each rank, a bit for each rank that comes before it.
	var earlier [cards.NumRanks]uint16
	for _, h := range hands {
		for i := 1; i < len(h.shown); i++ {
			a, b := h.shown[i-1].Rank(), h.shown[i].Rank()
			if h.shown[i-1].Suit() != h.shown[i].Suit() || a == b {
				continue
			}
			isNew := earlier[b]&(1<<a) == 0
			if isNew && a > b && len(swapped) < maxListed {
				swapped = append(swapped, rankBefore.With(string(a.Letter()), string(b.Letter())))
			}
			earlier[b] |= 1 << a
		}
	}
	// What comes before an earlier rank is earlier too.
	for via := range earlier {
		for rank := range earlier {
			if earlier[rank]&(1<<via) != 0 {
				earlier[rank] |= earlier[via]
			}
		}
	}

	var tied i18n.List[string]
	for rank, others := range earlier {
		order.keys[rank] = bits.OnesCount16(others|1<<rank) - 1
		if others&(1<<rank) != 0 {
			tied = append(tied, cards.RankLetters[rank:rank+1])
		}
	}
	order.mistakes = wrongRankOrder(ranksSwapped.With(swapped))
	if tied != nil {
		order.mistakes = wrongRankOrder(ranksTied.With(tied))
	}
	return order
}
