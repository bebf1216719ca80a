package deal

import (
	"cardtable/app/internal/cards"
	"cardtable/app/internal/scan"
)

// readExactDeals is the reader's tuned path. It reads the deals that are in the
// judge's exact format and followed by another dealer, and returns the tokens
// after them. BenchmarkRead shows what it saves, and TestTunedPathChangesNothing
// holds it to the general path.
func (r *reader) readExactDeals(tokens scan.Tokens) scan.Tokens {
	for r.isTuned && len(tokens) > 2 && r.text.ReportProgress(tokens[0].Start) {
		dealer, deck, next := &tokens[0], &tokens[1], &tokens[2]
		if dealer.Kind != scan.Seat || next.Kind != scan.Seat {
			break
		}
		letter := r.text.Folded()[dealer.Start]
		_, isCapital := cards.ParseSeat(letter)
		// One line end, the dealer's letter and another line end lead to the deck.
		isTight := dealer.Start == r.Span.End+1 && deck.Start == dealer.Start+2 && dealer.StartsLine
		isExactDeck := deck.Count == cards.DeckSize && deck.IsExact(cardsPerLine)
		if !isCapital || !isTight || !isExactDeck {
			break
		}
		r.cards = r.text.AppendCards(r.cards[:0], *deck)
		if first, second := firstRepeat(r.cards); first != second {
			break
		}
		r.deals = append(r.deals, cards.Deal{Dealer: dealer.Seat, Deck: [cards.DeckSize]cards.Card(r.cards)})
		r.number++
		r.Whole, r.Span.End = true, deck.End
		tokens = tokens[2:]
	}
	return tokens
}
