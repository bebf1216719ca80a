package deal

import (
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/scan"
	"cardtable/app/internal/core/text"
)

var noTerminator = text.Repair{
	Found: i18n.Text{EN: "the closing # is missing", ZH: "缺少结束符 #"},
	Done:  i18n.Text{EN: "read to the end of the input", ZH: "已当作输入到这里结束"},
}

// A reader cuts tokens into deals. Each deal is a lead, which holds its dealer
// and any words before its cards, and a deck.
type reader struct {
	puzzle.Block
	text   *scan.Text
	deals  Input
	number int          // of the deal being read, from 1
	cards  []cards.Card // of that deal
}

// read is the deals' [puzzle.Parser].
func read(text *scan.Text, tokens scan.Tokens, at int) *puzzle.Block {
	if !tokens.At(at).IsCardLike() {
		return readWithoutCards(text, tokens, at)
	}
	if tokens.At(at - 1).IsCardLike() {
		return nil
	}
	if leadLength(tokens, at) == 1 && tokens.At(at+1).IsCardLike() {
		at++ // a typo or a word stands in the dealer's place
	}
	at = withFirstCard(tokens, at)
	lead := tokens[:at].LastLines(maxStrayLines)
	if !startsInput(text, lead, tokens[at:]) {
		return nil
	}
	return newReader(text).readDeals(lead, tokens[at:])
}

// readWithoutCards takes a lone dealer for a deal, and a lone # for no deals.
func readWithoutCards(text *scan.Text, tokens scan.Tokens, at int) (block *puzzle.Block) {
	if !tokens.IsAlone(at - 1) {
		return nil
	}
	below := tokens[at:].FirstLines(maxStrayLines)
	if below.Count() > 0 || below.Has(scan.InputHeading) {
		return nil
	}
	switch last := tokens[at-1]; {
	case last.Kind == scan.Seat:
		block = newReader(text).readDeals(tokens[at-1:at], tokens[at:])
	case last.Kind == scan.Hash && (at == 1 || tokens[:at-1].EndsInInputHeading()):
		block = &puzzle.Block{Input: Input{}, Notes: text.NewNotes(), Doubtful: true, Terminator: last}
		block.Accept(last)
	}
	return block
}

func newReader(text *scan.Text) *reader {
	return &reader{Block: puzzle.Block{Notes: text.NewNotes()}, text: text}
}

// readDeals reads from the first deal's lead to the closing #.
func (r *reader) readDeals(lead, rest scan.Tokens) *puzzle.Block {
	firstDealer := dealerIn(r.text, lead)
	startsWithCards := rest[:deckLength(rest)].Count() > 1
	for more := true; more && !r.IsFull() && r.text.Err() == nil; {
		length := deckLength(rest)
		r.readDeal(lead, rest[:length])
		rest = rest[length:]
		exact := r.text.Deals(rest.At(0))
		if len(exact) > 0 {
			r.deals, r.number = append(r.deals, exact...), r.number+len(exact)
			r.Cover(rest[0])
			rest = rest[1:]
		}
		if !r.Failed() {
			r.WarnOfFurtherCard(rest.At(0))
		}
		lead, rest, more = nextDeal(r.text, rest)
	}
	r.readTerminator(rest)
	r.Input, r.Doubtful = r.deals, !startsWithCards && !r.Whole
	mayBeHeading := firstDealer.Kind != scan.Seat && r.Terminator.Kind == scan.None
	r.Ambiguous = r.number == 1 && (firstDealer.Kind == scan.None || mayBeHeading)
	return &r.Block
}

// readTerminator reads the closing #, or notes that there is none.
func (r *reader) readTerminator(rest scan.Tokens) {
	for i, token := range rest.FirstLines(maxStrayLines + 1) {
		if token.Kind == scan.Hash {
			r.Skip(rest[:i])
			r.Accept(token)
			r.Terminator = token
			return
		}
		if endsInput(token) || token.IsSureCards() {
			break
		}
	}
	place := scan.Span{Start: len(r.text.Folded()), End: len(r.text.Folded())}
	if len(rest) > 0 {
		place = rest[0].Span
	}
	r.NoteRepair(&noTerminator, place)
}
