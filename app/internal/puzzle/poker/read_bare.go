package poker

import (
	"slices"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/scan"
	"cardtable/app/internal/text"
)

var (
	countMissing = text.Repair{
		Found: i18n.Text{EN: "the count before the cards is missing", ZH: "牌的前面缺少张数 n"},
		Done:  i18n.Text{EN: "taken as {0}", ZH: "已按 n = {0} 处理"},
	}
	cardsLeftOut = text.Repair{
		Found: i18n.Text{EN: "{0} suggests that cards are left out here", ZH: "{0} 好像表示这里省略了一些牌"},
		Done:  i18n.Text{EN: "only the cards that are written were counted", ZH: "只统计了写出来的牌"},
	}
	numberMayBeCount = text.Repair{
		Found: i18n.Text{EN: "{0} may be meant as the count, but {1} {1|card follows|cards follow}", ZH: "{0} 可能是张数，但后面实际有 {1} 张牌"},
		Done:  i18n.Text{EN: "answered for the cards", ZH: "已按实际的牌计算"},
	}
	wordOrCards = i18n.Text{
		EN: "{0} may be a word or cards: if it is cards, write their count before them",
		ZH: "{0} 可能是单词，也可能是牌：如果是牌，请在前面写上张数",
	}
)

// readUncounted reads cards that have no count. Nothing vouches for such a list,
// so whatever may have been meant as one of its cards is an error.
func (r *reader) readUncounted() {
	start, first := r.next, r.tokens[r.next]
	isWord := first.MayBeWord && (r.text.HasSmallLetter(first) || isSureCards(r.tokens.At(start+1)))
	if first.Mentioned || isWord {
		r.readFromSentence(isWord)
	} else {
		r.readRuns()
		r.checkLineAbove(r.tokens[:start].LastLines(1), first)
		r.checkLineBelow(first)
		r.Bare = !r.tokens[:start].EndsInInputHeading()
		r.Incidental = len(r.list) == 0 && !(r.isSample(start) && first.End-first.Start > 1)
	}
	r.NoteRepair(&countMissing, r.placeAt(first, 0), len(r.list))
	r.Whole = len(r.list) > 1 && !r.Failed()
}

// readFromSentence reads the cards that a sentence names, or that spell a word.
// They make an input only if they stand together.
func (r *reader) readFromSentence(isWord bool) {
	r.Bare, r.Incidental = true, true
	start, first := r.next, r.tokens[r.next]
	line := r.tokens.LineOf(start)
	for r.tokens.At(r.next).Count > 0 && (r.next == start || !r.tokens[r.next].StartsLine) {
		r.take()
	}
	switch {
	case isWord:
		r.Fail(first.Span, wordOrCards.With(first.Span))
	case r.Failed():
	case len(r.list) < 2 || line.Count() > r.places:
		r.Fail(line.Span(), r.text.WhyNoCard(line...))
	}
}

func (r *reader) readRuns() {
	first := r.tokens[r.next]
	for more := true; more; {
		more = r.takeRun(first) && !r.IsFull()
	}
}

// takeRun takes the cards and typos in a row, and reports whether the list goes
// on after the words that follow them. first is the list's first token.
func (r *reader) takeRun(first scan.Token) bool {
	isOfList := func(t scan.Token) bool { return t.IsCardLike() && (!t.MayBeWord || first.MayBeWord) }
	for (isOfList(r.tokens.At(r.next)) || r.touchesLast()) && !r.IsFull() {
		if dots, ok := r.text.Ellipsis(r.tokens[r.next]); ok {
			r.Warn(&cardsLeftOut, dots, dots)
		}
		r.take()
	}
	rest := r.tokens[r.next:]
	gap := rest.Leading(func(t scan.Token) bool { return !isOfList(t) })
	next := rest.At(len(gap))
	switch {
	case !isOfList(next) || r.IsFull():
		return false
	case isLabel(gap, next) && first.AmongWords && first.Count == 1:
		r.Skip(gap)
	case r.separatesLists(gap):
		return false
	default:
		r.failWords(gap.LineOf(0))
	}
	r.next += len(gap)
	return true
}

