package scan

// This file is the reader's one shortcut. Nearly all of a large input is deals in
// the judge's exact format, in which there is nothing to repair or to say.

import (
	"slices"

	"cardtable/app/internal/core/cards"
)

// The sizes of the exact format in bytes, with the line ends.
const (
	dealerLineSize = len("N\n")
	cardLineSize   = cards.DeckSize/2*cardSize + len("\n")
	exactDealSize  = dealerLineSize + 2*cardLineSize
)

// Deals returns the deals of an ExactDeals token, or else none.
func (t *Text) Deals(token Token) []cards.Deal {
	if token.Kind != ExactDeals {
		return nil
	}
	return t.deals[token.Value:][:(token.End+len("\n")-token.Start)/exactDealSize]
}

// addExactDeals makes one token of the exact deals from an offset on, and returns
// where to go on. The first and the last deal of a run stay ordinary tokens, so
// the parsers still decide where an input starts and ends.
func (s *scanner) addExactDeals(start int) int {
	var deal cards.Deal
	above := start - exactDealSize
	dealer := s.tokens.At(len(s.tokens) - 2)
	followsDealer := dealer.Kind == Seat && dealer.StartsLine && dealer.Start == above
	if !followsDealer || !parseExactDeal(&deal, s.text[above:]) {
		return start
	}
	s.deals = slices.Grow(s.deals, (len(s.text)-start)/exactDealSize)
	first := len(s.deals)
	for next := start; parseExactDeal(&deal, s.text[next:]) && s.goesOn(next); next += exactDealSize {
		s.deals = append(s.deals, deal)
	}
	s.deals = s.deals[:max(first, len(s.deals)-1)]
	end := start + (len(s.deals)-first)*exactDealSize
	if end > start {
		span := Span{Start: start, End: end - len("\n")}
		s.tokens = append(s.tokens, Token{Span: span, Kind: ExactDeals, Value: int32(first), StartsLine: true})
	}
	return end
}

// parseExactDeal fills in the deal that a text starts with, and reports whether
// that is in the exact format and has each card once.
func parseExactDeal(deal *cards.Deal, text []byte) (ok bool) {
	if len(text) < exactDealSize || text[dealerLineSize-1] != '\n' {
		return false
	}
	const perLine = cards.DeckSize / 2
	var seen cards.Set
	for row := range 2 {
		line := text[dealerLineSize+row*cardLineSize:][:cardLineSize]
		dealt := deal.Deck[row*perLine:][:perLine]
		for i := range dealt {
			card := cardByLetters[line[2*i]][line[2*i+1]]
			dealt[i] = card
			seen.Add(card)
		}
		if line[cardLineSize-1] != '\n' {
			return false
		}
	}
	deal.Dealer, ok = cards.ParseSeat(text[0])
	return ok && seen == cards.FullDeck
}

// For letters that are no card, cardByLetters has one beyond the deck, so that a
// set with it is never the full deck.
var cardByLetters = func() *[256][256]cards.Card {
	table := new([256][256]cards.Card)
	for suit := range table {
		for rank := range table[suit] {
			table[suit][rank] = cards.DeckSize
		}
	}
	for card := range cards.Card(cards.DeckSize) {
		suit, rank := card.Letters()
		table[suit][rank] = card
	}
	return table
}()
