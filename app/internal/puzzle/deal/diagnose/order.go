package diagnose

import (
	"slices"
	"strings"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/puzzle/deal/format"
)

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
	return puzzle.Mistake{Code: "rank-order", What: what, Fix: sortBoth}
}

func partlySorted(what i18n.Phrase) puzzle.Mistake {
	return puzzle.Mistake{Code: "partly-sorted", What: what, Fix: i18n.Text{
		EN: "Sort all 13 cards of all four hands: check the bounds of your loops, and your comparison.",
		ZH: "四家的 13 张牌都要排序：检查循环的范围，以及比较函数。",
	}}
}

// sorting is what a first pass over the hands shows of how they were sorted.
type sorting struct {
	hands, unsorted int
	// unsortedByFace counts those that are not even sorted as they are spelt.
	unsortedByFace int
	// Each of these holds for every hand so far: the cards of a seat stand as
	// dealt, or backwards; so do the first head and the last tail cards of other hands.
	asDealt    [cards.NumSeats]bool
	backwards  bool
	head, tail int
	// wrongSeats has a bit for each seat with an unsorted hand.
	wrongSeats uint
}

func newSorting() *sorting {
	return &sorting{asDealt: [cards.NumSeats]bool{true, true, true, true}, backwards: true, head: cards.HandSize, tail: cards.HandSize}
}

func (s *sorting) add(h *hand) {
	if s.hands++; !slices.IsSortedFunc(h.shown, compareCards) {
		s.unsorted++
		s.wrongSeats |= 1 << h.seat
		if !isSortedByFace(h.cells) {
			s.unsortedByFace++
		}
	}
	dealt, head, tail := h.dealt, 0, 0
	if h.lost != 0 {
		dealt = slices.DeleteFunc(slices.Clone(dealt), func(c cards.Card) bool { return !slices.Contains(h.shown, c) })
	}
	if len(dealt) != len(h.shown) {
		dealt = h.shown // a card that the deck has twice
	}
	for head < len(dealt) && dealt[head] == h.shown[head] {
		head++
	}
	for tail < len(dealt) && dealt[len(dealt)-1-tail] == h.shown[len(dealt)-1-tail] {
		tail++
	}
	s.head, s.tail = min(s.head, head), min(s.tail, tail)
	s.asDealt[h.seat] = s.asDealt[h.seat] && head == len(dealt)
	for i := 0; i < len(dealt) && s.backwards; i++ {
		s.backwards = dealt[i] == h.shown[len(dealt)-1-i]
	}
}

