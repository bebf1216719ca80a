package paste

import (
	"math"

	"cardtable/app/internal/cards"
)

// A Kind sorts tokens.
type Kind uint8

// The kinds of token.
const (
	End      Kind = iota // the end of the sample
	Card                 // a card
	Seat                 // N, E, S or W, or a seat's name
	Number               // digits
	Hash                 // #
	Reversed             // a card with its rank first
	LoneSuit             // a suit with no rank
	LoneRank             // T, J, Q, K or A with no suit
	Garbled              // anything else on a line of input
	Text                 // prose
	Mention              // a sentence that names a card

	// Only the search for the sample sees these. To a puzzle they are Text.
	inputHeading
	sampleHeading
	outputHeading
	printedAnswer
)

// Damaged reports whether tokens of this kind were probably meant as cards.
func (k Kind) Damaged() bool { return k >= Reversed && k <= Garbled }

// A Token is one unit of input.
type Token struct {
	Span
	Value      int        // of a Number, at most [math.MaxInt32]
	Card       cards.Card // of a Card or Reversed token
	Seat       cards.Seat // of a Seat
	Kind       Kind
	StartsLine bool

	quirks   quirks
	gapStart int // the end of the token before
}

// Glued reports whether the token touches the one before it.
func (t *Token) Glued() bool { return t.gapStart == t.Start && !t.StartsLine }

// Tokens reads a source's sample. A copy reads on by itself, which is how a
// puzzle looks ahead.
type Tokens struct {
	source *Source
	text   []byte
	offset int
	// reversedUntil ends a word in which every card has its rank first. Read
	// from its second letter, such a word would pass for other cards.
	reversedUntil int
}

// Tokens returns a reader at the start of the sample.
func (s *Source) Tokens() Tokens {
	return Tokens{source: s, text: s.folded[:s.sample.End], offset: s.sample.Start}
}

// Next returns the next token, and End for ever after the last.
func (t *Tokens) Next() Token {
	token := t.scan()
	if token.Kind > Mention {
		token.Kind = Text
	}
	return token
}

// EndsLine reports whether no token follows on the line of the last one read.
func (t *Tokens) EndsLine() bool {
	i := t.offset
	for at(t.text, i) != '\n' && classes[t.text[i]] == classGap {
		i++
	}
	return at(t.text, i) == '\n'
}

// Unsplit takes back the token just read if it is a spade in two pieces, and
// reads its S as a seat. Only the puzzle knows where a dealer is due.
func (t *Tokens) Unsplit(token *Token) {
	if token.Kind == Card && token.quirks&quirkSplit != 0 && isSeat(t.text[token.Start]) {
		t.offset = token.Start + 1
		token.Kind, token.Seat, token.End = Seat, cards.South, t.offset
		token.quirks &= quirkLowerCase
	}
}

func (t *Tokens) scan() Token {
	token := Token{gapStart: t.offset, StartsLine: t.offset == t.source.sample.Start}
	i := t.offset
	for ; i < len(t.text) && classes[t.text[i]] == classGap; i++ {
		token.StartsLine = token.StartsLine || t.text[i] == '\n'
	}
	token.Span = Span{Start: i, End: i}
	if i < len(t.text) {
		t.source.Reach(i)
		switch b := t.text[i]; classes[b] {
		case classMask:
			token.Kind, token.End = Text+Kind(b-markText), runEnd(t.text, i)
		case classHash:
			token.Kind, token.End = Hash, runEnd(t.text, i)
		default:
			if i < t.reversedUntil || !t.scanCard(&token) {
				t.scanOther(&token)
			}
		}
	}
	t.offset = token.End
	return token
}

// scanCard reads a suit and a rank, even with white space between them.
func (t *Tokens) scanCard(token *Token) bool {
	text, start := t.text, token.Start
	if !isSuit(text[start]) {
		return false
	}
	rankAt := skipGap(text, start+1)
	rank, end := at(text, rankAt), rankAt+1
	var found quirks
	if rank == '1' {
		if end = skipGap(text, end) + 1; at(text, end-1) != '0' {
			return false
		}
		rank, found = 'T', quirkTen
	}
	card, ok := cards.Parse(plainLetters[text[start]], plainLetters[rank])
	if !ok {
		return false
	}
	if rankAt > start+1 {
		// The digits after a lone suit may be a number, such as the answer.
		if isDigit(text[rankAt]) && isDigit(at(text, end)) {
			return false
		}
		found |= quirkSplit
	}
	if isLower(text[start]) || isLower(rank) {
		found |= quirkLowerCase
	}
	if isSuitMark(text[start]) {
		found |= quirkSymbol
	}
	token.Kind, token.Card, token.End, token.quirks = Card, card, end, found
	return true
}

// scanOther reads up to the next card or the end of the word.
func (t *Tokens) scanOther(token *Token) {
	text, start := t.text, token.Start
	if seat, width := seatName(text[start:]); width > 0 {
		token.Kind, token.Seat, token.End, token.quirks = Seat, seat, start+width, quirkSpeltOut
		return
	}
	if !token.Glued() {
		t.reversedUntil = reversedWordEnd(text, start)
	}
	end := start + 1
	switch {
	case start < t.reversedUntil:
		end = start + reversedWidth(text[start:])
	case !token.Glued() && isShortName(text[start:]):
		end = wordEnd(text, start)
	case isSuit(text[start]) && at(text, end) == '#':
		end++ // Shift and 3
	default:
		for classes[at(text, end)] == classes[text[start]] && !t.startsCard(end) {
			end++
		}
	}
	token.End = end
	token.describe(text[start:end])
	if token.Kind == Number && at(text, start-1) == '-' && at(text, start-2) == '\n' {
		token.Kind, token.Start = Garbled, start-1
	}
}

// isShortName keeps a misspelt "Est" from being read as a seat and a spade.
func isShortName(text []byte) bool {
	return !isLower(text[0]) && isLetter(text[0]) && isLower(at(text, 1)) && isLower(at(text, 2)) && classes[at(text, 3)] == classGap
}

// startsCard reports whether a card starts at i, counting one that the end of
// a line cuts in two.
func (t *Tokens) startsCard(i int) bool {
	return t.scanCard(&Token{Span: Span{Start: i}})
}

// describe sets the kind of a token that is no card.
func (t *Token) describe(text []byte) {
	first := plainLetters[text[0]]
	switch {
	case skipDigits(text, 0) == len(text):
		t.Kind = Number
		for _, digit := range text {
			t.Value = int(min(int64(t.Value)*10+int64(digit-'0'), math.MaxInt32))
		}
	case reversedWidth(text) == len(text):
		if first == '1' {
			first = 'T'
		}
		t.Kind = Reversed
		t.Card, _ = cards.Parse(plainLetters[text[len(text)-1]], first)
	case len(text) > 1:
		t.Kind = Garbled
	case isSeat(first) && !isSuitMark(text[0]):
		t.Kind = Seat
		t.Seat, _ = cards.ParseSeat(first)
		if isLower(text[0]) {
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

// reversedWidth returns the length of the rank and suit that start text, or 0.
func reversedWidth(text []byte) int {
	if width := rankWidth(text); width > 0 && isSuit(at(text, width)) {
		return width + 1
	}
	return 0
}

// reversedWordEnd returns the end of the word at i if it is all reversed
// cards, and 0 otherwise.
func reversedWordEnd(text []byte, i int) int {
	for classes[at(text, i)] == classLetter {
		width := reversedWidth(text[i:])
		if width == 0 {
			return 0
		}
		i += width
	}
	return i
}
