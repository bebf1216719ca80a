package diagnose

import (
	"slices"

	"cardtable/app/internal/cards"
)

// A dealing says, for each dealer, which seat gets each place in the deck.
type dealing [cards.NumSeats][cards.DeckSize]cards.Seat

const cardsPerLine = cards.DeckSize / 2

// The steps from one seat to the next.
const (
	clockwise        = 1
	counterClockwise = -1
)

// A startRule gives the seat that gets the first card from a dealer.
type startRule func(dealer cards.Seat) cards.Seat

// afterDealer starts so many seats clockwise from the dealer.
func afterDealer(steps int) startRule {
	return func(dealer cards.Seat) cards.Seat { return dealer.Clockwise(steps) }
}

func alwaysAt(seat cards.Seat) startRule { return func(cards.Seat) cards.Seat { return seat } }

// roundRobin deals one card at a time, each a step on from the one before.
func roundRobin(start startRule, step int) (d dealing) {
	for dealer := range cards.Seat(cards.NumSeats) {
		for place := range cards.DeckSize {
			d[dealer][place] = start(dealer).Clockwise(step * place)
		}
	}
	return d
}

var rightDealing = roundRobin(afterDealer(1), clockwise)

// A grouping gives the same number to the places in the deck that go to one
// seat. The fewer groups it has, the less can chance make it fit.
type grouping func(place int) (group int)

// inTurnsOf gives each seat so many cards at a time.
func inTurnsOf(length int) grouping {
	return func(place int) int { return place / length % cards.NumSeats }
}

// lineByLine deals each line card by card, whatever became of the other.
func lineByLine(place int) int { return place/cardsPerLine*cards.NumSeats + restartingEachLine(place) }

func restartingEachLine(place int) int { return place % cardsPerLine % cards.NumSeats }

func eachPlaceAlone(place int) int { return place }

var usualGroupings = []grouping{
	inTurnsOf(1), lineByLine, inTurnsOf(cards.HandSize), inTurnsOf(2), inTurnsOf(3), inTurnsOf(4), inTurnsOf(cardsPerLine),
}

// A rotation says by how many seats a dealer turns the whole dealing. Under one,
// deals with different dealers are evidence for each other.
type rotation func(dealer cards.Seat) (steps int)

func withDealer(dealer cards.Seat) int    { return int(dealer) }
func againstDealer(dealer cards.Seat) int { return -int(dealer) }
func unrotated(cards.Seat) int            { return 0 }

// votes counts, for each dealer and place in the deck, how often each seat's printed hand has that card.
type votes [cards.NumSeats][cards.DeckSize][cards.NumSeats]int

func (e *evidence) countVotes(indexes []int, seating *seating, spelling *spelling) (v votes) {
	for _, index := range indexes {
		deal := &e.deals[index]
		for position := range cards.NumSeats {
			cells, seat := e.cellsOf(index*cards.NumSeats+position), seating.seatAt(position, deal.Dealer)
			for place, card := range deal.Deck {
				if slices.Contains(cells, spelling.cell(card)) {
					v[deal.Dealer][place][seat]++
				}
			}
		}
	}
	return v
}

// pooled returns the votes with those of all dealers added to each, rotated to fit.
func (v *votes) pooled(rotate rotation) *votes {
	all := new(votes)
	for dealer := range cards.Seat(cards.NumSeats) {
		for voter := range cards.Seat(cards.NumSeats) {
			steps := rotate(dealer) - rotate(voter)
			for place := range cards.DeckSize {
				for seat, count := range v[voter][place] {
					all[dealer][place][cards.Seat(seat).Clockwise(steps)] += count
				}
			}
		}
	}
	return all
}

// majority gives each group of places to the seat that holds most of its cards.
// A group with no votes is dealt rightly.
func (v *votes) majority(group grouping) dealing {
	d := rightDealing
	for dealer := range v {
		var sums [cards.DeckSize][cards.NumSeats]int
		for place, counts := range v[dealer] {
			for seat, count := range counts {
				sums[group(place)][seat] += count
			}
		}
		for place := range cards.DeckSize {
			sum := sums[group(place)][:]
			if most := slices.Max(sum); most > 0 {
				d[dealer][place] = cards.Seat(slices.Index(sum, most))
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
	everyDeal, firstDeal := e.countVotes(e.sample, seating, spelling), e.countVotes(e.sample[:1], seating, spelling)
	for _, group := range usualGroupings {
		add(everyDeal.majority(group))
		for _, rotate := range []rotation{withDealer, unrotated, againstDealer} {
			add(firstDeal.pooled(rotate).majority(group))
		}
	}
	// One deck fits some pattern whatever was printed, so another must repeat it.
	if e.hasTwoDecks() {
		for _, rotate := range []rotation{withDealer, unrotated} {
			if d := everyDeal.pooled(rotate).majority(eachPlaceAlone); e.isUnanimous(&everyDeal, &d) {
				add(d)
			}
		}
	}
	// If the ranks or suits are misspelt, the votes may say nothing.
	for steps := range cards.NumSeats {
		for _, start := range []startRule{afterDealer(steps), alwaysAt(cards.North.Clockwise(steps))} {
			add(roundRobin(start, clockwise))
			add(roundRobin(start, counterClockwise))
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

// dealAlike reports whether two dealings are the same for the dealers that the input has.
func (e *evidence) dealAlike(a, b *dealing) bool {
	return !slices.ContainsFunc(e.dealers, func(dealer cards.Seat) bool { return a[dealer] != b[dealer] })
}

func (e *evidence) hasTwoDecks() bool {
	return slices.ContainsFunc(e.sample, func(index int) bool { return e.deals[index].Deck != e.deals[0].Deck })
}

// isGrouped reports whether a dealing gives all places of each group to one seat.
func (e *evidence) isGrouped(d *dealing, group grouping) bool {
	for _, dealer := range e.dealers {
		var owners [cards.DeckSize]uniform[cards.Seat]
		for place, seat := range d[dealer] {
			owner := &owners[group(place)]
			owner.observe(seat)
			if owner.differs {
				return false
			}
		}
	}
	return true
}
