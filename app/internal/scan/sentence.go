package scan

import (
	"bytes"
	"slices"

	"cardtable/app/internal/cards"
)

// reviewSentence decides, on a line with prose, which of the other tokens may
// be input. It looks at one phrase at a time.
func (s *scanner) reviewSentence() {
	line := s.tokens[s.line.firstToken:]
	wordCount, cardCount := s.countWords(line), line.Count()
	for start := 0; start < len(line); start++ {
		end := start
		for end < len(line) && !line[end].IsProse() {
			end++
		}
		s.reviewPhrase(phrase{line[start:end], line.At(start - 1), line.At(end), wordCount, cardCount})
		start = end
	}
	s.joinProse()
}

// A phrase is the tokens between two pieces of prose, and what stands round them.
type phrase struct {
	tokens                   Tokens
	before, after            Token // prose, or of kind None at an end of the line
	wordsOnLine, cardsOnLine int
}

// reviewPhrase leaves a phrase as it is, marks its cards as mentioned, or turns it into prose.
func (s *scanner) reviewPhrase(p phrase) {
	switch first := p.tokens.At(0); {
	case first.Kind == Hash && first.StartsLine:
		p.tokens = p.tokens[1:] // it may close an input, or start a heading
	case first.Kind == Number && at(s.text, first.End) == ':':
		p.tokens[0].Kind = Prose // the end of a label such as "card 1:"
		p.before, p.tokens = p.tokens[0], p.tokens[1:]
	}
	if len(p.tokens) == 0 || s.mayBeInput(p) {
		return
	}
	mentionsCards := p.tokens.Has(Cards)
	for i, t := range p.tokens {
		if mentionsCards && t.Count > 0 {
			p.tokens[i].Mentioned = true
		} else {
			p.tokens[i].Kind, p.tokens[i].Count = Prose, 0
		}
	}
}

// mayBeInput reports whether a phrase is cards, a count or a dealer, and not just words.
func (s *scanner) mayBeInput(p phrase) bool {
	number, count := p.numberBeforeCards(), p.tokens.Count()
	if number.Kind == Number && int(number.Value) == count {
		// A count that agrees vouches for cards anywhere, and for typos after a label.
		return p.tokens.Has(Cards) || s.isLabelled(p) && !s.line.isCode
	}
	if s.line.isCode {
		return false
	}
	hasWrongCount := number.Kind == Number && count > 1 && p.tokens.Has(Cards)
	if hasWrongCount || s.isCards(p) {
		return true
	}
	return s.isCount(p) || s.isDealer(p)
}

// isLabelled reports whether a heading, a colon or an equals sign introduces a phrase.
func (s *scanner) isLabelled(p phrase) bool {
	switch {
	case p.before.Kind == None:
		return false
	case p.before.Kind == InputHeading && p.after.Kind == OutputHeading:
		return true
	}
	return proseKind(lastWord(s.letters(p.before.Span))) != Prose || s.hasLabelMark(p.before, p.tokens[0])
}

func lastWord(prose []byte) []byte {
	start := len(prose)
	for start > 0 && !isGap(prose[start-1]) {
		start--
	}
	return prose[start:]
}

func (s *scanner) hasLabelMark(label, value Token) bool {
	return bytes.ContainsAny(s.text[label.End:value.Start], ":=")
}

// numberBeforeCards returns the token before the phrase's first card, which may be its count.
func (p phrase) numberBeforeCards() Token {
	return p.tokens.At(slices.IndexFunc(p.tokens, Token.IsCardLike) - 1)
}

// isCards reports whether a phrase has too many cards for a sentence, or a label
// before them and no sentence after, or is cut off a long line of cards by a stray word.
func (s *scanner) isCards(p phrase) bool {
	hasCards, isLongLine := p.tokens.Has(Cards), p.cardsOnLine >= cards.HandSize
	touchesProse := p.before.Touches(p.tokens[0]) || p.tokens.Last().Touches(p.after)
	switch {
	case !hasCards:
		return isLongLine && p.tokens.Has(Hash)
	case isLongLine && touchesProse, s.isLabelled(p) && p.after.Kind != Prose:
		return true
	}
	return p.tokens.Count() > maxCardsInWord
}

var cardUnits = []string{"CARD", "张", "張", "枚", "장"}

// isCount reports whether a phrase is the number in "4 cards" or "count: 4", but
// not that in "Case 2" or "第 2 张".
func (s *scanner) isCount(p phrase) bool {
	last := len(p.tokens) - 1
	number := p.tokens[last]
	switch {
	case number.Kind != Number || p.tokens.Count() > 0:
		return false
	case p.after.Kind != None:
		hasUnit := s.startsWithOneOf(p.after, cardUnits)
		return last == 0 && hasUnit && !bytes.HasSuffix(s.letters(p.before.Span), []byte("第"))
	case last > 0:
		return p.tokens[last-1].Kind == Seat && s.hasLabelMark(p.tokens[last-1], number) // "n = 4"
	}
	if p.before.Kind == None || p.before.Kind == OutputHeading {
		return false
	}
	isTime := isDigit(s.text[p.before.End-1]) // as in "10:32"
	return !isTime && s.hasLabelMark(p.before, number)
}

// maxDealerWords is the most words beside a dealer, as in "the dealer is North".
const maxDealerWords = 3

// isDealer reports whether a phrase is the seat in "Dealer: N", "Dealer is
// North" or "north player", but not that in a sentence about a seat.
func (s *scanner) isDealer(p phrase) bool {
	seat := p.tokens.Last()
	switch {
	case seat.Kind != Seat || p.tokens.Has(Cards):
		return false
	case p.after.Kind == None:
		return p.wordsOnLine <= maxDealerWords || p.before.Kind != None && s.hasLabelMark(p.before, p.tokens[0])
	}
	return seat.StartsLine && p.wordsOnLine == 1 && s.startsWithOneOf(p.after, seatNouns)
}

var seatNouns = []string{"PLAYER", "DEAL", "SEAT", "发牌", "玩家", "坐庄"}

func (s *scanner) startsWithOneOf(prose Token, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return startsWith(s.letters(prose.Span), word) })
}

// countWords returns the number of words in the prose of a line.
func (s *scanner) countWords(line Tokens) (count int) {
	for _, t := range line {
		for i := t.Start; t.IsProse() && i < t.End; count++ {
			i = skipGap(s.text, wordEnd(s.text[:t.End], i))
		}
	}
	return count
}

// reviewNumbers turns the numbers on a line without cards into prose, unless the
// line is one such as "4" or "n = 4". That leaves out dates, and the "2." of a list.
func (s *scanner) reviewNumbers() {
	line := s.tokens[s.line.firstToken:]
	numbers := 0
	for _, t := range line {
		if t.Kind == Number {
			numbers++
		}
	}
	for i, t := range line {
		if t.Kind == Number && (numbers > 1 || slices.Contains([]byte(".):"), at(s.text, t.End))) {
			line[i].Kind = Prose
		}
	}
	s.joinProse()
}

// joinProse makes one token of neighbouring prose on the current line.
func (s *scanner) joinProse() {
	line := s.tokens[s.line.firstToken:]
	joined := line[:0]
	for _, t := range line {
		if !t.IsProse() || !joined.Last().IsProse() {
			joined = append(joined, t)
			continue
		}
		last := &joined[len(joined)-1]
		last.End = t.End
		if t.IsHeading() {
			last.Kind = t.Kind
		}
	}
	s.tokens = s.tokens[:s.line.firstToken+len(joined)]
}
