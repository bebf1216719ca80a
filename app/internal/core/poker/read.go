package poker

import (
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/scan"
	"cardtable/app/internal/core/text"
)

var countOutOfRange = text.Repair{
	Found: i18n.Text{EN: "n is {0}, but the statement says 1 ≤ n ≤ {1}", ZH: "n 是 {0}，而题目规定 1 ≤ n ≤ {1}"},
	Done:  i18n.Text{EN: "answered all the same", ZH: "仍然给出了答案"},
}

// maxStrayLines is room for a page's footer. More lines of words end an input.
const maxStrayLines = 3

// A reader reads one list of cards. It skips words only where a count shows
// that the list is whole without them.
type reader struct {
	puzzle.Block
	text   *scan.Text
	tokens scan.Tokens
	start  int        // the index of the list's count, or else of its first card
	next   int        // the index of the first token that has not been read
	first  scan.Token // the list's first card or typo

	list     Input
	places   int        // filled by cards and by typos
	lastTypo scan.Token // of kind None if there is none
}

// read is poker's [puzzle.Parser].
func read(text *scan.Text, tokens scan.Tokens, at int) *puzzle.Block {
	if !isFirstCard(tokens, at) && !lacksItsCards(tokens, at-1) {
		return nil
	}
	r := &reader{text: text, tokens: tokens, start: at, next: at, first: tokens.At(at)}
	r.Notes = text.NewNotes()
	if count, ok := findCount(text, tokens, at); ok {
		r.start = count
		r.readCounted()
	} else {
		r.readUncounted()
	}
	if r.Evidence == puzzle.Bare && r.isPartOfStatement() {
		r.Evidence = puzzle.Incidental
	}
	if n := len(r.list); (n < 1 || n > cards.DeckSize) && !r.Failed() {
		r.Warn(&countOutOfRange, tokens[r.start].Span, n, cards.DeckSize)
	}
	r.Input = r.list
	return &r.Block
}

func isFirstCard(tokens scan.Tokens, at int) bool {
	previous := tokens.At(at - 1)
	return tokens.At(at).Count > 0 && (!previous.IsCardLike() || previous.MayBeWord)
}

// lacksItsCards reports whether a number has its line to itself, and no card follows it.
func lacksItsCards(tokens scan.Tokens, number int) bool {
	isNumber := tokens.At(number).Kind == scan.Number && tokens.IsAlone(number)
	return isNumber && tokens[number+1:].FirstLines(maxStrayLines).Count() == 0
}

// isHeaded reports whether the list stands under the heading of an input.
func (r *reader) isHeaded() bool { return r.tokens[:r.start].EndsInInputHeading() }

// isSample reports whether the list stands under the heading of an input and
// above another heading. That is an input, however damaged.
func (r *reader) isSample() bool {
	below := r.tokens[r.next:].FirstLines(maxStrayLines).Leading(scan.Token.IsProse)
	return r.isHeaded() && below.Has(scan.InputHeading, scan.OutputHeading)
}

// isPartOfStatement reports whether a list stands before the first input and its
// heading, and is mostly typos or one card above a sentence. Copied from a web
// page, the formulas of a statement look like that.
func (r *reader) isPartOfStatement() bool {
	isFirst := len(r.tokens) == len(r.text.Tokens)
	isInStatement := isFirst && r.start > 0 && r.Span.End < r.text.LastInputHeading
	below := r.tokens.At(r.next)
	isFormula := r.places == 1 && (below.Kind == scan.Prose || below.Mentioned)
	isGarbled := r.Failed() && (len(r.list) == 1 || r.places >= 2*len(r.list))
	return isInStatement && (isFormula || isGarbled)
}

// touchesLast reports whether the next token is in one word with the last card.
func (r *reader) touchesLast() bool {
	next := r.tokens.At(r.next)
	if next.IsProse() || next.Kind == scan.Hash {
		return false
	}
	return r.places > 0 && r.tokens[r.next-1].Touches(next)
}

// placeAt returns the span of the card with an index in a token.
func (r *reader) placeAt(token scan.Token, index int) scan.Span {
	for place := range r.text.Places(token) {
		if index == 0 {
			return place.Span
		}
		index--
	}
	return token.Span
}

// take reads the next token as cards, or else as one typo.
func (r *reader) take() {
	token := r.tokens[r.next]
	r.next++
	if token.Kind == scan.Cards {
		r.AcceptCards(token, 0, 1)
		r.list = r.text.AppendCards(r.list, token)
		r.places += int(token.Count)
		return
	}
	r.Cover(token)
	switch {
	case r.text.HasRankFirst(token) && r.text.HasRankFirst(r.lastTypo):
		r.places++ // one message does for all such cards
	case r.lastTypo.Touches(token):
		// One slip has spoilt two tokens.
	default:
		r.places++
		r.Fail(token.Span, r.text.WhyNoCard(token))
	}
	r.lastTypo = token
}
