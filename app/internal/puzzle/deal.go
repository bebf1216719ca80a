package puzzle

import (
	"io"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
)

var (
	bridge = &Puzzle{
		ID:     "bridge",
		Title:  i18n.Text{EN: "Bridge Hands", ZH: "打牌"},
		Family: dealFamily,
		style:  &printStyle{boxed: true, blankBetween: 1, blankAtEnd: 1},
	}
	poj1786 = &Puzzle{
		ID:     "poj1786",
		Title:  i18n.Text{EN: "POJ 1786", ZH: "POJ 1786"},
		Family: dealFamily,
		style:  &printStyle{boxed: true, blankBetween: 1},
	}
	uva555 = &Puzzle{
		ID:          "uva555",
		Title:       i18n.Text{EN: "UVa 555", ZH: "UVa 555"},
		Family:      dealFamily,
		StrictJudge: true,
		style:       &printStyle{},
	}
)

var dealFamily = &Family{
	Name:        i18n.Text{EN: "Deal four hands", ZH: "发牌（打牌 / Bridge Hands）"},
	Stem:        "bridge",
	Samples:     dealSamples,
	Amount:      i18n.Text{EN: "{0} {0|deal|deals}", ZH: "{0} 组牌"},
	DefaultSize: 4,
	MaxSize:     300_000, // the round number whose input still fits paste.MaxSize
	readExact:   readExactDeals,
	recognises:  recogniseDeals,
	read:        readDeals,
	generate:    generateDeals,
	packTest:    dealPackTest,
}

const (
	dealSuits    = "CDSH"
	cardsPerLine = cards.DeckSize / 2
)

var (
	dealOrder     = cards.BySuit(dealSuits, cards.RankLetters)
	dealSuitNames = suitNamesWith(i18n.Text{EN: "clubs", ZH: "梅花"})
	printOrder    = [cards.NumSeats]cards.Seat{cards.South, cards.West, cards.North, cards.East}
)

// dealSolution solves any of the deal puzzles.
type dealSolution struct {
	puzzle *Puzzle
	deals  []cards.Deal
}

func (s *dealSolution) Puzzle() *Puzzle { return s.puzzle }
func (s *dealSolution) Cases() int      { return len(s.deals) }
func (s *dealSolution) Size() int       { return len(s.deals) }

func (s *dealSolution) Subset(parts []int) Solution {
	return &dealSolution{s.puzzle, pick(s.deals, parts)}
}

func (s *dealSolution) hand(index int, seat cards.Seat) cards.Hand {
	hand := s.deals[index].Hand(seat)
	dealOrder.Sort(hand[:])
	return hand
}

func (s *dealSolution) AppendOutput(dst []byte, index int) []byte {
	style := s.puzzle.style
	for _, seat := range printOrder {
		hand := s.hand(index, seat)
		dst = style.appendHand(dst, seat, &hand)
	}
	return style.appendBlankLines(dst, index == len(s.deals)-1)
}

func (s *dealSolution) Board(index int) Board {
	deal := &s.deals[index]
	tally := dealOrder.Count(deal.Deck[:]...)
	board := Board{Layout: Seated}
	for seat := range cards.Seat(cards.NumSeats) {
		hand := s.hand(index, seat)
		board.Groups = append(board.Groups, Group{
			Name:   SeatName(seat),
			Seat:   seat,
			Dealer: seat == deal.Dealer,
			Spots:  dealSuitNames.spots(hand[:], tally),
		})
	}
	return board
}

func (s *dealSolution) WriteInput(w io.Writer) error {
	return writeChunks(w, len(s.deals)+1, func(dst []byte, index int) []byte {
		if index == len(s.deals) {
			return append(dst, "#\n"...)
		}
		deal := &s.deals[index]
		dst = append(dst, deal.Dealer.String()...)
		for i, card := range deal.Deck {
			if i%cardsPerLine == 0 {
				dst = append(dst, '\n')
			}
			dst = card.AppendTo(dst)
		}
		return append(dst, '\n')
	})
}

func pick[T any](items []T, indexes []int) []T {
	picked := make([]T, len(indexes))
	for i, index := range indexes {
		picked[i] = items[index]
	}
	return picked
}
