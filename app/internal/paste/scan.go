package paste

import (
	"bytes"
	"math"
	"strings"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/text"
)

// scanWord reads the first token of a word.
func (t *Tokens) scanWord(token *Token) {
	folded, start := t.source.Folded(), token.Start
	end := wordAt(folded, start)
	word := folded[start:end]
	token.End, t.wordEnd, t.shape = end, end, shapeOf(word)
	afterWord := t.previous == Word && !token.StartsLine
	switch rank := skipSpaces(folded, end); {
	case word[0] == '#':
		scanHash(folded, token)
	case classes[word[0]] == classHan && text.NearlySuit(word) && rank+rankWidth(folded[rank:]) == wordEnd(folded, rank) && rank < len(folded):
		token.Kind, token.End = Garbled, wordEnd(folded, rank)
	case t.shape.isProse || afterWord && t.shape.cards < 4 && isJoined(folded, start) || isLanguage(folded, token.Span):
		token.Kind, token.Heading = Word, headingOf(word)
	case t.shape.reversed || !t.scanCard(token):
		t.scanOther(token)
		// Among words, what is only nearly a card is a word too.
		if token.FillsPlace() && t.shape.cards == 0 && (afterWord || proseFollows(folded, end)) {
			token.Kind, token.End = Word, end
		}
	}
}

// scanHash takes "#3" and "### Title" for words.
func scanHash(folded []byte, token *Token) {
	if end := skipDigits(folded, token.End); end > token.End && classes[at(folded, end)] != classLetter {
		token.Kind, token.End = Word, end
	} else if token.End-token.Start > 1 && !endsLine(folded, token.End) {
		token.Kind = Word
	} else {
		token.Kind = Hash
	}
}

// isJoined spots the SA of "BY-SA", and the h3 of an address.
func isJoined(folded []byte, start int) bool {
	return strings.IndexByte("-_/.", at(folded, start-1)) >= 0 && classes[at(folded, start-2)] != classGap
}

// isLanguage spots the c of "```c" and of "C++", which would pass for half a card.
func isLanguage(folded []byte, word Span) bool {
	isFenced := isLower(folded[word.Start]) && !isSeat(folded[word.Start]) && bytes.HasSuffix(folded[:word.Start], []byte("```"))
	return word.End == word.Start+1 && (isFenced || bytes.HasPrefix(folded[word.End:], []byte("++")))
}

func proseFollows(folded []byte, i int) bool {
	next := skipGap(folded, i)
	return !endsLine(folded, i) && folded[next] != '#' && shapeOf(folded[next:wordAt(folded, next)]).isProse
}

// scanCard reads a suit and a rank, even with a gap between them.
func (t *Tokens) scanCard(token *Token) bool {
	folded, start := t.source.Folded(), token.Start
	if !isSuit(folded[start]) {
		return false
	}
	rankAt, numbering := start+1, t.numbering
	if classes[at(folded, rankAt)] == classGap {
		ahead, next := *t, Token{}
		ahead.offset = rankAt
		ahead.skipToWord(&next)
		rankAt, numbering = next.Start, ahead.numbering
	}
	rank, end := at(folded, rankAt), rankAt+1
	var found quirks
	if rank == '1' {
		if end = skipGap(folded, end) + 1; at(folded, end-1) != '0' {
			return false
		}
		rank, found = 'T', quirkTen
	}
	card, ok := cards.Parse(plainLetters[folded[start]], plainLetters[rank])
	if !ok || rankAt > start+1 && !t.maySplit(token, rankAt, end) {
		return false
	}
	if rankAt > start+1 {
		found, t.numbering = found|quirkSplit, numbering
	}
	if end > t.wordEnd {
		t.wordEnd, t.shape = wordEnd(folded, end-1), wordShape{}
	}
	found |= quirksOf(folded[start], rank)
	token.Kind, token.Card, token.End, token.quirks, token.Wordlike = Card, card, end, found, t.shape.isWordlike
	return true
}

// maySplit reports whether a rank belongs to the suit before it, across a gap.
func (t *Tokens) maySplit(suit *Token, rankAt, rankEnd int) bool {
	folded := t.source.Folded()
	if folded[suit.Start+1] == '[' || shapeOf(folded[rankAt:wordEnd(folded, rankAt)]).isProse {
		return false
	}
	if !isDigit(folded[rankAt]) {
		return true
	}
	// The digits may be a number of their own: an answer, or the count of the cards below.
	mayBeCount := endsLine(folded, suit.Start+1) && !t.afterSplit && cardWidth(folded[skipGap(folded, rankEnd):]) > 0
	return !isDigit(at(folded, rankEnd)) && (!mayBeCount || classes[at(folded, rankEnd)] != classGap)
}

// scanOther reads up to the next card or the end of the word.
func (t *Tokens) scanOther(token *Token) {
	folded, start := t.source.Folded(), token.Start
	if seat, width := seatName(folded[start:]); width > 0 {
		token.Kind, token.Seat, token.End, token.quirks = Seat, seat, start+width, quirkSpeltOut
		return
	}
	end := start + 1
	switch {
	case t.shape.reversed:
		end = start + reversedWidth(folded[start:])
	case isSuit(folded[start]) && at(folded, end) == '#':
		end++ // Shift and 3
	default:
		for end < t.wordEnd && !t.startsCard(end) {
			end++
		}
	}
	token.End = end
	token.describe(folded[start:end])
	if token.Kind == Number && at(folded, start-1) == '-' && at(folded, start-2) == '\n' {
		token.Kind, token.Start = Garbled, start-1
	}
}

// startsCard reports whether a card starts at i, counting one that the end of
// a line cuts in two.
func (t *Tokens) startsCard(i int) bool {
	if !isSuit(t.source.Folded()[i]) {
		return false
	}
	ahead := *t
	return ahead.scanCard(&Token{Span: Span{Start: i}})
}

// describe sets the kind of a token that is no card.
func (t *Token) describe(letters []byte) {
	first := plainLetters[letters[0]]
	switch {
	case skipDigits(letters, 0) == len(letters):
		t.Kind = Number
		for _, digit := range letters {
			t.Value = int32(min(int64(t.Value)*10+int64(digit-'0'), math.MaxInt32))
		}
	case reversedWidth(letters) == len(letters):
		if first == '1' {
			first = 'T'
		}
		t.Kind = Reversed
		t.Card, _ = cards.Parse(plainLetters[letters[len(letters)-1]], first)
	case len(letters) > 1:
		t.Kind = Garbled
	case isSeat(first) && !isSuitMark(letters[0]):
		t.Kind = Seat
		t.Seat, _ = cards.ParseSeat(first)
		if isLower(letters[0]) {
			t.quirks = quirkLowerCase
		}
	case isSuit(first):
		t.Kind = LoneSuit
	case isRank(first):
		t.Kind = LoneRank
	default:
		t.Kind = Garbled
	}
}
