package diagnose

import (
	"slices"

	"cardtable/app/internal/cards"
)

// A dealing says, for each dealer, which seat gets each place in the deck.
type dealing [cards.NumSeats][cards.DeckSize]cards.Seat

const lineLength = cards.DeckSize / 2

// roundRobin deals one card at a time. first gives the seat of the first card
// for a dealer, and each further card goes step seats on.
func roundRobin(first func(dealer cards.Seat) cards.Seat, step int) (d dealing) {
	for dealer := range cards.Seat(cards.NumSeats) {
		for place := range cards.DeckSize {
			d[dealer][place] = first(dealer).Clockwise(step * place)
		}
	}
	return d
}

var rightDealing = roundRobin(func(dealer cards.Seat) cards.Seat { return dealer.Clockwise(1) }, 1)

// A grouping puts the places that go to one seat together. The fewer groups it
// has, the less can chance make it fit.
type grouping func(place int) (group int)

func inRows(length int) grouping {
	return func(place int) int { return place / length % cards.NumSeats }
}

func lineByLine(place int) int {
	return place/lineLength*cards.NumSeats + place%lineLength%cards.NumSeats
}

func anyPattern(place int) int { return place }

// A pooling says how deals with different dealers bear on each other: by how
// many seats a dealer turns the dealing. With none, each dealer has its own.
type pooling func(dealer cards.Seat) (steps int)

func turning(dealer cards.Seat) int  { return int(dealer) }
func mirrored(dealer cards.Seat) int { return -int(dealer) }
func fixed(cards.Seat) int           { return 0 }

// votes counts how often a seat's printed hand has the card at a place.
type votes [cards.NumSeats][cards.DeckSize][cards.NumSeats]int

func (e *evidence) vote(deals []int, seating *seating, spelling *spelling) (v votes) {
	for _, index := range deals {
		deal := &e.deals[index]
		for position := range cards.NumSeats {
			cells, seat := e.hand(index*cards.NumSeats+position), seating.seatAt(position, deal.Dealer)
			for place, card := range deal.Deck {
				if slices.Contains(cells, spelling.cell(card)) {
					v[deal.Dealer][place][seat]++
				}
			}
		}
	}
	return v
}

// elect gives each group of places the seat that holds most of its cards.
func (v *votes) elect(group grouping, pool pooling) (d dealing) {
	for dealer := range cards.Seat(cards.NumSeats) {
		var sums [cards.DeckSize][cards.NumSeats]int
		for voter := range cards.Seat(cards.NumSeats) {
			if pool == nil && voter != dealer {
				continue
			}
			turn := 0
			if pool != nil {
				turn = pool(dealer) - pool(voter)
			}
			for place := range cards.DeckSize {
				for seat, count := range v[voter][place] {
					sums[group(place)][cards.Seat(seat).Clockwise(turn)] += count
				}
			}
		}
		for place := range cards.DeckSize {
			sum := sums[group(place)]
			if d[dealer][place] = rightDealing[dealer][place]; slices.Max(sum[:]) > 0 {
				d[dealer][place] = cards.Seat(slices.Index(sum[:], slices.Max(sum[:])))
			}
		}
	}
	return d
}

// dealings returns the dealings that the printed hands suggest, the simplest first.
func (e *evidence) dealings(seating *seating, spelling *spelling) []dealing {
	all := []dealing{rightDealing}
	add := func(d dealing) {
		if !slices.ContainsFunc(all, func(known dealing) bool { return e.dealAlike(&known, &d) }) {
			all = append(all, d)
		}
	}
	// Only the first deal is surely free of cards from an earlier one.
	everyDeal, firstDeal := e.vote(e.sample, seating, spelling), e.vote(e.sample[:1], seating, spelling)
	for _, group := range []grouping{inRows(1), lineByLine, inRows(cards.HandSize), inRows(2), inRows(3), inRows(4), inRows(lineLength)} {
		add(everyDeal.elect(group, nil))
		for _, pool := range []pooling{turning, fixed, mirrored} {
			add(firstDeal.elect(group, pool))
		}
	}
	// One deal fits some pattern whatever was printed, so another must repeat it.
	if e.hasTwoDecks() {
		for _, pool := range []pooling{turning, fixed} {
			if d := everyDeal.elect(anyPattern, pool); e.isUnanimous(&everyDeal, &d) {
				add(d)
			}
		}
	}
	// If the ranks or suits are misspelt, the votes may say nothing.
	for steps := range cards.NumSeats {
		for _, pool := range []pooling{turning, fixed} {
			for _, step := range []int{1, -1} {
				add(roundRobin(func(dealer cards.Seat) cards.Seat { return cards.North.Clockwise(pool(dealer) + steps) }, step))
			}
		}
	}
	return all
}

// isUnanimous reports whether every card of the sample was printed where a dealing puts it.
func (e *evidence) isUnanimous(v *votes, d *dealing) bool {
	total := 0
	for dealer := range d {
		for place, seat := range d[dealer] {
			total += v[dealer][place][seat]
		}
	}
	return total == len(e.sample)*cards.DeckSize
}

func (e *evidence) dealAlike(a, b *dealing) bool {
	return !slices.ContainsFunc(e.dealers, func(dealer cards.Seat) bool { return a[dealer] != b[dealer] })
}

func (e *evidence) hasTwoDecks() bool {
	return slices.ContainsFunc(e.sample, func(index int) bool { return e.deals[index].Deck != e.deals[0].Deck })
}
