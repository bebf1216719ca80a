package diagnose

import (
	"iter"
	"slices"
	"strings"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/puzzle/deal/format"
)

// sortKeys holds the place of each card in a sorted deck.
var sortKeys = func() (keys [cards.DeckSize]int) {
	for key, card := range format.Order.Deck() {
		keys[card] = key
	}
	return keys
}()

func sortKey(c cards.Card) int         { return sortKeys[c] }
func compareCards(a, b cards.Card) int { return sortKey(a) - sortKey(b) }

var sortBoth = i18n.Text{
	EN: "Sort by suit, then by a rank's place in 23456789TJQKA.",
	ZH: "先按花色排序，再按点数在 23456789TJQKA 中的位置排序。",
}

func rankOrder(what i18n.Phrase) puzzle.Mistake {
	return puzzle.Mistake{Code: rankOrderCode, What: what, Fix: sortBoth}
}

func partlySorted(what i18n.Phrase) puzzle.Mistake {
	return puzzle.Mistake{Code: partlySortedCode, What: what, Fix: i18n.Text{
		EN: "Sort all 13 cards of all four hands: check the bounds of your loops, and your comparison.",
		ZH: "四家的 13 张牌都要排序：检查循环的范围，以及比较函数。",
	}}
}

// sorting is what a first pass over the hands shows of how they were sorted.
type sorting struct {
	hands, unsorted int
	// unsortedAsSpelt counts those that are not sorted even as the cards that they seem to be.
	unsortedAsSpelt int
	// hasUnsorted says which seats have had a hand that is not sorted.
	hasUnsorted [cards.NumSeats]bool

	// The rest holds for every hand so far. asDealt says which seats have their
	// cards in the order of dealing, and backwards that all have them in reverse.
	asDealt   [cards.NumSeats]bool
	backwards bool
	// head and tail count the cards at each end of a hand that lie as they were dealt.
	head, tail int
}

func newSorting() *sorting {
	return &sorting{asDealt: [...]bool{true, true, true, true}, backwards: true, head: cards.HandSize, tail: cards.HandSize}
}

func sortingOf(hands iter.Seq[*hand]) *sorting {
	s := newSorting()
	for h := range hands {
		s.add(h)
	}
	return s
}

func (s *sorting) add(h *hand) {
	s.hands++
	if !slices.IsSortedFunc(h.shown, compareCards) {
		s.unsorted++
		s.hasUnsorted[h.seat] = true
		if !isSortedAsSpelt(h.cells) {
			s.unsortedAsSpelt++
		}
	}
	dealt := h.dealt
	if h.lostPlaces != 0 {
		dealt = slices.DeleteFunc(slices.Clone(dealt), func(c cards.Card) bool { return !slices.Contains(h.shown, c) })
	}
	if len(dealt) != len(h.shown) {
		dealt = h.shown // a card that the deck has twice
	}
	head, tail, last := 0, 0, len(dealt)-1
	for head <= last && dealt[head] == h.shown[head] {
		head++
	}
	for tail <= last && dealt[last-tail] == h.shown[last-tail] {
		tail++
	}
	s.head, s.tail = min(s.head, head), min(s.tail, tail)
	s.asDealt[h.seat] = s.asDealt[h.seat] && head == len(dealt)
	for i := 0; i <= last && s.backwards; i++ {
		s.backwards = dealt[i] == h.shown[last-i]
	}
}

// isSortedAsSpelt is for a program that takes one card for another as it reads it.
func isSortedAsSpelt(cells []cell) bool {
	last := -1
	for _, c := range cells {
		card, ok := cards.Parse(c.suit, c.rank)
		if !ok || sortKey(card) < last {
			return false
		}
		last = sortKey(card)
	}
	return true
}

var (
	neverSorted  = i18n.Text{EN: "The hands are not sorted at all.", ZH: "手牌完全没有排序。"}
	noFixedOrder = i18n.Text{
		EN: "The cards are right, but {0} of {1} hands are sorted only in part, by no fixed order.",
		ZH: "牌是对的，但 {1} 手牌里有 {0} 手只排好了一部分，顺序也不固定。",
	}
)

// orderMistakes works out how a program sorts in the deals with the given indexes,
// which s sums up. It reports whether that explains every hand.
func (e *evidence) orderMistakes(p *program, indexes []int, s *sorting) (_ puzzle.Cause, isExplained bool) {
	mistakes, suits, hasRule := orderRule(p, e.replayed(p, indexes), s)
	if hasRule && len(mistakes) <= 1 {
		return mistakes, true
	}
	// One odd hand must neither hide a plain rule nor turn it into an intricate one.
	if indexes == nil {
		indexes = e.sample
	}
	if plain := e.orderRuleButForOne(p, indexes); plain != nil && (!hasRule || len(plain) < len(mistakes)) {
		return plain, false
	}
	if hasRule {
		return mistakes, true
	}
	// A sort that follows no order at all spoils at least one hand in a deal.
	if s.unsorted < 2 || s.unsorted*cards.NumSeats < s.hands {
		return nil, false
	}
	suitOrder, _ := suitMistakes(suits)
	return append(puzzle.Cause{partlySorted(noFixedOrder.With(s.unsorted, s.hands))}, suitOrder...), true
}

