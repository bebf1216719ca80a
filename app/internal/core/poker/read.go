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
	count, isCounted := findCount(text, tokens, at)
	if isCounted {
		r.start = count
		r.readCounted()
	} else {
		r.readUncounted()
	}
	isStrayLetter := r.first.IsOneLetter() && !(isCounted && r.first.StartsLine)
	if r.Doubtful && len(r.list) == 0 && isStrayLetter {
		return nil
	}
	n := len(r.list)
	if (n < 1 || n > cards.DeckSize) && !r.Failed() {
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
