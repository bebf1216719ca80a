package poker

import (
	"slices"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/scan"
	"cardtable/app/internal/core/text"
)

var (
	countMismatch = i18n.Text{
		EN: "the count says {0}, but {1} {1|card follows|cards follow}",
		ZH: "张数写的是 {0}，实际有 {1} 张牌",
	}
	countAlone = i18n.Text{
		EN: `the count says {0}, but no cards follow; if this is your program's output, it goes in "My output" on the page, or to "cardtable check"`,
		ZH: "张数写的是 {0}，但后面没有牌；如果这是程序的输出，请粘贴到页面的“我的输出”，或交给 cardtable check",
	}
)

// findCount returns the index of the number that stands before the first card,
// but for a few lines of words. A label such as "Case 2" ends the search.
func findCount(text *scan.Text, tokens scan.Tokens, firstCard int) (at int, ok bool) {
	earliest := firstCard - len(tokens[:firstCard].LastLines(maxStrayLines+1))
	at = firstCard - 1
	for at > earliest && isWords(tokens[at]) && !text.EndsInNumber(tokens[at]) {
		at--
	}
	number := tokens.At(at)
	isPlausible := number.Value <= cards.DeckSize || number.AmongWords
	return at, number.Kind == scan.Number && (at == firstCard-1 || isPlausible)
}

// isWords reports whether a token may be skipped in a list whose count agrees without it.
func isWords(t scan.Token) bool {
	isSeatInSentence := t.Kind == scan.Seat && t.AmongWords
	return t.Kind == scan.Prose || t.Kind == scan.Hash || isSeatInSentence
}

// readCounted reads a count and the cards after it.
func (r *reader) readCounted() {
	count := r.tokens[r.start]
	skipped := slices.Clone(r.tokens[r.start+1 : r.next])
	r.Accept(count)
	r.Skip(skipped)
	var surplus scan.Span // the first card beyond the count
	for !r.IsFull() {
		room := int(count.Value) - r.places
		gap, ok := r.nextCard(room)
		if !ok {
			break
		}
		r.Skip(gap)
		if len(skipped) < text.MaxListed {
			skipped = append(skipped, gap...)
		}
		r.next += len(gap)
		if token := r.tokens[r.next]; 0 <= room && room < int(token.Count) {
			surplus = r.placeAt(token, room)
		}
		r.take()
	}
	r.checkCount(skipped, surplus)
	r.Doubtful = r.isCoincidence(len(skipped) > 0)
	isCutWithinCard := count.Touches(r.first) && r.Failed() // the 7 of "7S5HA" is a rank
	isRemark := r.Doubtful && r.first.MayBeWord
	r.Whole = r.places > 0 && !isCutWithinCard && !isRemark
}

// nextCard reports whether the list goes on, and returns the words to skip
// before it does. room is how many cards the count still asks for.
func (r *reader) nextCard(room int) (gap scan.Tokens, ok bool) {
	rest := r.tokens[r.next:]
	next := rest.At(0)
	isSpade := next.Kind == scan.Seat && next.Seat == cards.South
	mayHaveLostALetter := (next.IsRank() || isSpade) && !next.AmongWords
	switch {
	case room == 0 && startsWithCount(rest):
		return nil, false // a second list, pasted right behind the last card
	case r.touchesLast():
		return nil, true
	case room <= 0 && next.StartsLine:
		return nil, next.IsSureCards() && !next.AmongWords // a line too many, for the count's error
	case room <= 0:
		return nil, next.IsCardLike() && !next.MayBeWord
	case mayHaveLostALetter && rest[1:].CardsAhead() < room:
		return nil, true // a "3" or an "S" fills a card's place, as a typo
	}
	gap = rest.FirstLines(maxStrayLines + 1).Leading(isWords)
	next = rest.At(len(gap))
	if gap.Has(scan.Seat) && int(next.Count) >= cards.DeckSize {
		return nil, false // a dealer and a deck
	}
	if len(gap) > 0 && !next.StartsLine {
		// A label may stand before a card only if one stands before the first card too.
		return gap, next.IsCardLike() && r.first.AmongWords
	}
	return gap, next.Count > 0
}

// touchesLast reports whether the next token is in one word with the last card.
func (r *reader) touchesLast() bool {
	next := r.tokens.At(r.next)
	if next.IsProse() || next.Kind == scan.Hash {
		return false
	}
	return r.places > 0 && r.tokens[r.next-1].Touches(next)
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

// startsWithCount reports whether tokens start with a number and just that many cards.
func startsWithCount(tokens scan.Tokens) bool {
	count := int(tokens.At(0).Value)
	return count > 0 && tokens[1:].CardsAhead() == count
}

// checkCount compares the count with the cards that were read.
func (r *reader) checkCount(skipped scan.Tokens, surplus scan.Span) {
	count, above, next := r.tokens[r.start], r.tokens.At(r.start-1), r.tokens.At(r.next)
	// These lines of words may have been meant as the cards that are missing.
	suspects := slices.DeleteFunc(slices.Clone(skipped), func(t scan.Token) bool { return !t.StartsLine })
	if next.Kind == scan.Prose && (next.IsCardSized() || r.places == 0) {
		suspects = append(suspects, next)
	}
	isCountAbove := above.Kind == scan.Number && r.tokens.IsAlone(r.start-1) && int(above.Value) == r.places+1
	switch lacking := int(count.Value) - r.places; {
	case r.Failed(): // a typo has its message already
	case isCountAbove && count.IsRank():
		r.Fail(count.Span, r.text.WhyNoCard(count)) // it is a card without its suit, and the true count stands above
	case lacking == 0:
		r.WarnOfFurtherCard(next)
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

// maxCountOfOneCard is the highest count that, above a single card, still marks an input.
const maxCountOfOneCard = 3

// isCoincidence tells a number that happens to stand above a card or a few letters, as
// numbers often do in a statement or a chat, from the count of an input.
func (r *reader) isCoincidence(hasSkipped bool) bool {
	count, typos := r.tokens[r.start], r.places-len(r.list)
	agrees := r.places == int(count.Value)
	isOnlyWords := !slices.ContainsFunc(r.tokens[r.start:r.next], scan.Token.IsSureCards)
	isSpokenOf := hasSkipped && r.first.AmongWords && r.places == int(r.first.Count)
	isInSentence := count.AmongWords && r.first.AmongWords
	isHeaded := r.tokens[:r.start].EndsInInputHeading()
	switch {
	case len(r.list) == 0:
		// Between two headings it is a sample, however damaged.
		below := r.tokens[r.next:].FirstLines(maxStrayLines).Leading(scan.Token.IsProse)
		isSample := isHeaded && below.Has(scan.InputHeading, scan.OutputHeading)
		looksMistyped := typos > 0 && !r.first.IsOneLetter()
		isAllTypos := looksMistyped && agrees && !hasSkipped
		return !isSample && !isAllTypos
	case isOnlyWords && (!agrees || isSpokenOf):
		return true
	case isHeaded:
		return false
	case len(r.list) == 1 && (isInSentence || count.Value > maxCountOfOneCard):
		return true
	}
	return typos > len(r.list)+1
}
