package poker

import (
	"slices"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/scan"
	"cardtable/app/internal/text"
)

var (
	countOutOfRange = text.Repair{
		Found: i18n.Text{EN: "n is {0}, but the statement says 1 ≤ n ≤ {1}", ZH: "n 是 {0}，而题目规定 1 ≤ n ≤ {1}"},
		Done:  i18n.Text{EN: "answered all the same", ZH: "仍然给出了答案"},
	}
	countMismatch = i18n.Text{
		EN: "the count says {0}, but {1} {1|card follows|cards follow}",
		ZH: "张数写的是 {0}，实际有 {1} 张牌",
	}
	countAlone = i18n.Text{
		EN: `the count says {0}, but no cards follow; if this is your program's output, it goes in "Test my program" on the page, or to "cardtable check"`,
		ZH: "张数写的是 {0}，但后面没有牌；如果这是程序的输出，请粘贴到页面的“测试我的程序”，或交给 cardtable check",
	}
	cardBeyondCount = text.Repair{
		Found: i18n.Text{EN: "{0} follows the last card, and may be meant as one more", ZH: "最后一张牌后面的 {0} 可能也是一张牌"},
		Done:  i18n.Text{EN: "not read, as the count agrees without it", ZH: "张数已经对上，所以没有读取"},
	}
)

// maxStrayLines is room for a page's footer. More lines of words end an input.
const maxStrayLines = 3

// A reader reads one list of cards. It skips words only where a count shows
// that the list is whole without them.
type reader struct {
	puzzle.Block
	text   *scan.Text
	tokens scan.Tokens
	next   int // the index of the first token that has not been read

	list     input
	places   int        // filled by cards and by typos
	lastTypo scan.Token // of kind None if there is none
}

// read is poker's [puzzle.Parser].
func read(text *scan.Text, tokens scan.Tokens, at int) *puzzle.Block {
	first, previous := tokens.At(at), tokens.At(at-1)
	count := findCount(tokens[:at])
	isFirstCard := first.Count > 0 && (previous.Count == 0 || previous.MayBeWord || previous.Mentioned)
	if !isFirstCard && !lacksItsCards(tokens, at-1) {
		return nil
	}
	r := &reader{Block: puzzle.Block{Notes: text.NewNotes()}, text: text, tokens: tokens, next: at}
	start := at
	// A card in a sentence goes only with a count that is right before it, or on its line.
	if count >= 0 && (!first.Mentioned || count == at-1 || slices.Contains(tokens.LineOf(at), tokens[count])) {
		start = count
		r.readCounted(count)
	} else {
		r.readUncounted()
	}
	r.Incidental = r.Incidental || r.isPartOfStatement(start)
	if n := len(r.list); (n < 1 || n > cards.DeckSize) && !r.Failed() {
		r.Warn(&countOutOfRange, tokens[start].Span, n, cards.DeckSize)
	}
	r.Input = r.list
	return &r.Block
}

// findCount returns the index of the number that the tokens end with, but for a
// few lines of words, or -1.
func findCount(tokens scan.Tokens) int {
	near := tokens.LastLines(maxStrayLines + 1)
	for i, token := range slices.Backward(near) {
		switch {
		case token.Kind == scan.Number && (i == len(near)-1 || token.Value <= cards.DeckSize || token.AmongWords):
			return len(tokens) - len(near) + i
		case token.Kind != scan.Prose && token.Kind != scan.Seat && token.Kind != scan.Hash:
			return -1
		}
	}
	return -1
}

// lacksItsCards reports whether a number has its line to itself, and no card follows it.
func lacksItsCards(tokens scan.Tokens, number int) bool {
	isNumber := tokens.At(number).Kind == scan.Number && tokens.IsAlone(number)
	return isNumber && tokens[number+1:].FirstLines(maxStrayLines).Count() == 0
}

// isPartOfStatement reports whether a bare list stands before a paste's input
// heading, and is mostly single letters, or one card between lines of prose.
// Copied from a web page, the formulas of a statement look like that.
func (r *reader) isPartOfStatement(start int) bool {
	isBeforeInput := len(r.tokens) == len(r.text.Tokens) && r.Span.End < r.text.LastInputHeading
	if !r.Bare || start == 0 || !isBeforeInput {
		return false
	}
	above, below := r.tokens[start-1], r.tokens.At(r.next)
	isInProse := !r.text.EndsInNumber(above) && (below.Kind == scan.Prose || below.Mentioned)
	return r.places >= 2*len(r.list) || len(r.list) == 1 && (isInProse || r.Failed())
}

// isSample reports whether the tokens from start to the last one read stand under
// an input heading, and above another heading. That is an input, however damaged.
func (r *reader) isSample(start int) bool {
	return r.tokens[:start].EndsInInputHeading() && r.tokens[r.next:].FirstLines(maxStrayLines).Has(scan.InputHeading, scan.OutputHeading)
}