// orderRule returns the mistakes of a sort that gives all the hands, if there is
// one. In any case it returns which suits were seen before which.
func orderRule(p *program, hands iter.Seq[*hand], s *sorting) (_ puzzle.Cause, suits precedence, ok bool) {
	switch {
	case s.unsorted == 0, s.unsortedAsSpelt == 0 && p.spelling != rightSpelling:
		return nil, suits, true
	case !slices.Contains(s.asDealt[:], false), s.backwards:
		return puzzle.Cause{rankOrder(neverSorted)}, suits, true
	}
	var n neighbours
	for h := range hands {
		if !s.asDealt[h.seat] && s.head+s.tail <= len(h.shown) {
			n.add(h.shown[s.head:len(h.shown)-s.tail], h.dealt)
		}
	}
	left := s.leftAsDealt()
	order, isKnown, hasOrder := n.order()
	// One hand that is out of order may be an accident of copying.
	isBeyondChance := s.unsorted > 1 || isKnown || left != nil
	return append(left, order...), n.suits, hasOrder && isBeyondChance
}

// orderRuleButForOne returns the mistakes of a sort that gives all hands of several
// deals but one hand, and that spoils at least a third of them. It may return nil.
func (e *evidence) orderRuleButForOne(p *program, indexes []int) puzzle.Cause {
	if len(indexes) < 2 {
		return nil
	}
	var simplest puzzle.Cause
	for odd := range len(indexes) * cards.NumSeats {
		others := func(yield func(*hand) bool) {
			e.eachHand(p, indexes, func(h *hand) bool {
				isOdd := h.deal == indexes[odd/cards.NumSeats] && h.seat == cards.Seat(odd%cards.NumSeats)
				return isOdd || yield(h)
			})
		}
		s := sortingOf(others)
		mistakes, _, ok := orderRule(p, others, s)
		isSimpler := simplest == nil || len(mistakes) < len(simplest)
		if ok && 3*s.unsorted >= s.hands && isSimpler {
			simplest = mistakes
		}
	}
	return simplest
}

// orderOfWholeDeals finds a wrong order in the deals whose cards a program does
// give, if those are most of the sample and most of their hands are unsorted.
func (e *evidence) orderOfWholeDeals(p *program) puzzle.Cause {
	whole := slices.DeleteFunc(slices.Clone(e.sample), func(index int) bool {
		return !e.eachHand(p, []int{index}, (*hand).isWhole)
	})
	if 2*len(whole) <= len(e.sample) {
		return nil
	}
	s := sortingOf(e.replayed(p, whole))
	if 2*s.unsorted <= s.hands {
		return nil
	}
	mistakes, _ := e.orderMistakes(p, whole, s)
	return mistakes
}

// leftAsDealt names the seats and the positions that the sort never reaches.
func (s *sorting) leftAsDealt() puzzle.Cause {
	var unsorted i18n.List[i18n.Text]
	for _, seat := range format.Seats {
		if s.asDealt[seat] && s.hasUnsorted[seat] {
			unsorted = append(unsorted, format.SeatName(seat))
		}
	}
	var what i18n.Phrase
	switch {
	case len(unsorted) == 1:
		what = i18n.Text{EN: "The hand of {0} is not sorted.", ZH: "{0} 的手牌没有排序。"}.With(unsorted)
	case len(unsorted) > 1:
		what = i18n.Text{EN: "The hands of {0} are not sorted.", ZH: "{0} 的手牌都没有排序。"}.With(unsorted)
	case s.tail == 1:
		what = i18n.Text{EN: "The sort leaves out the last card of each hand.", ZH: "每一家的最后一张牌没有参加排序。"}
	case s.tail > 1:
		what = i18n.Text{EN: "The sort leaves out the last {0} cards of each hand.", ZH: "每一家的最后 {0} 张牌没有参加排序。"}.With(s.tail)
	case s.head == 1:
		what = i18n.Text{EN: "The sort leaves out the first card of each hand.", ZH: "每一家的第一张牌没有参加排序。"}
	case s.head > 1:
		what = i18n.Text{EN: "The sort leaves out the first {0} cards of each hand.", ZH: "每一家最前面的 {0} 张牌没有参加排序。"}.With(s.head)
	default:
		return nil
	}
	return puzzle.Cause{partlySorted(what)}
}

