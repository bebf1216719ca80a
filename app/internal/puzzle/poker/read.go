package poker

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/paste"
	"cardtable/app/internal/puzzle"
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
		EN: `the count says {0}, but no cards follow; if this is your program's output, it goes in "Check my output" on the page, or to "cardtable check"`,
		ZH: "张数写的是 {0}，但后面没有牌；如果这是程序的输出，请粘贴到页面的“对比我的输出”，或交给 cardtable check",
	}
	cardBeyondCount = text.Repair{
		Found: i18n.Text{EN: "{0} follows the last card, and may be meant as one more", ZH: "最后一张牌后面的 {0} 可能也是一张牌"},
		Done:  i18n.Text{EN: "not read, as the count agrees without it", ZH: "张数已经对上，所以没有读取"},
	}
)

// maxStrayLines is room for a page's footer. More lines of words end an input.
const maxStrayLines = 3

// A reader trusts a count that agrees with the cards. Without one, whatever
// might have been a card is an error.
type reader struct {
	puzzle.Attempt
	lead  paste.Words
	count paste.Token // of kind End if there is none

	list    input
	places  int // filled by cards and by typos
	first   run
	surplus paste.Span // the first card beyond the count
	// reversed is set by the first card with its rank first. That is one habit,
	// not a typo in each card.
	reversed    bool
	lastTypoEnd int
}

func read(stretch paste.Stretch) puzzle.Attempt {
	r := &reader{Attempt: puzzle.Attempt{Rest: stretch.Tokens}, lead: stretch.Lead}
	r.first = runAt(r.Rest, r.lead.Last())
	if at, ok := r.findCount(); ok {
		r.readCounted(at)
	} else if r.first.length > 0 {
		r.readUncounted()
	}
	if n := len(r.list); (n < 1 || n > cards.DeckSize) && !r.Failed() {
		r.Warn(&countOutOfRange, cmp.Or(r.count.Span, r.first.Span), n, cards.DeckSize)
	}
	r.Input = r.list
	return r.Attempt
}

// findCount returns the place of the count in the lead: its last number, but
// for those in a label such as "Card 1:".
func (r *reader) findCount() (at int, ok bool) {
	inLabel := !r.first.StartsLine
	for at, token := range slices.Backward(r.lead) {
		if token.Kind == paste.Number && (r.isCount(at) || !inLabel) {
			return at, r.isCount(at)
		}
		inLabel = inLabel && !token.StartsLine
	}
	return 0, false
}

// isCount tells a count from a number that numbers something, as in "Case 2",
// "第 2 组" and "2.".
func (r *reader) isCount(at int) bool {
	number, before, after := r.lead[at], r.lead[:at].Last(), r.lead[at+1:]
	if len(after.Lines()) > maxStrayLines || after.HasHeading() && after[0].StartsLine || slices.ContainsFunc(after, isCard) {
		return false
	}
	endsLine := len(after) == 0 || after[0].StartsLine
	switch {
	case len(after) == 0 && r.first.length > 0 && !r.first.StartsLine:
		return !number.AfterWord || !r.Rest.Precedes(number, ":") || r.first.length == int(number.Value) && r.first.length > 1
	case !endsLine:
		return r.isUnit(after[0]) && !r.first.isMention && string(r.Rest.Text(before.Start, before.End)) != "第"
	case number.StartsLine:
		return !r.Rest.Precedes(number, ".):") && (len(after) == 0 || number.Value <= cards.DeckSize && !r.first.isMention)
	}
	return (before.Kind == paste.Word || before.Kind == paste.Seat) && before.Heading != paste.OutputHeading && r.Rest.Follows(number, ":=") && r.first.length > 0
}

func isCard(token paste.Token) bool { return token.Kind == paste.Card && !token.Wordlike }

func (r *reader) isUnit(word paste.Token) bool {
	return slices.ContainsFunc([]string{"张", "張", "枚", "장", "card"}, func(unit string) bool {
		return bytes.EqualFold(r.Rest.Text(word.Start, word.Start+len(unit)), []byte(unit))
	})
}

func (r *reader) readCounted(at int) {
	r.count, r.Closed = r.lead[at], true
	r.Accept(&r.Rest, &r.count, true)
	// The words that may stand for the cards that are missing.
	suspects := linesOfTheirOwn(r.lead[at+1:])
	r.Skip(r.lead[at+1:])
	r.takeRun()
	for !r.GaveUp() {
		gap, rest, next := r.lookAhead()
		short := r.places < int(r.count.Value)
		if short && len(gap) > 0 && !r.first.isMention && r.mayHaveLostALetter(gap) {
			typo := r.Rest.Next()
			r.take(&typo)
			continue
		}
		if short && !r.continuesList(gap, next) || !short && (len(gap) > 0 || next.cards == 0 || next.isMention || next.Wordlike) {
			r.noticeEnd(gap, next, &suspects)
			break
		}
		suspects = append(suspects[:min(len(suspects), text.MaxListed)], linesOfTheirOwn(gap)...)
		r.Skip(gap)
		r.Rest = rest
		r.takeRun()
	}
	r.checkCount(r.lead[:at].Last(), suspects)
	r.Fit = r.countedFit(at == len(r.lead)-1)
}