// readCounted reads the cards after the count at an index.
func (r *reader) readCounted(at int) {
	count, first := r.tokens[at], r.tokens.At(r.next)
	skipped := r.tokens[at+1 : r.next : r.next]
	r.Accept(count)
	r.Skip(skipped)
	isInSentence := count.AmongWords && first.AmongWords
	var surplus scan.Span // the first card beyond the count
	for room := int(count.Value); !r.IsFull(); room = int(count.Value) - r.places {
		gap, ok := r.nextCounted(room, first)
		leavesSentence := isInSentence && first.Mentioned && r.places > 0
		if !ok || leavesSentence {
			break
		}
		r.Skip(gap)
		skipped = append(skipped, gap[:min(len(gap), max(0, text.MaxListed-len(skipped)))]...)
		r.next += len(gap)
		if token := r.tokens[r.next]; 0 <= room && room < int(token.Count) {
			surplus = r.placeAt(token, room)
		}
		r.take()
	}
	r.checkCount(at, skipped, surplus)

	agrees, headed := r.places == int(count.Value), r.tokens[:at].EndsInInputHeading()
	isMostlyCards := r.places <= 2*len(r.list)+1
	switch {
	case len(r.list) == 0:
		isAllTypos := agrees && len(skipped) == 0 && first.End-first.Start > 1
		r.Incidental = !isAllTypos && !r.isSample(at)
	case !agrees && (first.Mentioned || first.MayBeWord) && len(r.list) == int(first.Count):
		r.Incidental = true
	case isInSentence && first.Mentioned:
		r.Bare, r.Incidental = true, len(r.list) == 1
	case !headed:
		// A stray number is no count, if it stands above one card or above stray letters.
		r.Bare = !isMostlyCards || len(r.list) == 1 && (isInSentence || count.Value > maxCountOfOneCard)
	}
	r.Whole = r.places > 0 && !(r.Incidental && len(r.list) > 0)
}

// maxCountOfOneCard is the highest count that, above a single card, still marks an input.
const maxCountOfOneCard = 3

// nextCounted reports whether a counted list goes on, and returns the words to
// skip before it does. room is how many cards the count still asks for.
func (r *reader) nextCounted(room int, first scan.Token) (gap scan.Tokens, ok bool) {
	rest := r.tokens[r.next:]
	next := rest.At(0)
	if room <= 0 {
		return nil, r.touchesLast() || isSureCards(next) || next.IsCardLike() && !next.StartsLine && !next.MayBeWord
	}
	mayHaveLostALetter := (next.IsRank() || next.Kind == scan.Seat) && !next.AmongWords
	if r.touchesLast() || mayHaveLostALetter && rest[1:].Leading(scan.Token.IsCardLike).Count() < room {
		return nil, true
	}
	gap = rest.FirstLines(maxStrayLines + 1).Leading(func(t scan.Token) bool { return t.Kind == scan.Prose || t.Kind == scan.Hash })
	next = rest.At(len(gap))
	// Words may stand before a card on its line only if they do so before the first card too.
	isLabelledAlike := next.StartsLine || len(gap) == 0 || first.AmongWords && !next.Mentioned
	return gap, next.Count > 0 && isLabelledAlike
}

func isSureCards(t scan.Token) bool {
	return t.Kind == scan.Cards && !t.MayBeWord && !t.Mentioned && !(t.AmongWords && t.StartsLine)
}

// touchesLast reports whether the next token is in one word with the last card.
func (r *reader) touchesLast() bool {
	next := r.tokens.At(r.next)
	return r.places > 0 && r.tokens[r.next-1].Touches(next) && !next.IsProse() && next.Kind != scan.Hash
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
		r.places++ // one message does for a habit
	case r.lastTypo.Touches(token):
		// One slip has spoilt two tokens.
	default:
		r.places++
		r.Fail(token.Span, r.text.WhyNoCard(token))
	}
	r.lastTypo = token
}

// checkCount compares the count at an index with the cards that were read.
func (r *reader) checkCount(at int, skipped scan.Tokens, surplus scan.Span) {
	count, above, next := r.tokens[at], r.tokens.At(at-1), r.tokens.At(r.next)
	// These lines of words may have been meant as the cards that are missing.
	suspects := slices.DeleteFunc(slices.Clone(skipped), func(t scan.Token) bool { return !t.StartsLine })
	if next.Kind == scan.Prose && (next.IsCardSized() || r.places == 0) {
		suspects = append(suspects, next)
	}
	isCountAbove := above.Kind == scan.Number && r.tokens.IsAlone(at-1) && int(above.Value) == r.places+1
	switch lacking := int(count.Value) - r.places; {
	case r.Failed():
	case isCountAbove && count.IsRank():
		r.Fail(count.Span, r.text.WhyNoCard(count)) // it is the first card
	case lacking == 0:
		if next.Kind == scan.Typo && next.IsCardLike() && r.text.StartsWithSuit(next) {
			r.Warn(&cardBeyondCount, next.Span, next.Span)
		}
	case lacking == len(suspects):
		for _, suspect := range suspects {
			r.Fail(suspect.Span, r.text.WhyNoCard(suspect))
		}
	case r.places == 0:
		r.Fail(count.Span, countAlone.With(count.Span))
	case lacking > 0:
		r.Fail(count.Span, countMismatch.With(count.Span, r.places))
	default:
		r.Fail(surplus, countMismatch.With(count.Span, r.places))
	}
}
