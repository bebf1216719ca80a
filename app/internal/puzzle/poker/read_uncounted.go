package poker

import (
	"slices"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/paste"
	"cardtable/app/internal/puzzle"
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
	wordMayBeCards = text.Repair{
		Found: i18n.Text{EN: "{0} may be a word or cards", ZH: "{0} 可能是单词，也可能是牌"},
		Done:  i18n.Text{EN: "taken for a word", ZH: "已当作单词忽略"},
	}
	cardInProse = i18n.Text{
		EN: "{0} names a card among other words: keep only the card, or remove the line",
		ZH: "{0} 这句话里提到了一张牌：请只保留这张牌，或删去这一行",
	}
	wordOrCards = i18n.Text{
		EN: "{0} may be a word or cards: if it is cards, write their count before them",
		ZH: "{0} 可能是单词，也可能是牌：如果是牌，请在前面写上张数",
	}
)

// passesOver reports whether a run counts among the words round a list that
// has no count. before is the token before it.
func (r *reader) passesOver(next run, before paste.Token) bool {
	return r.count.Kind == paste.End && (next.isMention || isWord(next.Token, r.first) || before.Wordlike && next.Glued())
}

// isWord reports whether cards such as "hack" are spelt unlike those of a list.
func isWord(token paste.Token, list run) bool {
	return token.Wordlike && !list.Wordlike && (token.IsLowerCase() != list.IsLowerCase() || !list.isGlued)
}

func (r *reader) readUncounted() {
	r.takeRun()
	if r.isOnlyMentioned() {
		return
	}
	r.noticeEllipsis(r.first.Token)
	for !r.GaveUp() {
		gap, rest, next := r.lookAhead()
		if r.isLabel(gap, next) {
			r.Skip(gap)
			gap = nil
		}
		if next.length == 0 || r.partsLists(gap) {
			r.noticeEllipsis(r.Rest.Peek())
			r.checkNeighbours(gap, next)
			break
		}
		for _, line := range gap.Lines() {
			r.failLine(line)
		}
		r.noticeEllipsis(next.Token)
		r.Rest = rest
		r.takeRun()
	}
	r.Forgive(&countMissing, r.first.Span, len(r.list))
}

// isOnlyMentioned ends the reading at a first run that is part of a sentence,
// or is a word itself. Such cards are an input only where a text has no other.
func (r *reader) isOnlyMentioned() bool {
	gap, _, next := r.lookAhead()
	switch {
	case r.first.isMention:
		line := r.lead[len(r.lead):]
		if lines := r.lead.Lines(); !r.first.StartsLine && len(lines) > 0 {
			line = lines[len(lines)-1]
		}
		line = append(slices.Clone(line), r.first.Token)
		var after paste.Words
		if len(gap) > 0 && !gap[0].StartsLine {
			after = gap.Lines()[0]
		}
		if len(r.list) < 2 || slices.ContainsFunc(after, isCard) {
			r.failLine(append(line, after...))
		}
		r.Forgive(&countMissing, r.first.Span, len(r.list))
	case r.first.Wordlike && r.places <= 3 && (isWord(r.first.Token, next) && next.length > 0 || r.first.IsLowerCase() && next.length == 0):
		r.Fail(r.Span, wordOrCards.With(r.Span))
	default:
		return false
	}
	r.Fit = puzzle.Mention
	return true
}

// isLabel reports whether a gap only labels a card, as the first was labelled.
func (r *reader) isLabel(gap paste.Words, next run) bool {
	return len(gap.Lines()) == 1 && !gap.HasHeading() && next.length == 1 && !next.StartsLine && r.first.length == 1 && r.first.AfterWord
}

// partsLists reports whether a gap holds a heading or a number. In any
// language, a heading tends to end in a colon or a number.
func (r *reader) partsLists(gap paste.Words) bool {
	return gap.HasHeading() || len(gap.Lines()) > 2 || slices.ContainsFunc(gap.Lines(), func(line paste.Words) bool {
		return line.Last().Kind == paste.Number || line[0].Kind == paste.Seat || line[0].StartsLine && r.Rest.Precedes(line.Last(), ":")
	})
}

