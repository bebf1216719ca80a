package deal

import (
	"slices"

	"cardtable/app/internal/cards"
)

const (
	deckLineLength  = 2*cardsPerLine + 1
	exactDealLength = len("N\n") + 2*deckLineLength
)

// readExactDeals is why clean deals do not pay for the repairs, wherever they
// stand: in the exact format every byte has a fixed place. It reads on from the
// end of a deal, and leaves each deal that is not plainly followed by another.
func (r *reader) readExactDeals() {
	for {
		rest := r.Rest.Rest()
		if len(rest) < len("\n")+exactDealLength+len("N\n") || rest[0] != '\n' {
			return
		}
		next := rest[1+exactDealLength:]
		var deal cards.Deal
		if _, isSeat := cards.ParseSeat(next[0]); !isSeat || next[1] != '\n' || !readExactDeal(&deal, (*[exactDealLength]byte)(rest[1:])) {
			return
		}
		if len(r.deals) == cap(r.deals) {
			r.deals = slices.Grow(r.deals, len(rest)/exactDealLength+1)
		}
		r.deals = append(r.deals, deal)
		if r.draft.number++; !r.Rest.Advance(exactDealLength) {
			return
		}
	}
}

func readExactDeal(deal *cards.Deal, text *[exactDealLength]byte) bool {
	const firstLine, secondLine = len("N\n"), len("N\n") + deckLineLength
	seen := cards.ParseRun((*[cardsPerLine]cards.Card)(deal.Deck[:]), (*[2 * cardsPerLine]byte)(text[firstLine:])) |
		cards.ParseRun((*[cardsPerLine]cards.Card)(deal.Deck[cardsPerLine:]), (*[2 * cardsPerLine]byte)(text[secondLine:]))
	dealer, ok := cards.ParseSeat(text[0])
	deal.Dealer = dealer
	return ok && seen == cards.FullDeck &&
		text[firstLine-1] == '\n' && text[secondLine-1] == '\n' && text[exactDealLength-1] == '\n'
}