// mayHaveLostALetter reports whether a gap starts with a lone number or seat
// that would be a card with one letter more.
func (r *reader) mayHaveLostALetter(gap paste.Words) bool {
	token := gap[0]
	isAmongWords := len(gap) > 1 && gap[1].Kind == paste.Word && !gap[1].StartsLine
	return (token.CouldBeRank() || token.Kind == paste.Seat) && !isAmongWords
}

// continuesList reports whether the next run belongs to a list that is short.
func (r *reader) continuesList(gap paste.Words, next run) bool {
	hasNumber := slices.ContainsFunc(gap, func(t paste.Token) bool { return t.Kind == paste.Number && !t.AfterWord })
	isCounted := gap.Last().Kind == paste.Number && !next.StartsLine && !r.first.AfterWord
	return next.length > 0 && !gap.HasHeading() && !hasNumber && !isCounted && (!next.AfterWord || r.first.AfterWord || len(gap) == 0)
}

func (r *reader) noticeEnd(gap paste.Words, next run, suspects *paste.Words) {
	switch short := r.places < int(r.count.Value); {
	case short && len(gap) > 0 && gap[0].Kind == paste.Word && gap[0].Heading == paste.NoHeading && (gap[0].IsCardSized() || r.places == 0):
		*suspects = append(*suspects, gap[0])
	case !short && len(gap) == 0 && next.length > next.cards && strings.Contains(cards.SuitLetters, string(r.Rest.Text(next.Start, next.Start+1))):
		r.Warn(&cardBeyondCount, next.Span, next.Span)
	}
}

// linesOfTheirOwn returns the first token of each line that starts among words.
func linesOfTheirOwn(words paste.Words) paste.Words {
	return slices.DeleteFunc(slices.Clone(words), func(t paste.Token) bool { return !t.StartsLine })
}

// checkCount compares the count with the cards. before is the token before it.
func (r *reader) checkCount(before paste.Token, suspects paste.Words) {
	switch count := int(r.count.Value); {
	case r.Failed():
	case before.Kind == paste.Number && before.StartsLine && int(before.Value) == r.places+1 && r.count.CouldBeRank():
		r.Fail(r.count.Span, r.count.WhyNoCard()) // it is the first card, and the count stands before it
	case r.places == count:
	case r.places+len(suspects) == count:
		for _, suspect := range suspects {
			r.Fail(suspect.Span, suspect.WhyNoCard())
		}
	case r.places == 0:
		r.Fail(r.count.Span, countAlone.With(r.count.Span))
	case r.places < count:
		r.Fail(r.count.Span, countMismatch.With(r.count.Span, r.places))
	default:
		r.Fail(r.surplus, countMismatch.With(r.count.Span, r.places))
	}
}

// countedFit keeps a statement's stray numbers and letters from passing for a
// damaged input. touches says that nothing stands between count and cards.
func (r *reader) countedFit(touches bool) puzzle.Fit {
	agrees, have := r.places == int(r.count.Value), len(r.list)
	switch {
	case r.lead.EndsInHeading() && touches, r.first.length == 0:
		return puzzle.Framed
	case !agrees && (r.places > 2*have+1 || r.first.Wordlike && r.places <= 3):
		return puzzle.Mention
	case have >= 2 && (agrees || !r.first.isMention), have >= 3:
		return puzzle.Framed
	case r.first.isMention && agrees && touches && have > 0:
		return puzzle.Bare
	case r.first.isMention, have == 0 && !(agrees && r.first.End-r.first.Start > 1):
		return puzzle.Mention
	case have == 1 && r.count.Value > 3 && !agrees:
		return puzzle.Bare
	}
	return puzzle.Framed
}

// takeRun takes the cards and typos up to the end of their line or the next word.
func (r *reader) takeRun() {
	for tokens, start := r.Rest, r.places; !r.GaveUp(); {
		token := tokens.Next()
		touches := token.Glued() && r.places > start
		if token.StartsLine && r.places > start || !token.FillsPlace() && !(touches && token.Kind != paste.Word && token.Kind != paste.Hash) {
			return
		}
		r.Rest = tokens
		r.take(&token)
	}
}

func (r *reader) take(token *paste.Token) {
	// One typo may spoil several tokens in a row.
	isSameTypo := token.Glued() && token.Kind != paste.Card && token.Kind != paste.Reversed && r.lastTypoEnd == token.Start
	if r.places == int(r.count.Value) {
		r.surplus = token.Span
	}
	switch {
	case token.Kind == paste.Card:
		r.Accept(&r.Rest, token, true)
		r.list = append(r.list, token.Card)
	case isSameTypo:
		r.places--
	case !r.reversed || token.Kind != paste.Reversed:
		r.Fail(token.Span, token.WhyNoCard())
	}
	if r.places++; token.Kind != paste.Card {
		r.Cover(token.Span)
		r.reversed, r.lastTypoEnd = r.reversed || token.Kind == paste.Reversed, token.End
	}
}