// isSortedByFace is for a program that takes one card for another as it reads it.
func isSortedByFace(cells []cell) bool {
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

// orderMistakes works out how a program sorts. It reports whether that explains every hand.
func (e *evidence) orderMistakes(p *program, indexes []int, s *sorting) ([]puzzle.Mistake, bool) {
	switch {
	case s.unsorted == 0, s.unsortedByFace == 0 && p.spelling != rightSpelling:
		return nil, true
	case !slices.Contains(s.asDealt[:], false), s.backwards:
		return []puzzle.Mistake{rankOrder(i18n.Text{EN: "The hands are not sorted at all.", ZH: "手牌完全没有排序。"})}, true
	}

	left := s.leftAsDealt()
	n := new(neighbours)
	e.eachHand(p, indexes, func(h *hand) bool {
		if !s.asDealt[h.seat] && s.head+s.tail <= len(h.shown) {
			n.add(h.shown[s.head:len(h.shown)-s.tail], h.dealt)
		}
		return true
	})
	// One hand that is out of order may be an accident of copying.
	if mistakes, known, ok := n.order(); ok && (s.unsorted > 1 || known || left != nil) {
		return append(left, mistakes...), true
	}
	if s.unsorted < 2 || 4*s.unsorted < s.hands {
		return nil, false
	}
	mistakes := []puzzle.Mistake{partlySorted(i18n.Text{
		EN: "The cards are right, but {0} of {1} hands are sorted only in part, by no fixed order.",
		ZH: "牌是对的，但 {1} 手牌里有 {0} 手只排好了一部分，顺序也不固定。",
	}.With(s.unsorted, s.hands))}
	if suits, ok := suitMistakes(n.suits); ok {
		mistakes = append(mistakes, suits...)
	}
	return mistakes, true
}

// leftAsDealt names the seats and the positions that the sort never reaches.
func (s *sorting) leftAsDealt() []puzzle.Mistake {
	var unsorted i18n.List[i18n.Text]
	for _, seat := range format.Seats {
		if s.asDealt[seat] && s.wrongSeats&(1<<seat) != 0 {
			unsorted = append(unsorted, format.SeatName(seat))
		}
	}
	switch {
	case unsorted != nil:
		return []puzzle.Mistake{partlySorted(i18n.Text{EN: "The hand of {0} is not sorted.", ZH: "{0} 的手牌没有排序。"}.With(unsorted))}
	case s.tail > 0:
		return []puzzle.Mistake{partlySorted(i18n.Text{EN: "The sort leaves out the last {0} {0|card|cards} of each hand.", ZH: "每一家的最后 {0} 张牌没有参加排序。"}.With(s.tail))}
	case s.head > 0:
		return []puzzle.Mistake{partlySorted(i18n.Text{EN: "The sort leaves out the first {0} {0|card|cards} of each hand.", ZH: "每一家最前面的 {0} 张牌没有参加排序。"}.With(s.head))}
	}
	return nil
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

// order names the one order that all neighbours keep, if there is one. known
// says that it is a well-known wrong order of ranks.
func (n *neighbours) order() (mistakes []puzzle.Mistake, known, ok bool) {
	if mistakes, ok = suitMistakes(n.suits); !ok {
		if n.ranks.tied() != 0 {
			return nil, false, false
		}
		suits, _ := suitMistakes(n.suitsInRank)
		return append([]puzzle.Mistake{rankOrder(i18n.Text{EN: "The cards are sorted by rank first.", ZH: "先按点数排序了，而不是先按花色。"})}, suits...), false, true
	}
	ranks := &n.ranksInSuit
	switch tied := ranks.tied(); {
	case n.reordered == precedence{} && !ranks.keeps(cards.RankLetters, cards.RankLetters):
		return append(mistakes, rankOrder(i18n.Text{EN: "Within a suit the cards are not sorted.", ZH: "同一花色内没有按点数排序。"})), false, true
	case tied != 0 && n.reordered.hasAmong(ranks):
		return nil, false, false
	case tied != 0:
		what := i18n.Text{EN: "The ranks {0} are not told apart, and stay in the order of dealing.", ZH: "点数 {0} 被当成了一样大，仍按发牌的先后排列。"}
		return append(mistakes, rankOrder(what.With(lettersOf(tied, cards.RankLetters)))), false, true
	case ranks.keeps(cards.RankLetters, cards.RankLetters):
		return mistakes, false, true
	}
	for _, order := range knownRankOrders {
		if ranks.keeps(order.letters, cards.RankLetters) {
			return append(mistakes, rankOrder(order.what)), true, true
		}
	}
	what := i18n.Text{EN: "The ranks are sorted with {0}.", ZH: "点数排序时，{0}。"}.With(ranks.describe(cards.RankLetters, cards.RankLetters))
	return append(mistakes, rankOrder(what)), false, true
}

var knownRankOrders = []struct {
	letters string
	what    i18n.Text
}{
	{"A23456789TJQK", i18n.Text{EN: "The ace is sorted lowest.", ZH: "A 被当成了最小的点数。"}},
	{"23456789AJKQT", i18n.Text{EN: "Ranks are sorted as ASCII characters (9 A J K Q T).", ZH: "点数按 ASCII 码排序了（9 A J K Q T）。"}},
	{"AKQJT98765432", i18n.Text{EN: "Ranks are sorted from high to low.", ZH: "点数从大到小排序了。"}},
}

func suitMistakes(suits precedence) ([]puzzle.Mistake, bool) {
	if suits.tied() != 0 || suits.keeps(format.Suits, cards.SuitLetters) {
		return nil, suits.tied() == 0
	}
	what := i18n.Text{EN: "The suits are sorted with {0}.", ZH: "花色排序时，{0}。"}.With(suits.describe(format.Suits, cards.SuitLetters))
	if order, ok := suits.only(cards.SuitLetters); ok {
		what = i18n.Text{EN: "The suits are sorted {0}.", ZH: "花色按 {0} 排序了。"}.With(strings.Join(strings.Split(order, ""), " "))
	}
	return []puzzle.Mistake{{Code: "suit-order", What: what, Fix: i18n.Text{
		EN: "Sort the suits C D S H: spades come before hearts.",
		ZH: "本题的花色顺序是 C D S H，黑桃在红桃之前。",
	}}}, true
}
