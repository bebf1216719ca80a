package format_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/textbook"
)

func ExampleStyle_AppendDeal() {
	deal := cards.Deal{Dealer: cards.East, Deck: format.Order.Deck()}
	list := format.Style{}
	fmt.Printf("%s", list.AppendDeal(nil, &deal, true))
	// Output:
	// S: C2 C6 CT CA D5 D9 DK S4 S8 SQ H3 H7 HJ
	// W: C3 C7 CJ D2 D6 DT DA S5 S9 SK H4 H8 HQ
	// N: C4 C8 CQ D3 D7 DJ S2 S6 ST SA H5 H9 HK
	// E: C5 C9 CK D4 D8 DQ S3 S7 SJ H2 H6 HT HA
}

func ExampleStyle_AppendDeal_boxed() {
	deal := cards.Deal{Dealer: cards.East, Deck: format.Order.Deck()}
	boxed := format.Style{Boxed: true}
	south, _, _ := strings.Cut(string(boxed.AppendDeal(nil, &deal, true)), "West")
	fmt.Print(south)
	// Output:
	// South player:
	// +---+---+---+---+---+---+---+---+---+---+---+---+---+
	// |2 2|6 6|T T|A A|5 5|9 9|K K|4 4|8 8|Q Q|3 3|7 7|J J|
	// | C | C | C | C | D | D | D | S | S | S | H | H | H |
	// |2 2|6 6|T T|A A|5 5|9 9|K K|4 4|8 8|Q Q|3 3|7 7|J J|
	// +---+---+---+---+---+---+---+---+---+---+---+---+---+
}

func randomDeals(count int) []cards.Deal {
	random := rand.New(rand.NewPCG(1, 0))
	deals := make([]cards.Deal, count)
	for i := range deals {
		deck := format.Order.Deck()
		random.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
		deals[i] = cards.Deal{Dealer: cards.Seat(i % cards.NumSeats), Deck: deck}
	}
	return deals
}

func TestEachStylePrintsAsTheTextbookDoes(t *testing.T) {
	deals := randomDeals(20)
	deals[0].Deck[4] = deals[0].Deck[0] // one hand has a card twice
	var input strings.Builder
	for _, deal := range deals {
		var deck []byte
		for _, card := range deal.Deck {
			deck = card.AppendTo(deck)
		}
		fmt.Fprintf(&input, "%v\n%s\n%s\n", deal.Dealer, deck[:52], deck[52:])
	}
	for _, style := range format.Styles {
		var got []byte
		for i := range deals {
			got = style.AppendDeal(got, &deals[i], i == len(deals)-1)
		}
		if want := textbook.Right(style.ID)(input.String() + "#\n"); string(got) != want {
			t.Errorf("%s prints\n%s\nwant\n%s", style.ID, got, want)
		}
	}
}

func BenchmarkAppendDeal(b *testing.B) {
	deals := randomDeals(1024)
	var output []byte
	for i := 0; b.Loop(); i++ {
		output = format.Styles[0].AppendDeal(output[:0], &deals[i%len(deals)], false)
	}
}
