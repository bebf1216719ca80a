package deal

import (
	"math"
	"slices"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/paste"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/text"
)

var noTerminator = text.Repair{
	Found: i18n.Text{EN: "the closing # is missing", ZH: "缺少结束符 #"},
	Done:  i18n.Text{EN: "read to the end of the input", ZH: "已当作输入到这里结束"},
}

const (
	// mostOfADeck is more cards than typos add to a deal, and fewer than they leave of one.
	mostOfADeck = 40
	// maxStrayLines is room for a heading and a button, or a page's footer. More
	// lines of words end an input.
	maxStrayLines = 4
)

// A reader cuts tokens into deals. Its one hard task is to tell where a deal
// starts when the one before is damaged.
type reader struct {
	puzzle.Attempt
	deals input
	draft draft
	lead  paste.Words // before the deal being read
}

func read(stretch paste.Stretch) puzzle.Attempt {
	if attempt, ok := readOutput(stretch); ok {
		return attempt
	}
	r := &reader{Attempt: puzzle.Attempt{Rest: stretch.Tokens}, lead: slices.Clone(stretch.Lead)}
	if first := stretch.Tokens.Peek(); !first.FillsPlace() {
		r.startWithoutCards()
	} else if r.findDeal() {
		r.Fit, r.Guessed = r.fit(), r.dealer().Kind != paste.Seat
	}
	for more := r.Fit != puzzle.NoFit && !r.Closed; more && !r.GaveUp(); more = r.findDeal() {
		r.readDeal()
		r.readExactDeals()
		r.lead = r.lead[:0]
	}
	if end := r.Rest.Offset(); r.Fit != puzzle.NoFit && !r.Closed {
		r.Cover(paste.Span{Start: end, End: end})
		r.Forgive(&noTerminator, r.Rest.Peek().Span)
	}
	r.Input, r.Guessed = r.deals, r.Guessed && !r.Closed
	return r.Attempt
}

// startWithoutCards takes a lone dealer for a deal, and a lone # for no deals.
func (r *reader) startWithoutCards() {
	switch last := r.lead.Last(); {
	case !last.StartsLine || !r.Rest.EndsLine():
	case last.Kind == paste.Seat:
		r.Fit = puzzle.Framed
	case last.Kind == paste.Hash && (len(r.lead) == 1 || r.lead.EndsInHeading()):
		r.Fit, r.Closed = puzzle.Framed, true
		r.Accept(&r.Rest, &last, true)
	}
}

// fit judges an input by the start of its first deal.
func (r *reader) fit() puzzle.Fit {
	ahead, dealer := look(r.Rest), r.dealer()
	before := r.lead[:max(0, len(r.lead)-1)].Last()
	switch {
	case before.Kind == paste.Number && int(before.Value) == ahead.places+1 && ahead.longestWord == 1:
		return puzzle.NoFit // after a count, a lone S is a card that lost its rank
	case ahead.places >= cardsPerLine, dealer.StartsLine && ahead.longestWord > 1:
		return puzzle.Framed
	}
	return puzzle.Bare
}

// findDeal moves to the next deal's first card, and keeps what stands before
// it as the lead. If the input ends first, it takes the closing #, if any.
func (r *reader) findDeal() bool {
	lines, mayEnd := 0, r.draft.number > 0
	var comment paste.Token // a # that ends the input unless a deal comes right after its line
	var afterComment paste.Tokens
	for tokens := r.Rest; lines <= maxStrayLines && len(r.lead) <= 2*paste.MaxLead; {
		before := tokens
		token := tokens.Next()
		if r.lead.Last().Kind != paste.Seat {
			tokens.Unsplit(&token)
		}
		if token.StartsLine {
			lines++
		}
		switch isAlone := token.StartsLine && tokens.EndsLine(); {
		case token.Kind == paste.End, token.Heading == paste.OutputHeading, startsOutput(token, tokens),
			token.Kind == paste.Hash && comment.Kind != paste.End:
			lines = math.MaxInt
		case token.Kind == paste.Hash && mayEnd:
			if comment, afterComment, lines = token, tokens, maxStrayLines-2; !token.StartsLine || isAlone || !isComment(tokens) {
				lines = math.MaxInt
			}
		case token.Kind == paste.Seat && isAlone && mayEnd && len(r.lead) == 0 && tokens.Peek().Kind != paste.Card && look(tokens).places == 0:
			r.Rest, r.lead = tokens, append(r.lead, token)
			return true
		case !token.FillsPlace(), token.Kind != paste.Card && isAlone && r.dealer().Kind != paste.Seat:
		case r.startsDeal(token, before):
			r.Rest = before
			return true
		case token.Kind == paste.Card && !token.Wordlike && !inSentence(token, tokens):
			lines = math.MaxInt
		}
		r.lead = append(r.lead, token)
	}
	if comment.Kind != paste.End {
		r.Skip(r.lead[:slices.Index(r.lead, comment)])
		r.Accept(&afterComment, &comment, true)
		r.Rest, r.Closed = afterComment, true
	}
	return false
}