func (r *reader) noticeEllipsis(next paste.Token) {
	if dots, ok := r.Rest.Ellipsis(next); ok && (next != r.first.Token || len(r.lead) == 0) {
		r.Warn(&cardsLeftOut, dots, dots)
	}
}

// checkNeighbours looks at the lines before and after the list, and sets the fit.
func (r *reader) checkNeighbours(gap paste.Words, next run) {
	var above, below paste.Words
	if lines := r.lead.Lines(); len(lines) > 0 {
		above = lines[len(lines)-1]
		r.checkNeighbour(above, false)
		r.checkNumber(above)
	}
	if len(gap) > 0 {
		below = gap.Lines()[0]
		r.checkNeighbour(below, next.length == 0)
	}
	switch amongWords := above.Count(paste.Word) > 0 && below.Count(paste.Word) > 0; {
	case r.lead.EndsInHeading() && (len(r.list) > 0 || r.first.End-r.first.Start > 1):
		r.Fit = puzzle.Framed
	case r.places > 2*len(r.list), len(r.list) == 1 && (amongWords || !r.first.StartsLine || len(below) > 0 && !below[0].StartsLine):
		r.Fit = puzzle.Mention
	default:
		r.Fit = puzzle.Bare
	}
}

// checkNeighbour fails a line that may hold one more card. isLast says that no
// cards follow the line, so that it heads nothing.
func (r *reader) checkNeighbour(line paste.Words, isLast bool) {
	first, last := line[0], line.Last()
	switch {
	case slices.ContainsFunc(line, func(t paste.Token) bool { return isCard(t) && !slices.Contains(r.list, t.Card) }):
		r.failLine(line)
	case line.HasHeading(), first.Kind == paste.Hash:
	case first.Wordlike && first.IsLowerCase() == r.first.IsLowerCase() && !r.Rest.Precedes(last, ":"):
		r.Warn(&wordMayBeCards, line.Span(), line.Span())
	case len(line) == 1 && first.Kind == paste.Number:
		if first.CouldBeRank() && first.Start > r.first.Start {
			r.failLine(line)
		}
	case len(line) == 1 && r.mayBeMistypedCard(first):
		r.failLine(line)
	case len(line) == 2 && isLast && first.Kind == paste.Word && (last.CouldBeRank() || last.End-last.Start == 1 && last.Kind == paste.Word):
		// A word and a rank: surely a misspelt suit if the word is as short as one.
		if first.End-first.Start <= len("方片") {
			r.failLine(line)
		} else {
			r.Warn(&wordMayBeCards, line.Span(), line.Span())
		}
	}
}

// mayBeMistypedCard passes labels such as "#3" and "In:", and words such as "cpp".
func (r *reader) mayBeMistypedCard(word paste.Token) bool {
	letters := r.Rest.Text(word.Start, word.End)
	isWord := len(letters) == len("cpp") && letters[2] >= 'a' && letters[2] <= 'z'
	return word.IsCardSized() && word.Kind != paste.Card && letters[0] != '#' && !r.Rest.Precedes(word, ":+") && !isWord
}

// checkNumber looks for a count with a unit that we do not know, as in "4 Karten".
func (r *reader) checkNumber(line paste.Words) {
	number := line[0]
	if len(line) == 2 && number.Kind == paste.Number && line[1].Start-number.End <= 1 && !r.Rest.Follows(line[1], ".,):") &&
		number.Value <= cards.DeckSize && int(number.Value) != len(r.list) {
		r.Warn(&numberMayBeCount, number.Span, number.Span, len(r.list))
	}
}

func (r *reader) failLine(line paste.Words) {
	if len(line) > 1 && line.Count(paste.Word) > 0 && slices.ContainsFunc(line, isCard) {
		r.Fail(line.Span(), cardInProse.With(line.Span()))
		return
	}
	whole := line[0]
	if len(line) > 1 {
		whole = paste.Token{Span: line.Span(), Kind: paste.Garbled}
	}
	r.Fail(whole.Span, whole.WhyNoCard())
}
