package poker

import (
	"slices"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/scan"
	"cardtable/app/internal/core/text"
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
	wordsMayBeDealer = text.Repair{
		Found: i18n.Text{EN: "{0} stands above a whole deck, and may be meant as its dealer", ZH: "{0} 后面正好是一整副牌，它可能是发牌员"},
		Done:  i18n.Text{EN: "read as poker; for a deal, write N, E, S or W there", ZH: "已按扑克牌一题处理；如果是打牌，请在这里写 N、E、S 或 W"},
	}
	wordOrCards = i18n.Text{
		EN: "{0} may be a word or cards: if it is cards, write their count before them",
		ZH: "{0} 可能是单词，也可能是牌：如果是牌，请在前面写上张数",
	}
)

// readUncounted reads cards that have no count. Nothing vouches for such a list,
// so whatever may have been meant as one of its cards is an error.
func (r *reader) readUncounted() {
	isWord := r.first.MayBeWord && (r.text.HasSmallLetter(r.first) || r.tokens.At(r.start+1).IsSureCards())
	if r.first.Mentioned || isWord {
		r.readFromSentence(isWord)
	} else {
		r.readLines()
	}
	r.NoteRepair(&countMissing, r.placeAt(r.first, 0), len(r.list))
	r.Whole = len(r.list) >= cards.DeckSize
}

// readFromSentence reads the cards that a sentence names, or that spell a word.
// They make an input only if they are all that the sentence names, and several.
func (r *reader) readFromSentence(isWord bool) {
	r.Evidence = puzzle.Incidental
	line := r.tokens.LineOf(r.start)
	r.take()
	for !r.tokens.EndsLine(r.next-1) && r.tokens[r.next].Count > 0 {
		r.take()
	}
	switch {
	case isWord:
		r.Fail(r.first.Span, wordOrCards.With(r.first.Span))
	case r.Failed():
	case len(r.list) < 2 || line.Count() > r.places:
		r.failWords(line)
	}
}

func (r *reader) readLines() {
	for r.takeRun(); r.passGap(); {
		r.takeRun()
	}
	r.checkLineAbove()
	r.checkLineBelow()
	isDamagedSample := r.isSample() && !r.first.IsOneLetter()
	isOneWord := r.first.MayBeWord && r.next == r.start+1
	switch {
	case len(r.list) == 0 && !isDamagedSample, isOneWord:
		r.Evidence = puzzle.Incidental
	case r.isHeaded():
		r.Evidence = puzzle.Marked
	case r.text.EndsInNumber(r.tokens.At(r.start-1)) && !r.Failed():
		r.Evidence = puzzle.Numbered
	default:
		r.Evidence = puzzle.Bare
	}
}

// isOfList reports whether a token may continue the list. A word such as "HACK"
// may only if the list starts with one.
func (r *reader) isOfList(t scan.Token) bool {
	return t.IsCardLike() && (!t.MayBeWord || r.first.MayBeWord)
}

// takeRun takes the cards and typos in a row.
func (r *reader) takeRun() {
	for (r.isOfList(r.tokens.At(r.next)) || r.touchesLast()) && !r.IsFull() {
		if dots, ok := r.text.Ellipsis(r.tokens[r.next]); ok {
			r.Warn(&cardsLeftOut, dots, dots)
		}
		r.take()
	}
}

// passGap moves over the words before further cards, and reports whether those
// are of this list. The words are then an error, unless they label a card.
func (r *reader) passGap() bool {
	rest := r.tokens[r.next:]
	gap := rest.Leading(func(t scan.Token) bool { return !r.isOfList(t) })
	next := rest.At(len(gap))
	switch {
	case !r.isOfList(next) || r.IsFull():
		return false
	case len(gap) == 1 && gap[0].Kind == scan.Prose && areLabelled(r.first, next):
		r.Skip(gap)
	case r.separatesLists(gap):
		return false
	default:
		r.failWords(gap.LineOf(0))
	}
	r.next += len(gap)
	return true
}

// areLabelled reports whether two tokens are single cards after words, as in "card 2: H3".
func areLabelled(first, next scan.Token) bool {
	isLabelled := func(t scan.Token) bool { return t.Count == 1 && !t.StartsLine }
	return first.AmongWords && isLabelled(first) && isLabelled(next)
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
func (r *reader) checkNeighbour(line scan.Tokens) {
	hasTypo := slices.ContainsFunc(line, func(t scan.Token) bool { return t.Kind == scan.Typo && !t.AmongWords })
	isMistypedCard := len(line) == 1 && r.text.MayBeMistypedCard(line[0])
	if hasTypo || isMistypedCard || slices.ContainsFunc(line, r.namesFurtherCard) {
		r.failWords(line)
	}
}

// namesFurtherCard reports whether a token names a card that the list lacks. A
// word such as "hack" does not, if it is in another case than the list.
func (r *reader) namesFurtherCard(token scan.Token) bool {
	if token.Kind != scan.Cards {
		return false
	}
	if token.MayBeWord && (token.AmongWords || r.text.HasSmallLetter(token) != r.text.HasSmallLetter(r.first)) {
		return false
	}
	held := BySuit.Count(r.list...)
	return slices.ContainsFunc(r.text.AppendCards(nil, token), func(card cards.Card) bool {
		return held.Copies(card) == 0
	})
}

// checkLineAbove also warns of a count in an unknown form, such as "4 Karten" or
// "4.", and of words in the place of a deck's dealer.
func (r *reader) checkLineAbove() {
	line := r.tokens[:r.start].LastLines(1)
	r.checkNeighbour(line)
	if len(line) != 1 || line[0].Kind != scan.Prose {
		return
	}
	number, isNumber := r.text.LeadingNumber(line[0])
	switch {
	case isNumber && int(number.Value) == len(r.list):
	case isNumber && number.Value <= cards.DeckSize:
		r.Warn(&numberMayBeCount, number.Span, number.Span, len(r.list))
	case len(r.list) == cards.DeckSize && !r.first.IsExact(1):
		r.Warn(&wordsMayBeDealer, line.Span(), line.Span())
	}
}

// checkLineBelow also fails a rank after the list, alone or behind a misspelt suit.
func (r *reader) checkLineBelow() {
	rest := r.tokens[r.next:]
	if len(rest) == 0 {
		return
	}
	line, word := rest.LineOf(0), rest[0]
	isLoneRank := word.IsRank() && (len(line) == 1 || !word.StartsLine)
	isWordAndRank := len(line) == 1 && word.Kind == scan.Prose && r.text.IsWordAndRank(word)
	switch {
	case isLoneRank && !startsWithCount(rest):
		r.failWords(line[:1])
	case isWordAndRank && rest[1:].FirstLines(maxStrayLines).Count() == 0: // or it heads the next list
		r.failWords(line)
	case !word.IsHeading() || line.At(1).Mentioned:
		r.checkNeighbour(line)
	}
}