// isComment reports whether words follow a #, and not the next input's dealer.
func isComment(afterHash paste.Tokens) bool {
	next := afterHash.Next()
	return next.Kind == paste.Word || next.Kind == paste.Number
}

// inSentence reports whether a card is one of a few among words.
func inSentence(card paste.Token, rest paste.Tokens) bool {
	for range 3 {
		if next := rest.Next(); !next.FillsPlace() || next.StartsLine {
			return card.AfterWord || next.Kind == paste.Word && !next.StartsLine
		}
	}
	return false
}

// startsDeal reports whether the cards from first on are a deal, whole or not.
func (r *reader) startsDeal(first paste.Token, tokens paste.Tokens) bool {
	if len(r.lead) == 1 && r.lead[0].Kind == paste.Seat && r.draft.number > 0 {
		return true // as nearly all deals do, without a look ahead
	}
	ahead, dealer, last := look(tokens), r.dealer(), r.lead.Last()
	tokens.Next()
	switch {
	case inSentence(first, tokens) && ahead.longestWord < 4 && ahead.places < cardsPerLine:
		return false
	case dealer.Kind == paste.Seat && dealer == last:
		return dealer.StartsLine || ahead.places >= cards.HandSize || r.draft.number > 0
	case last.Kind == paste.Number && r.draft.number == 0:
		// It may be the count of a list of cards.
		return int(last.Value) != ahead.places && (ahead.isClosed || dealer.Kind == paste.Seat) && ahead.looksDealt()
	case dealer.Kind == paste.Seat && (dealer.StartsLine || r.draft.number > 0) && last.Kind != paste.Number:
		return ahead.places >= mostOfADeck || ahead.longestWord > 2
	}
	return ahead.looksDealt() || r.draft.number > 0 && len(r.lead) == 0 && !first.Wordlike
}

// dealer returns what stands in the dealer's place in the lead: a seat, a typo,
// or a token of kind End.
func (r *reader) dealer() paste.Token {
	if len(r.lead) == 1 && r.lead[0].Kind == paste.Seat {
		return r.lead[0]
	}
	lines := r.lead.Lines()
	lines = lines[max(0, len(lines)-maxStrayLines):]
	for _, line := range slices.Backward(lines) {
		if seat, ok := r.dealerOn(line); ok {
			return seat
		}
		if line.HasHeading() {
			break
		}
	}
	if last := r.lead.Last(); last.StartsLine && last.Heading == paste.NoHeading && last.End-last.Start <= len("Noorth") {
		return last
	}
	return paste.Token{}
}

// dealerOn finds the seat in "N", "North (N)", "Dealer is N" or "north player",
// but not in a sentence about a seat.
func (r *reader) dealerOn(line paste.Words) (paste.Token, bool) {
	first := slices.IndexFunc(line, func(t paste.Token) bool { return t.Kind == paste.Seat })
	if first < 0 {
		return paste.Token{}, false
	}
	seat, words := line.Last(), line.Count(paste.Word)
	if seat.Kind != paste.Seat {
		return line[first], first == 0 && len(line) == 2 && line[1].End-line[1].Start <= len("player")
	}
	namesOneSeat := !slices.ContainsFunc(line, func(t paste.Token) bool { return t.Kind == paste.Seat && t.Seat != seat.Seat })
	touchesCards := !r.Rest.Peek().StartsLine && seat == r.lead.Last()
	return seat, touchesCards || namesOneSeat && (words <= 3 || r.Rest.Follows(line[first], ":="))
}

