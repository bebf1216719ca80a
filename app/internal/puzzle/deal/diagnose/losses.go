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
	hands, incomplete int
	// places and cards count, for each, the deals in which it was lost.
	places, cards [cards.DeckSize]int
	// firstDeal holds the different cells of the first deal.
	firstDeal map[cell]bool
	// Each of these holds for every hand so far.
	onlyFillsGaps, onlyRepeats, losesLowest, losesHighest bool
}

func newLosses() *losses {
	return &losses{firstDeal: map[cell]bool{}, onlyFillsGaps: true, onlyRepeats: true, losesLowest: true, losesHighest: true}
}

// add reports whether any rule can still explain the losses.
func (l *losses) add(h *hand) bool {
	if l.hands < cards.NumSeats {
		for _, c := range h.cells {
			l.firstDeal[c] = true
		}
	}
	if l.hands++; h.isWhole() {
		l.losesLowest, l.losesHighest = false, false
		return true
	}
	l.incomplete++
	var lost []cards.Card
	for i, place := range h.places {
		if h.lost&(1<<place) != 0 {
			lost = append(lost, h.dealt[i])
			l.places[place]++
			l.cards[h.dealt[i]]++
		}
	}
	l.onlyFillsGaps = l.onlyFillsGaps && len(h.cells) <= cards.HandSize && len(lost) > 0 && len(lost) <= cards.HandSize*2/3
	l.onlyRepeats = l.onlyRepeats && h.foreign == 0 && len(h.cells) == len(h.dealt)
	l.losesLowest = l.losesLowest && len(lost) == 1 && lost[0] == slices.MinFunc(h.dealt, compareCards)
	l.losesHighest = l.losesHighest && len(lost) == 1 && lost[0] == slices.MaxFunc(h.dealt, compareCards)
	return l.onlyFillsGaps || l.onlyRepeats
}

// rule returns the mistake that explains every loss, if there is one.
func (l *losses) rule() (puzzle.Mistake, bool) {
	countAll := i18n.Text{EN: "Check the bounds of the loops that read, deal and print.", ZH: "检查读入、发牌和输出的循环是否少了一次。"}
	lost := func(what i18n.Phrase, fix i18n.Text) (puzzle.Mistake, bool) {
		return puzzle.Mistake{Code: "card-lost", What: what, Fix: fix}, true
	}
	places, hasPlaces := l.regular(l.places)
	lostCards, hasCards := l.regular(l.cards)
	switch {
	case len(places) > cards.NumSeats && len(l.firstDeal) > cards.DeckSize-len(places)/2:
		// So many different cells are no rubbish: the cards went to other seats.
	case l.onlyFillsGaps && l.losesLowest:
		return lost(i18n.Text{EN: "The lowest card of each hand is never printed.", ZH: "每一家最小的那张牌都没有输出。"}, countAll)
	case l.onlyFillsGaps && l.losesHighest:
		return lost(i18n.Text{EN: "The highest card of each hand is never printed.", ZH: "每一家最大的那张牌都没有输出。"}, countAll)
	case l.onlyFillsGaps && hasPlaces && isOneLine(places):
		return lost(i18n.Text{EN: "The cards on the {0} line of each deal never arrive.", ZH: "每一组{0} 行的牌都没有发到。"}.With(i18n.Ordinal(1+places[0]/lineLength)), countAll)
	case l.onlyFillsGaps && hasPlaces && (l.hands > cards.NumSeats || isEdge(places)):
		var ordinals i18n.List[i18n.Ordinal]
		for _, place := range places[:min(len(places), cards.NumSeats)] {
			ordinals = append(ordinals, i18n.Ordinal(place+1))
		}
		return lost(i18n.Text{EN: "In each deal the {0}{1} card of the deck never arrives.", ZH: "每一组里，输入的{0}{1} 张牌都没有发到。"}.With(ordinals, andSoOn(places)), countAll)
	case l.onlyFillsGaps && hasCards && (l.hands > cards.NumSeats || isWholeKind(lostCards)):
		var names i18n.List[string]
		for _, card := range lostCards[:min(len(lostCards), cards.NumSeats)] {
			names = append(names, cards.Card(card).Symbol())
		}
		return lost(i18n.Text{EN: "{0}{1} never reach the output.", ZH: "{0}{1} 始终没有出现在输出里。"}.With(names, andSoOn(lostCards)),
			i18n.Text{EN: "Check how these cards are read, and the size of your arrays.", ZH: "检查这些牌是怎么读入的，以及数组是否开得够大。"})
	case l.onlyRepeats && l.incomplete >= 2 && 2*l.incomplete >= l.hands:
		return lost(i18n.Text{EN: "Cards are overwritten by others of the same hand, which then stand twice.", ZH: "有些牌被同一家的其他牌覆盖了，于是有的牌重复，有的牌丢失。"},
			i18n.Text{EN: "Check how your sort swaps two cards: it needs a third variable, or swap().", ZH: "检查排序时交换两张牌的写法：要用临时变量，或直接用 swap()。"})
	}
	return puzzle.Mistake{}, false
}

