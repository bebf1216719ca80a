package deal

import (
	"bytes"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/progress"
	"cardtable/app/internal/puzzle"
)

const (
	deckLineLength  = 2*cardsPerLine + 1
	exactDealLength = len("N\n") + 2*deckLineLength
)

// readExactDeals is why clean input does not pay for the repairs: in the exact
// format every byte has a fixed place.
func readExactDeals(raw []byte, progress progress.Func) puzzle.Input {
	body, ended := bytes.CutSuffix(raw, []byte("#\n"))
	if !ended || len(body)%exactDealLength != 0 {
		return nil
	}
	deals := make([]cards.Deal, len(body)/exactDealLength)
	for i := range deals {
		if progress.Step(i, len(deals)) != nil || !readExactDeal(&deals[i], (*[exactDealLength]byte)(body[i*exactDealLength:])) {
			return nil
		}
	}
	return input(deals)
}

func readExactDeal(deal *cards.Deal, text *[exactDealLength]byte) bool {
	const firstLine, secondLine = len("N\n"), len("N\n") + deckLineLength
	var seen cards.Set
	for i := range cardsPerLine {
		first, ok1 := cards.Parse(text[firstLine+2*i], text[firstLine+2*i+1])
		second, ok2 := cards.Parse(text[secondLine+2*i], text[secondLine+2*i+1])
		if !ok1 || !ok2 {
			return false
		}
		deal.Deck[i], deal.Deck[cardsPerLine+i] = first, second
		seen.Add(first)
		seen.Add(second)
	}
	dealer, ok := cards.ParseSeat(text[0])
	deal.Dealer = dealer
	return ok && seen == cards.FullDeck &&
		text[firstLine-1] == '\n' && text[secondLine-1] == '\n' && text[exactDealLength-1] == '\n'
}
