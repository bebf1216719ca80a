package diagnose

import (
	"math/bits"
	"slices"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
)

// losses sums up how printed hands differ from those that a program dealt.
type losses struct {
	hands, incompleteHands int
	// byPlace and byCard count the deals in which each place in the deck, and each card, was lost.
	byPlace, byCard [cards.DeckSize]int
	// firstDeal holds the different cells of the first deal.
	firstDeal map[cell]bool

	// Each of these holds for every hand so far. With onlyGaps, some cards are
	// absent or replaced by rubbish; with onlyRepeats, by others of the same hand.
	onlyGaps, onlyRepeats     bool
	losesLowest, losesHighest bool
}

// maxLost is how many cards a hand may lose and still be known for that seat's.
const maxLost = cards.HandSize * 2 / 3

func newLosses() *losses {
	return &losses{firstDeal: map[cell]bool{}, onlyGaps: true, onlyRepeats: true, losesLowest: true, losesHighest: true}
}

// add reports whether any rule can still explain the losses.
func (l *losses) add(h *hand) bool {
	if l.hands < cards.NumSeats {
		for _, c := range h.cells {
			l.firstDeal[c] = true
		}
	}
	l.hands++
	if h.isWhole() {
		l.losesLowest, l.losesHighest = false, false
		return true
	}
	l.incompleteHands++
	var lost []cards.Card
	for i, place := range h.places {
		if h.lostPlaces&(1<<place) != 0 {
			lost = append(lost, h.dealt[i])
			l.byPlace[place]++
			l.byCard[h.dealt[i]]++
		}
	}
	hasGaps := len(h.cells) <= cards.HandSize && len(lost) > 0 && len(lost) <= maxLost
	l.onlyGaps = l.onlyGaps && hasGaps
	l.onlyRepeats = l.onlyRepeats && h.foreign == 0 && len(h.cells) == len(h.dealt)
	l.losesLowest = l.losesLowest && len(lost) == 1 && lost[0] == slices.MinFunc(h.dealt, compareCards)
	l.losesHighest = l.losesHighest && len(lost) == 1 && lost[0] == slices.MaxFunc(h.dealt, compareCards)
	return l.onlyGaps || l.onlyRepeats
}

var (
	lowestLost  = i18n.Text{EN: "The lowest card of each hand is never printed.", ZH: "每一家最小的那张牌都没有输出。"}
	highestLost = i18n.Text{EN: "The highest card of each hand is never printed.", ZH: "每一家最大的那张牌都没有输出。"}
	lineLost    = i18n.Text{EN: "The cards on the {0} line of each deal never arrive.", ZH: "每一组{0} 行的牌都没有发到。"}
	placesLost  = i18n.Text{EN: "In each deal the {0}{1} {2|card|cards} of the input never {2|arrives|arrive}.", ZH: "每一组里，输入的{0}{1} 张牌（共 {2} 张）没有发到。"}
	cardsLost   = i18n.Text{EN: "{0}{1} never {2|reaches|reach} the output.", ZH: "{0}{1}（共 {2} 张）始终没有出现在输出里。"}
	overwritten = i18n.Text{EN: "Cards are overwritten by others of the same hand, which then stand twice.", ZH: "有些牌被同一家的其他牌覆盖了，于是有的牌重复，有的牌丢失。"}

	checkBounds = i18n.Text{EN: "Check the bounds of the loops that read, deal and print.", ZH: "检查读入、发牌和输出的循环是否少了一次。"}
	checkArrays = i18n.Text{EN: "Check how these cards are read, and the size of your arrays.", ZH: "检查这些牌是怎么读入的，以及数组是否开得够大。"}
	checkSwap   = i18n.Text{EN: "Check how your sort swaps two cards: it needs a third variable, or swap().", ZH: "检查排序时交换两张牌的写法：要用临时变量，或直接用 swap()。"}
)

