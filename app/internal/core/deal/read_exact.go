package deal

// This file has the reader's tuned paths, for deals in the judge's exact format.
// The BenchmarkRead of this package and that of the catalog show what they save,
// and each package's TestTunedPathChangesNothing holds them to the general path.

import (
	"bytes"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/scan"
)

// The sizes of the exact format in bytes, with the line ends.
const (
	dealerLineSize = len("N\n")
	cardLineSize   = cardsPerLine*len("SA") + len("\n")
	exactDealSize  = dealerLineSize + 2*cardLineSize
)

// readExactInput is the deals' [puzzle.Family.ReadExact].
func readExactInput(raw []byte) puzzle.Input {
	body, isClosed := bytes.CutSuffix(raw, []byte("#\n"))
	if !isClosed || len(body) == 0 || len(body)%exactDealSize != 0 {
		return nil
	}
	deals := make(Input, len(body)/exactDealSize)
	for i := range deals {
		if !parseExactDeal(&deals[i], body[i*exactDealSize:]) {
			return nil
		}
	}
	return deals
}

// readExactDeals reads the exact deals that are followed by another dealer, and
// returns the tokens after them.
func (r *reader) readExactDeals(tokens scan.Tokens) scan.Tokens {
	var deal cards.Deal
	for r.isTuned && len(tokens) > 2 && r.text.ReportProgress(tokens[0].Start) {
		dealer, deck, next := &tokens[0], &tokens[1], &tokens[2]
		isBetweenDealers := dealer.Kind == scan.Seat && next.Kind == scan.Seat
		followsDirectly := dealer.Start == r.Span.End+len("\n") && dealer.StartsLine
		isOneDeck := deck.Count == cards.DeckSize && deck.IsExact(cardsPerLine)
		isCandidate := isBetweenDealers && followsDirectly && isOneDeck
		if !isCandidate || !parseExactDeal(&deal, r.text.Folded()[dealer.Start:]) {
			break
		}
		r.deals = append(r.deals, deal)
		r.number++
		r.Whole, r.Span.End = true, deck.End
		tokens = tokens[2:]
	}
	return tokens
}

// parseExactDeal fills in the deal that a text starts with, and reports whether
// that is in the exact format and has each card once.
func parseExactDeal(deal *cards.Deal, text []byte) (ok bool) {
	if len(text) < exactDealSize || text[dealerLineSize-1] != '\n' {
		return false
	}
	var seen cards.Set
	for row := range 2 {
		line := text[dealerLineSize+row*cardLineSize:][:cardLineSize]
		dealt := deal.Deck[row*cardsPerLine:][:cardsPerLine]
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
