package deal

import (
	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/paste"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/text"
)

var (
	noTerminator = text.Repair{
		Found: i18n.Text{EN: "the closing # is missing", ZH: "缺少结束符 #"},
		Done:  i18n.Text{EN: "read to the end of the input", ZH: "已按输入结束处理"},
	}
	cardsAfterTerminator = text.Repair{
		Found: i18n.Text{EN: "there are cards after the closing # at {0}", ZH: "{0} 处的结束符 # 之后还有牌"},
		Done:  i18n.Text{EN: "a judge's solution stops at #, so they were not read", ZH: "标准程序读到 # 就结束，所以这些牌没有读取"},
	}
	noDeal = i18n.Text{
		EN: "expected a dealer (N, E, S or W) and 52 cards, found {0}",
		ZH: "应为发牌员（N、E、S 或 W）加 52 张牌，实际是 {0}",
	}
)

// mostOfADeck is more cards than typos add to a deal, and fewer than they
// leave of one.
const mostOfADeck = 40

func recogniseDeals(o paste.Outline) bool {
	switch {
	case o.Cards == 0:
		return o.Seats > 0 || o.HasHash
	case o.Lead.Kind == paste.Seat:
		// After a count, a lone S is a card that lost its rank.
		return o.First.Kind != paste.Number || o.Cards >= mostOfADeck && o.Cards+1 != o.First.Value || o.HasHash
	case o.Cards < cardsPerLine:
		return false
	case o.Lead.Kind == paste.Number:
		return o.HasHash && o.Lead.Value != o.Cards
	}
	return o.HasHash || o.Seats > 0 || o.LongestWord >= cardsPerLine || o.FirstLine == cardsPerLine && o.Cards > cardsPerLine
}

// A dealReader cuts tokens into deals. Its one hard task is to tell where a
// deal starts when the one before is damaged.
type dealReader struct {
	source *paste.Source
	tokens paste.Tokens
	deals  []cards.Deal
	draft  draft
	// stray is the token before the current one, if that was skipped.
	stray paste.Token
}

func readDeals(source *paste.Source) puzzle.Input {
	r := &dealReader{source: source, tokens: source.Tokens()}
	sample := source.Sample()
	r.deals = make([]cards.Deal, 0, (sample.End-sample.Start)/exactDealLength+1)
	for !source.GaveUp() {
		token := r.tokens.Next()
		if r.draft.dealerIsDue() {
			r.tokens.Unsplit(&token)
		}
		if token.Kind == paste.End || token.Kind == paste.Hash && !r.isInsideDeal() {
			r.finishDeal()
			r.finishInput(&token)
			break
		}
		r.take(&token)
	}
	return input(r.deals)
}

func (r *dealReader) take(token *paste.Token) {
	switch {
	case r.draft.namesDealerAgain(token):
		r.source.Skip(token)
	case isStray(token):
		r.source.Skip(token)
		r.draft.suspect(token)
		r.stray = *token
		return
	case !r.startsDeal(token):
		r.draft.add(r.source, token)
	case token.Kind == paste.Card:
		r.startDeal(token, r.stray)
		r.draft.add(r.source, token)
	default:
		r.startDeal(token, *token)
	}
	r.stray.Kind = paste.End
}

// isStray reports whether a token may be left out of a deal that is whole
// without it. A digit that touches a card may not.
func isStray(token *paste.Token) bool {
	return token.Kind == paste.Text || token.Kind == paste.Mention || token.Kind == paste.Number && !token.Glued()
}

// startsDeal reports whether the token is, or stands where we expect, a dealer.
func (r *dealReader) startsDeal(token *paste.Token) bool {
	filled := r.draft.filled
	isAlone := func() bool { return token.StartsLine && r.tokens.EndsLine() }
	switch {
	case r.draft.number == 0:
		return true
	case token.Kind == paste.Seat:
		room := cards.DeckSize - filled
		return isAlone() && room == 0 || r.cardsAhead(room+1) > room || isAlone() && token.Seat != cards.South
	case filled < mostOfADeck || filled > cards.DeckSize+cardsPerLine:
		return false
	case filled == cards.DeckSize, r.stray.Kind != paste.End && r.stray.StartsLine, token.Kind != paste.Card && isAlone():
		return r.cardsAhead(mostOfADeck) == mostOfADeck
	}
	return false
}

// isInsideDeal reports whether a # just read is a typo rather than the end.
func (r *dealReader) isInsideDeal() bool {
	return !r.draft.dealerIsDue() && r.cardsAhead(1) > 0
}

// cardsAhead counts cards, up to limit, until the next seat or #.
func (r *dealReader) cardsAhead(limit int) int {
	count := 0
	for tokens := r.tokens; count < limit; {
		switch token := tokens.Next(); {
		case token.Kind == paste.Card, token.Kind.Damaged():
			count++
		case token.Kind == paste.End, token.Kind == paste.Seat, token.Kind == paste.Hash:
			return count
		}
	}
	return count
}

// startDeal starts a deal at first. dealer is what stands in the dealer's
// place, and of kind End if nothing does.
func (r *dealReader) startDeal(first *paste.Token, dealer paste.Token) {
	r.finishDeal()
	r.draft.reset(first, dealer)
	if dealer.Kind == paste.Seat {
		r.source.Accept(&dealer, true)
	}
}

func (r *dealReader) finishDeal() {
	if r.draft.number > 0 && r.draft.check(r.source) && !r.source.Failed() {
		r.deals = append(r.deals, r.draft.deal)
	}
}

// finishInput deals with the closing token and all that follows it.
func (r *dealReader) finishInput(closing *paste.Token) {
	r.source.Accept(closing, true)
	if closing.Kind == paste.End {
		if sample := r.source.Sample(); r.draft.number == 0 {
			r.source.Fail(sample, noDeal.With(sample))
		}
		r.source.Forgive(&noTerminator, closing.Span)
		return
	}
	for {
		switch token := r.tokens.Next(); token.Kind {
		case paste.End:
			r.source.Accept(&token, true)
			return
		case paste.Card:
			r.source.Warn(&cardsAfterTerminator, token.Span, text.At(closing.Span))
			return
		case paste.Seat:
			// The warning at its first card says more.
			if r.cardsAhead(1) == 0 {
				r.source.Skip(&token)
			}
		default:
			r.source.Skip(&token)
		}
	}
}