// rule returns the mistake that explains every loss, if there is one.
func (l *losses) rule() (puzzle.Mistake, bool) {
	places := l.alwaysLost(l.byPlace)
	// If a deal has nearly 52 different cells, the gaps hold no rubbish: the cards went to other seats.
	if len(places) > cards.NumSeats && len(l.firstDeal) > cards.DeckSize-len(places)/2 {
		return puzzle.Mistake{}, false
	}
	if what, fix := l.gapRule(places); what != nil {
		return puzzle.Mistake{Code: cardLostCode, What: what, Fix: fix}, true
	}
	isInMostHands := l.incompleteHands > 1 && 2*l.incompleteHands >= l.hands
	return puzzle.Mistake{Code: cardLostCode, What: overwritten, Fix: checkSwap}, l.onlyRepeats && isInMostHands
}

// gapRule says which cards are absent, given the places that always are. It returns nil if no rule does.
func (l *losses) gapRule(places []int) (what, fix i18n.Phrase) {
	// In one deal, any lost cards are at some places: only a telling pattern is believed.
	hasSeveralDeals := l.hands > cards.NumSeats
	lostCards := l.alwaysLost(l.byCard)
	switch {
	case !l.onlyGaps:
	case l.losesLowest:
		return lowestLost, checkBounds
	case l.losesHighest:
		return highestLost, checkBounds
	case isOneLine(places):
		return lineLost.With(i18n.Ordinal(1 + places[0]/cardsPerLine)), checkBounds
	case places != nil && (hasSeveralDeals || isEdge(places)):
		return listLost(placesLost, places, func(place int) any { return i18n.Ordinal(place + 1) }), checkBounds
	case lostCards != nil && (hasSeveralDeals || isWholeKind(lostCards)):
		return listLost(cardsLost, lostCards, func(card int) any { return cards.Card(card).Symbol() }), checkArrays
	}
	return nil, nil
}

// listLost fills in a sentence with the first few of what was lost, and their number.
func listLost(sentence i18n.Text, lost []int, name func(int) any) i18n.Phrase {
	const maxListed = 4
	var names i18n.List[any]
	for _, item := range lost[:min(len(lost), maxListed)] {
		names = append(names, name(item))
	}
	andSoOn := ""
	if len(lost) > maxListed {
		andSoOn = " …"
	}
	return sentence.With(names, andSoOn, len(lost))
}

// alwaysLost returns what was ever lost, provided that each was lost in at least
// three deals out of four. What fills a gap may now and then be the lost card itself.
func (l *losses) alwaysLost(counts [cards.DeckSize]int) (lost []int) {
	deals := l.hands / cards.NumSeats
	for i, count := range counts {
		if count == 0 {
			continue
		}
		if 4*count < 3*deals {
			return nil
		}
		lost = append(lost, i)
	}
	if len(lost) > cards.HandSize && !isOneLine(lost) {
		return nil
	}
	return lost
}

// edges are the places that a loop misses if it is off by one: the first round
// of cards, the last, the first card of each line, and the last of each.
var edges = [][]int{{0, 1, 2, 3}, {48, 49, 50, 51}, {0, 26}, {25, 51}}

func isEdge(places []int) bool {
	return slices.ContainsFunc(edges, func(edge []int) bool { return slices.Equal(edge, places) })
}

func isOneLine(places []int) bool {
	return len(places) == cardsPerLine && places[0]%cardsPerLine == 0 && places[cardsPerLine-1] == places[0]+cardsPerLine-1
}

// isWholeKind reports whether the cards are all those of some ranks, or of a suit.
func isWholeKind(lost []int) bool {
	var ranks, suits uint
	for _, card := range lost {
		ranks |= 1 << cards.Card(card).Rank()
		suits |= 1 << cards.Card(card).Suit()
	}
	return len(lost) == bits.OnesCount(ranks)*cards.NumSuits || len(lost) == bits.OnesCount(suits)*cards.NumRanks
}

// firstDealsLoss finds a loss by the first deal alone. What a program reads
// beyond its cards changes from then on, and follows no rule.
func (e *evidence) firstDealsLoss(p *program) puzzle.Cause {
	lost := newLosses()
	isReplayed := e.eachHand(p, []int{0}, lost.add)
	if rule, ok := lost.rule(); ok && isReplayed && lost.incompleteHands == cards.NumSeats {
		return puzzle.Cause{rule}
	}
	return nil
}