// neighbours records which suits and ranks were printed right before which.
type neighbours struct {
	// suits and ranks hold for any two neighbours; ranksInSuit for those of one
	// suit, and suitsInRank for those of one rank.
	suits, ranks, ranksInSuit, suitsInRank precedence
	// reordered is the part of ranksInSuit that is not in the order of dealing.
	reordered precedence
}

func (n *neighbours) add(shown, dealt []cards.Card) {
	var dealtAt [cards.DeckSize]uint8
	for i, card := range slices.Backward(dealt) {
		dealtAt[card] = uint8(i)
	}
	for i := 1; i < len(shown); i++ {
		a, b := shown[i-1], shown[i]
		n.suits.add(int(a.Suit()), int(b.Suit()))
		n.ranks.add(int(a.Rank()), int(b.Rank()))
		if a.Rank() == b.Rank() {
			n.suitsInRank.add(int(a.Suit()), int(b.Suit()))
		}
		if a.Suit() == b.Suit() {
			n.ranksInSuit.add(int(a.Rank()), int(b.Rank()))
			if dealtAt[a] > dealtAt[b] {
				n.reordered.add(int(a.Rank()), int(b.Rank()))
			}
		}
	}
}

var (
	ranksFirst    = i18n.Text{EN: "The cards are sorted by rank first.", ZH: "先按点数排序了，而不是先按花色。"}
	ranksUnsorted = i18n.Text{EN: "Within a suit the cards are not sorted.", ZH: "同一花色内没有按点数排序。"}
	ranksTied     = i18n.Text{EN: "The ranks {0} are not told apart, and stay in the order of dealing.", ZH: "点数 {0} 被当成了一样大，仍按发牌的先后排列。"}
	ranksSwapped  = i18n.Text{EN: "The ranks are sorted with {0}.", ZH: "点数排序时，{0}。"}
)

// order names the one order that all neighbours keep, if there is one. isKnown
// says that it is one of the knownRankOrders.
func (n *neighbours) order() (mistakes puzzle.Cause, isKnown, ok bool) {
	mistakes, areSuitsGrouped := suitMistakes(n.suits)
	if !areSuitsGrouped {
		if n.ranks.tied() != 0 {
			return nil, false, false
		}
		suits, _ := suitMistakes(n.suitsInRank)
		return append(puzzle.Cause{rankOrder(ranksFirst)}, suits...), false, true
	}
	ranks := &n.ranksInSuit
	tied := ranks.tied()
	switch {
	case ranks.keeps(cards.RankLetters, cards.RankLetters):
		return mistakes, false, true
	case n.reordered == precedence{}:
		return append(mistakes, rankOrder(ranksUnsorted)), false, true
	case tied != 0 && n.reordered.ordersTied(ranks):
		return nil, false, false
	case tied != 0:
		return append(mistakes, rankOrder(ranksTied.With(lettersOf(tied, cards.RankLetters)))), false, true
	}
	for _, order := range knownRankOrders {
		if ranks.keeps(order.letters, cards.RankLetters) {
			return append(mistakes, rankOrder(order.what)), true, true
		}
	}
	return append(mistakes, rankOrder(ranksSwapped.With(ranks.describe(cards.RankLetters, cards.RankLetters)))), false, true
}

var knownRankOrders = []struct {
	letters string
	what    i18n.Text
}{
	{"A23456789TJQK", i18n.Text{EN: "The ace is sorted lowest.", ZH: "A 被当成了最小的点数。"}},
	{"23456789AJKQT", i18n.Text{EN: "Ranks are sorted as ASCII characters (9 A J K Q T).", ZH: "点数按 ASCII 码排序了（9 A J K Q T）。"}},
	{"AKQJT98765432", i18n.Text{EN: "Ranks are sorted from high to low.", ZH: "点数从大到小排序了。"}},
}

// suitMistakes is not ok if the suits follow no one order.
func suitMistakes(suits precedence) (puzzle.Cause, bool) {
	if suits.tied() != 0 || suits.keeps(format.Suits, cards.SuitLetters) {
		return nil, suits.tied() == 0
	}
	what := i18n.Text{EN: "The suits are sorted with {0}.", ZH: "花色排序时，{0}。"}.With(suits.describe(format.Suits, cards.SuitLetters))
	if order, ok := suits.totalOrder(cards.SuitLetters); ok {
		what = i18n.Text{EN: "The suits are sorted {0}.", ZH: "花色按 {0} 排序了。"}.With(strings.Join(strings.Split(order, ""), " "))
	}
	return puzzle.Cause{{Code: suitOrderCode, What: what, Fix: i18n.Text{
		EN: "Sort the suits C D S H: spades come before hearts.",
		ZH: "本题的花色顺序是 C D S H，黑桃在红桃之前。",
	}}}, true
}
