package dealcheck

import (
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/i18n"
)

const cardsPerLine = cards.DeckSize / 2

// A dealing is a way to deal the cards, and the mistakes that give it.
type dealing struct {
	seats        seatTable
	mistakes     finding.Cause
	cost         int
	isCardByCard bool
}

// There are so many unusual dealings that one counts as two mistakes.
const (
	costOfUnusualDealing = 2 * costOfMistake
	costOfUnnamedDealing = costOfUnusualDealing + 1
)

// A seatTable says, for each dealer, which seat gets each place in the deck.
type seatTable [cards.NumSeats][cards.DeckSize]cards.Seat

func seatTableOf(seatFor func(dealer cards.Seat, place int) cards.Seat) (table seatTable) {
	for dealer := range table {
		for place := range table[dealer] {
			table[dealer][place] = seatFor(cards.Seat(dealer), place)
		}
	}
	return table
}

// votes counts, for each dealer and place in the deck, how often each seat's printed hand has that card.
type votes [cards.NumSeats][cards.DeckSize][cards.NumSeats]int

func (e *evidence) countVotes(seating *seating, indexes []int) *votes {
	v := new(votes)
	for _, index := range indexes {
		deal := &e.deals[index]
		for position := range cards.NumSeats {
			printed, seat := e.cardsOf(index*cards.NumSeats+position), seating.seatAt(position, deal.Dealer)
			for place, card := range deal.Deck {
				if printed.Has(card) {
					v[deal.Dealer][place][seat]++
				}
			}
		}
	}
	return v
}

// inFavourOf counts the cards that were printed where a dealing puts them.
func (v *votes) inFavourOf(table *seatTable) (count int) {
	for dealer := range table {
		for place, seat := range &table[dealer] {
			count += v[dealer][place][seat]
		}
	}
	return count
}

// majority gives each group of places to the seat that holds most of its cards,
// counted from the seat that origin gives. A group with no votes is dealt rightly.
func (v *votes) majority(group func(dealer cards.Seat, place int) int, origin func(dealer cards.Seat) cards.Seat) seatTable {
	var sums [cards.DeckSize][cards.NumSeats]int
	for dealer := range cards.Seat(cards.NumSeats) {
		for place, counts := range v[dealer] {
			for steps := range counts {
				sums[group(dealer, place)][steps] += counts[origin(dealer).Clockwise(steps)]
			}
		}
	}
	return seatTableOf(func(dealer cards.Seat, place int) cards.Seat {
		sum := sums[group(dealer, place)][:]
		if slices.Max(sum) == 0 {
			return rightSeat(dealer, place)
		}
		return origin(dealer).Clockwise(slices.Index(sum, slices.Max(sum)))
	})
}

// likelyDealings returns the named dealings with the most votes, and any other that
// the votes show. Misspelt cards get no votes, so where many have none it adds all
// that go card by card.
func (e *evidence) likelyDealings(seating *seating, indexes []int) (likely []*dealing) {
	v := e.countVotes(seating, indexes)
	counts := make([]int, len(dealings()))
	for i, d := range dealings() {
		counts[i] = v.inFavourOf(&d.seats)
	}
	most, all := slices.Max(counts), len(indexes)*cards.DeckSize
	mayBeMisspelt := 4*most < 3*all
	for i, d := range dealings() {
		if counts[i] == most || mayBeMisspelt && d.isCardByCard {
			likely = append(likely, d)
		}
	}

	addUnnamed := func(table seatTable, isCardByCard bool) {
		if v.inFavourOf(&table) > most {
			likely = append(likely, &dealing{table, e.describeDealing(&table, indexes), costOfUnnamedDealing, isCardByCard})
		}
	}
	north := func(cards.Seat) cards.Seat { return cards.North }
	dealer := func(dealer cards.Seat) cards.Seat { return dealer }
	byDealerAndTurn := func(dealer cards.Seat, place int) int { return int(dealer)*cards.NumSeats + place%cards.NumSeats }
	if table := v.majority(byDealerAndTurn, north); e.isBeyondChance(&table, indexes) {
		addUnnamed(table, true)
	}
	// One deck fits some pattern of places whatever was printed, so another must repeat it.
	hasTwoDecks := slices.ContainsFunc(indexes, func(index int) bool { return e.deals[index].Deck != e.deals[0].Deck })
	for _, origin := range []func(cards.Seat) cards.Seat{dealer, north} {
		table := v.majority(func(_ cards.Seat, place int) int { return place }, origin)
		if hasTwoDecks && v.inFavourOf(&table) == all {
			addUnnamed(table, false)
		}
	}
	return likely
}

// isBeyondChance tells a dealing card by card from two hands that changed places
// once: the cards still go round the table, or more than one deal shows it.
func (e *evidence) isBeyondChance(table *seatTable, indexes []int) bool {
	right := &dealings()[0].seats
	wrong, goesRound := 0, true
	for _, index := range indexes {
		if dealer := e.deals[index].Dealer; table[dealer] != right[dealer] {
			wrong++
			goesRound = goesRound && slices.Contains(right[:], table[dealer])
		}
	}
	return goesRound || wrong > 1
}

// describeDealing describes a wrong dealing that has no name by the first card that goes astray.
func (e *evidence) describeDealing(table *seatTable, indexes []int) finding.Cause {
	var rightDealers, wrongDealers i18n.List[cards.Seat]
	for dealer := range cards.Seat(cards.NumSeats) {
		switch {
		case !slices.ContainsFunc(indexes, func(index int) bool { return e.deals[index].Dealer == dealer }):
		case table[dealer] == dealings()[0].seats[dealer]:
			rightDealers = append(rightDealers, dealer)
		default:
			wrongDealers = append(wrongDealers, dealer)
		}
	}
	dealer, place := wrongDealers[0], 0
	for table[dealer][place] == rightSeat(dealer, place) {
		place++
	}
	what := i18n.Text{EN: "With dealer {0}, the {1} card goes to {2}, not to {3}.", ZH: "发牌员是 {0} 时，{1} 张牌发给了{2}，而它应该发给{3}。"}.
		With(dealer, i18n.Ordinal(place+1), format.SeatName(table[dealer][place]), format.SeatName(rightSeat(dealer, place)))
	if rightDealers != nil {
		what = i18n.Text{EN: "{0} With dealer {1}, the dealing is right.", ZH: "{0}发牌员是 {1} 时发得没错。"}.With(what, rightDealers)
	}
	return otherDealing(what)
}