// readDeal reads the cards from the first on, until the deal ends.
func (r *reader) readDeal() {
	tokens := r.Rest
	token := tokens.Next()
	first := token
	stub := r.takeStub(first)
	dealer := r.dealer()
	if !first.FillsPlace() {
		first = dealer
	}
	if r.draft.reset(&first, dealer); stub.Kind != paste.End {
		r.draft.add(&r.Notes, &r.Rest, &stub)
	}
	r.takeLead(dealer)

	var strays paste.Words
	for lines := 0; lines <= maxStrayLines && len(strays) <= paste.MaxLead; tokens.Scan(&token) {
		if (token.Kind != paste.Card || r.draft.filled >= cards.DeckSize || len(strays) > 0) && r.endsDeal(token, tokens, strays) {
			break
		}
		if token.Kind != paste.Card && isStray(token, tokens) {
			if strays = append(strays, token); token.StartsLine {
				lines++
			}
			r.draft.suspect(&token)
			continue
		}
		if len(strays) > 0 {
			r.Skip(strays)
			strays, lines = strays[:0], 0
		}
		r.draft.add(&r.Notes, &tokens, &token)
		if token.Kind == paste.Card {
			r.draft.addRun(&r.Notes, &tokens)
		}
		r.Rest = tokens
	}
	if r.draft.check(&r.Notes) && !r.Failed() {
		r.deals = append(r.deals, r.draft.deal)
	}
}

// takeStub takes from the lead a first card that has lost a letter, and so
// looks like a number or a second dealer.
func (r *reader) takeStub(first paste.Token) paste.Token {
	stub, rest := r.lead.Last(), r.lead[:max(0, len(r.lead)-1)]
	if !first.Glued() || rest.Last().Kind != paste.Seat || stub.Kind == paste.Word || look(r.Rest).places >= cards.DeckSize {
		return paste.Token{}
	}
	r.lead = rest
	return stub
}

// takeLead accepts the dealer, and skips the rest of what stands within the input.
func (r *reader) takeLead(dealer paste.Token) {
	at := slices.Index(r.lead, dealer)
	if r.draft.number > 1 {
		r.Skip(r.lead[:max(at, 0)])
	}
	if at >= 0 {
		r.Accept(&r.Rest, &dealer, true)
		r.Skip(r.lead[at+1:])
	}
}

// isStray reports whether a token may be left out of a deal that is whole
// without it. A digit that touches a card may not.
func isStray(token paste.Token, rest paste.Tokens) bool {
	switch token.Kind {
	case paste.Number:
		return !token.Glued()
	case paste.Hash:
		return token.StartsLine && !rest.EndsLine()
	case paste.Seat:
		return !token.Glued() && inSentence(token, rest)
	}
	return token.Kind == paste.Word
}

// endsDeal reports whether a token lies beyond the deal being read.
func (r *reader) endsDeal(token paste.Token, rest paste.Tokens, strays paste.Words) bool {
	room := cards.DeckSize - r.draft.filled
	isAlone := func() bool { return token.StartsLine && rest.EndsLine() }
	switch {
	case token.Kind == paste.Card && room > 0:
		return r.draft.filled >= mostOfADeck && strays.Last().StartsLine && look(rest).places >= mostOfADeck
	case token.Kind == paste.End, token.Heading != paste.NoHeading, room < -2*cards.DeckSize, startsOutput(token, rest):
		return true
	case token.Kind == paste.Hash:
		return room <= 0 || look(rest).places == 0
	case token.Kind == paste.Seat && room > 0:
		return look(rest).places > room || isAlone() && token.Seat != cards.South
	case token.Kind == paste.Seat:
		return !token.Glued() || look(rest).places > 0
	case room > 0:
		return room <= cards.DeckSize-mostOfADeck && token.FillsPlace() && isAlone() && look(rest).places >= mostOfADeck
	case room == 0 && token.FillsPlace() && look(rest).places >= mostOfADeck:
		return true
	case token.Kind == paste.Card:
		rest.Unsplit(&token)
		return token.Kind == paste.Seat || token.StartsLine && (token.Wordlike || inSentence(token, rest))
	}
	return isStray(token, rest) || token.StartsLine
}