// regular returns what was ever lost, and reports whether that was lost nearly
// always. What fills a gap may now and then be the lost card itself.
func (l *losses) regular(counts [cards.DeckSize]int) (lost []int, ok bool) {
	deals := l.hands / cards.NumSeats
	for i, count := range counts {
		if count > 0 && 4*count < 3*deals {
			return nil, false
		} else if count > 0 {
			lost = append(lost, i)
		}
	}
	return lost, len(lost) > 0 && (len(lost) <= cards.HandSize || isOneLine(lost))
}

// isEdge reports whether one deal is enough to believe in a loop that misses these places.
func isEdge(places []int) bool {
	return slices.ContainsFunc([][]int{{0, 1, 2, 3}, {48, 49, 50, 51}, {0, 26}, {25, 51}}, func(edge []int) bool { return slices.Equal(edge, places) })
}

func isOneLine(places []int) bool {
	return len(places) == lineLength && places[0]%lineLength == 0 && places[lineLength-1] == places[0]+lineLength-1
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

func andSoOn(list []int) string {
	if len(list) > cards.NumSeats {
		return " …"
	}
	return ""
}

// NotCleared is the mistake of a program whose deals depend on those before.
var NotCleared = puzzle.Mistake{
	Code: "not-cleared",
	What: i18n.Text{EN: "Hands keep cards from the deal before.", ZH: "手牌里还留着上一组的牌。"},
	Fix:  i18n.Text{EN: "Empty all four hands, and set their counters to 0, before each deal.", ZH: "每组开始前先清空四家的手牌，计数器也要归零。"},
}

// keepsLeftovers reports whether the first deal is whole, and the next show old
// cards beside their own. It looks no further, as arrays soon overflow.
func (e *evidence) keepsLeftovers(p *program) bool {
	var held [cards.NumSeats][]cell
	old := 0
	fits := e.eachHand(p, []int{0, 1, 2}[:min(3, len(e.deals))], func(h *hand) bool {
		if h.deal == 0 && !h.isWhole() {
			return false
		}
		for _, card := range h.dealt {
			held[h.seat] = append(held[h.seat], p.spelling.cell(card))
		}
		if h.deal == 0 {
			held[h.seat] = append(held[h.seat], h.cells...)
		}
		if h.deal == 1 {
			old += h.foreign
		}
		return len(h.cells) >= cards.HandSize && !slices.ContainsFunc(h.cells, func(c cell) bool { return !slices.Contains(held[h.seat], c) })
	})
	return fits && old >= cards.NumSeats
}

// firstDealsLoss finds a loss by the first deal alone. What a program reads
// beyond its cards changes from then on, and follows no rule.
func (e *evidence) firstDealsLoss(seating *seating) []puzzle.Mistake {
	lost := newLosses()
	replayed := e.eachHand(&program{seating, rightDealing, e.plainSpelling()}, []int{0}, lost.add)
	if rule, ok := lost.rule(); ok && replayed && lost.incomplete == cards.NumSeats {
		return []puzzle.Mistake{rule}
	}
	return nil
}
