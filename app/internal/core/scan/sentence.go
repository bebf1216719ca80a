package scan

import (
	"slices"

	"cardtable/app/internal/core/cards"
)

// A phrase is the tokens between two pieces of prose on a line.
type phrase struct {
	tokens        Tokens
	before, after Token  // prose, or of kind None at an end of the line
	earlier       Tokens // all that precedes the phrase in the text
}

// reviewSentence decides, on a line with prose, which of the other tokens may
// be input. It looks at one phrase at a time.
func (s *scanner) reviewSentence() {
	line := s.tokens[s.line.firstToken:]
	s.line.isLong = line.Count() >= cards.HandSize
	for start := 0; start < len(line); start++ {
		end := start
		for end < len(line) && !line[end].IsProse() {
			end++
		}
		hadCards := line[start:end].Has(Cards)
		s.reviewPhrase(phrase{line[start:end], line.At(start - 1), line.At(end), s.tokens[:s.line.firstToken+start]})
		if hadCards && line[start:end].Count() == 0 && line.At(start-2).Kind == Number {
			line[start-2].Kind = Prose // the 2 of "有 2 张 DQ" does not count the lines below
		}
		start = end
	}
}

// reviewPhrase turns a phrase into prose, unless it may be input.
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
	mayBeNeeded := s.mayBeNeeded(p)
	for i, t := range p.tokens {
		if mayBeNeeded && t.Count > 0 {
			p.tokens[i].MayBeWord = true
		} else {
			p.tokens[i].Kind, p.tokens[i].Count, p.tokens[i].MayBeWord = Prose, 0, false
		}
	}
}

// mayBeNeeded reports whether a count or a deck may yet need the few cards of a
// phrase: they start their line, or their count stands before the words.
func (s *scanner) mayBeNeeded(p phrase) bool {
	if !p.tokens.Has(Cards) {
		return false
	}
	var last Token // the nearest that is not prose
	for _, t := range p.earlier.LastLines(3) {
		if !t.IsProse() {
			last = t
		}
	}
	if p.tokens[0].StartsLine {
		return last.Kind != Seat // between a dealer and the deck it is a remark
	}
	count := p.tokens.Count() // a statement says "1 张红桃 3", so one card will not do
	return count > 1 && last.Kind == Number && int(last.Value) == count
}

// mayBeInput reports whether a phrase is cards, a count or a dealer, and not just words.
func (s *scanner) mayBeInput(p phrase) bool {
	hasCards, count := p.tokens.Has(Cards), p.tokens.Count()
	number := p.tokens.At(slices.IndexFunc(p.tokens, Token.IsCardLike) - 1)
	switch {
	case number.Kind == Number && int(number.Value) == count:
		// A count that agrees vouches for cards anywhere, and for typos after a label.
		return hasCards || s.isLabelled(p) && !s.line.isCode
	case s.line.isCode:
		return false
	case hasCards:
		return number.Kind == Number && count > 1 || s.isCards(p)
	}
	endsJoinedDeal := s.line.isLong && p.tokens.Has(Hash)
	return endsJoinedDeal || s.isCount(p) || s.isDealer(p)
}

// isCards reports whether a phrase's cards are input though no count vouches for them:
// too many for a sentence, alone behind a label, or cut off a long line by a stray word.
func (s *scanner) isCards(p phrase) bool {
	touchesProse := p.before.Touches(p.tokens[0]) || p.tokens.Last().Touches(p.after)
	isCutOff := s.line.isLong && touchesProse
	isLabelled := s.isLabelled(p) && p.after.Kind != Prose
	return p.tokens.Count() > maxCardsInWord || isLabelled || isCutOff
}

// These match the words that lead to a token on its line.
var (
	label      = suffix(`[:=]` + gap + `*|(?:` + inputWords + `|` + outputWords + `)` + letter + `*` + gap + `*`)
	countLabel = suffix(`\D[:=]` + gap + `*`) // but not the hour of "10:32"
	// countName leads to a count whatever follows that, as in "n = 4 的时候".
	countName = suffix(`(?:\bN|\bCOUNT|张数|牌数) *(?:[:=]|是|为)? *`)
	ordinal   = suffix(`第 *`)
)

// leadIn returns the end of the line's text before a token.
func (s *scanner) leadIn(t Token) []byte { return tail(s.text[s.line.Start:t.Start]) }

// isLabelled reports whether a heading, a colon or an equals sign introduces a phrase.
func (s *scanner) isLabelled(p phrase) bool {
	isBetweenHeadings := p.before.Kind == InputHeading && p.after.Kind == OutputHeading
	return isBetweenHeadings || p.before.Kind != None && label.matches(s.leadIn(p.tokens[0]))
}

var (
	cardUnit   = prefix(`CARD|[张張枚장]`)
	remarkMark = prefix(startOfRemark)
)

// isCount reports whether a phrase is the number in "4 cards", "size: 4" or
// "n = 4", but not that in "Case 2" or "第 2 张".
func (s *scanner) isCount(p phrase) bool {
	number := p.tokens.Last()
	switch {
	case number.Kind != Number || p.tokens.Count() > 0:
		return false
	case countName.matches(s.leadIn(number)):
		return true
	case number.StartsLine && (oneWord.matches(s.letters(p.after.Span)) || remarkMark.matches(s.text[number.End:])):
		return number.Value <= cards.DeckSize // the unit or the remark may be in any language
	case p.after.Kind != None:
		return len(p.tokens) == 1 && cardUnit.matches(s.letters(p.after.Span)) && !ordinal.matches(s.leadIn(number))
	}
	return p.before.Kind != OutputHeading && countLabel.matches(s.leadIn(number))
}

var (
	oneWord  = whole(letter + `+`)
	fewWords = whole(letter + `+(?:` + gap + `+` + letter + `+){0,2}`)
)

// isDealer reports whether a phrase is a seat that ends its line after a label
// or a few words, as in "Dealer is North", or starts it before one word, as in
// "North deals". In a longer sentence a seat is only spoken of.
func (s *scanner) isDealer(p phrase) bool {
	seat := p.tokens.Last()
	switch {
	case seat.Kind != Seat:
		return false
	case p.after.Kind == None:
		return s.isLabelled(p) || fewWords.matches(s.letters(p.before.Span))
	}
	return seat.StartsLine && oneWord.matches(s.letters(p.after.Span))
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
}

// joinProse makes one token of neighbouring prose on the current line.
func (s *scanner) joinProse() {
	line := s.tokens[s.line.firstToken:]
	joined := line[:0]
	for _, t := range line {
		if t.IsProse() && joined.Last().IsProse() {
			joined[len(joined)-1].extend(t)
		} else {
			joined = append(joined, t)
		}
	}
	s.tokens = s.tokens[:s.line.firstToken+len(joined)]
}