// isLabel reports whether a gap is only the "card 2:" before a single card.
func isLabel(gap scan.Tokens, next scan.Token) bool {
	return len(gap) == 1 && gap[0].Kind == scan.Prose && next.Count == 1 && !next.StartsLine
}

// maxLinesAmongCards is the most lines of words that may be slips within one list.
const maxLinesAmongCards = 2

// separatesLists reports whether a gap is long, or holds a heading, a count or a
// dealer. In any language, a heading tends to end in a colon or a number.
func (r *reader) separatesLists(gap scan.Tokens) bool {
	if len(gap.FirstLines(maxLinesAmongCards)) < len(gap) {
		return true
	}
	return slices.ContainsFunc(gap, func(t scan.Token) bool {
		if t.Kind == scan.Prose {
			return r.text.EndsInNumber(t) || t.StartsLine && r.text.EndsInColon(t)
		}
		return t.Count == 0 && t.Kind != scan.Hash
	})
}

func (r *reader) failWords(line scan.Tokens) {
	if len(line) == 1 && line[0].MayBeWord {
		r.Fail(line.Span(), wordOrCards.With(line.Span()))
	} else {
		r.Fail(line.Span(), r.text.WhyNoCard(line...))
	}
}

// checkNeighbour fails a line next to the list that may hold one more card.
func (r *reader) checkNeighbour(line scan.Tokens, first scan.Token) {
	if slices.ContainsFunc(line, func(t scan.Token) bool { return r.mayAddCard(t, first) }) {
		r.failWords(line)
		return
	}
	if word := line.At(0); len(line) == 1 && r.text.MayBeMistypedCard(word) {
		r.failWords(line)
	}
}

// mayAddCard reports whether a token names a card that the list lacks. A word
// such as "hack" does not, if it is in another case than the list.
func (r *reader) mayAddCard(token, first scan.Token) bool {
	if token.MayBeWord && (token.AmongWords || r.text.HasSmallLetter(token) != r.text.HasSmallLetter(first)) {
		return false
	}
	return slices.ContainsFunc(r.text.AppendCards(nil, token), func(card cards.Card) bool {
		return !slices.Contains(r.list, card)
	})
}

// checkLineBelow also fails a rank below the list, alone or after a misspelt suit.
func (r *reader) checkLineBelow(first scan.Token) {
	rest := r.tokens[r.next:]
	if len(rest) == 0 {
		return
	}
	line := rest.LineOf(0)
	if line.Has(scan.InputHeading, scan.OutputHeading) && !slices.ContainsFunc(line, isMention) {
		return
	}
	cardsFollow := rest[len(line):].FirstLines(maxStrayLines).Count() > 0
	switch word := line[0]; {
	case word.IsRank() && (len(line) == 1 || !word.StartsLine) && !r.isCountAt(r.next):
		r.failWords(line[:1])
	case len(line) == 1 && word.Kind == scan.Prose && r.text.IsWordAndRank(word) && !cardsFollow:
		r.failWords(line)
	default:
		r.checkNeighbour(line, first)
	}
}

func isMention(t scan.Token) bool { return t.Mentioned }

// isCountAt reports whether just as many cards follow a number as it says.
func (r *reader) isCountAt(at int) bool {
	return r.tokens[at+1:].Leading(scan.Token.IsCardLike).Count() == int(r.tokens[at].Value)
}

// checkLineAbove also warns of a count with a unit that is unknown, as in "4 Karten".
func (r *reader) checkLineAbove(line scan.Tokens, first scan.Token) {
	r.checkNeighbour(line, first)
	if len(line) != 1 || line[0].Kind != scan.Prose {
		return
	}
	number, ok := r.text.NumberBeforeWord(line[0])
	if ok && number.Value <= cards.DeckSize && int(number.Value) != len(r.list) {
		r.Warn(&numberMayBeCount, number.Span, number.Span, len(r.list))
	}
}
