package scan

import (
	"bytes"
	"strconv"
)

// addWord adds the tokens of one word.
func (s *scanner) addWord(word Span) {
	letters, shape := s.letters(word), s.shapeOf(word)
	if s.line.hasProse && s.isPartOfSentence(word, shape) {
		shape = proseWord
	}
	switch shape {
	case proseWord:
		s.add(Token{Span: word, Kind: proseKind(letters)})
	case hashWord:
		s.add(Token{Span: word, Kind: Hash})
	case typoWord:
		s.add(Token{Span: word, Kind: Typo, Count: 1})
	case cardsWord, doubtfulWord:
		count, _ := cardsIn(letters)
		s.add(Token{Span: word, Kind: Cards, Count: int32(count), MayBeWord: shape == doubtfulWord})
	case mixedWord:
		s.addPieces(word)
	}
}

// nBeforeCount is the statement's n, which is not North.
var nBeforeCount = prefix(`N *(?:=|是|为) *\d`)

// isPartOfSentence reports whether a word on a line with prose is prose too,
// though on a line of its own it would be a card or a typo.
func (s *scanner) isPartOfSentence(word Span, shape shape) bool {
	letters, last := s.letters(word), s.tokens.Last()
	count, _ := cardsIn(letters)
	isAttached := last.IsProse() && last.End == word.Start-1 && bytes.ContainsAny(s.text[last.End:word.Start], "-_/.")
	if isAttached && count <= maxCardsInWord {
		return true // as the SA of "BY-SA", or the h3 of an address
	}
	_, isSeat := parseSeat(letters)
	if isSeat && nBeforeCount.matches(s.text[word.Start:]) {
		return true
	}
	isShortWord := shape == mixedWord && count == 0 && !isSeat
	return (isShortWord || shape == doubtfulWord) && skip(letters, 0, isSmall) == len(letters)
}

// addPieces cuts a word into cards, seats, a number and typos.
func (s *scanner) addPieces(word Span) {
	start := word.Start + s.completeCard(word)
	// Read from its second letter, a word such as "ASTD" would pass for other cards.
	isReversed := start == word.Start && len(s.letters(word)) > 1 && reversed.matches(s.letters(word))
	for start < word.End && s.goesOn(start) {
		rest := s.text[start:word.End]
		length := pieceLength(rest)
		if isReversed {
			length = rankLength(rest) + 1
		}
		s.add(s.piece(Span{Start: start, End: start + length}))
		start += length
	}
}

// pieceLength returns the length of the card that the rest of a word starts
// with. Anything else reaches to the next card, or to half a card at the word's end.
func pieceLength(rest []byte) int {
	if length := cardLength(rest); length > 0 {
		return length
	}
	length := 1
	if len(rest) >= len("EAST") {
		length = max(1, len(seatName.find(rest))) // the ST of EAST is no card
	}
	for length < len(rest) && cardLength(rest[length:]) == 0 && !isHalfCard(rest[length:]) {
		length++
	}
	return length
}

var seatName = prefix(seat)

// isHalfCard reports whether letters are a suit, or a suit and the first digit of 10.
func isHalfCard(letters []byte) bool {
	return isSuit(letters[0]) && (len(letters) == 1 || string(letters[1:]) == "1")
}

// piece returns the token of one piece of a word.
func (s *scanner) piece(span Span) Token {
	letters := s.letters(span)
	seat, isSeat := parseSeat(letters)
	isNegative := at(s.text, span.Start-1) == '-' && at(s.text, span.Start-2) == '\n'
	switch {
	case cardLength(letters) == len(letters):
		return Token{Span: span, Kind: Cards, Count: 1}
	case isSeat:
		return Token{Span: span, Kind: Seat, Seat: seat}
	case isNumber(letters) && isNegative:
		span.Start--
	case isNumber(letters):
		return Token{Span: span, Kind: Number, Value: valueOf(letters)}
	}
	return Token{Span: span, Kind: Typo, Count: 1}
}

// valueOf returns the value of digits, or the largest int32 if that is less.
func valueOf(digits []byte) int32 {
	value, _ := strconv.ParseInt(string(digits), 10, 32) // out of range, it returns the limit
	return int32(value)
}

// completeCard gives the last token the rank that a word starts with, if that
// token is a suit without one, as in "D Q" or where a line is cut within a card.
// It returns how many of the word's letters it took.
func (s *scanner) completeCard(word Span) int {
	half, before := s.tokens.Last(), s.tokens.At(len(s.tokens)-2)
	endsTypo := before.Kind == Typo && before.Touches(half) // as in "CC 4.0"
	mayBeSuit := half.Kind == Typo || half.Kind == Seat     // an S alone is taken for South
	if !mayBeSuit || endsTypo || !isHalfCard(s.letters(half.Span)) {
		return 0
	}
	letters := s.letters(word)
	length := rankLength(letters)
	if !half.IsOneLetter() { // the suit has the 1 of a 10 already
		if letters[0] != '0' {
			return 0
		}
		length = 1
	}
	isLongerNumber := isDigit(letters[0]) && isDigit(at(letters, length))
	if length == 0 || isLongerNumber {
		return 0
	}
	if !s.line.isBegun && !s.mayJoinLines(word) {
		return 0
	}
	last := &s.tokens[len(s.tokens)-1]
	last.Kind, last.Count, last.End, last.isSplit = Cards, 1, word.Start+length, true
	s.line.isBegun, s.line.hasCards = true, true
	return length
}

// mayJoinLines reports whether the first word of a line may hold the rank of
// the suit that ends the line above.
func (s *scanner) mayJoinLines(word Span) bool {
	half, before := s.tokens.Last(), s.tokens.At(len(s.tokens)-2)
	count, _ := cardsIn(s.letters(word))
	switch {
	case (s.line.hasProse || half.AmongWords) && !before.Touches(half):
		return false
	case half.StartsLine && half.Kind == Seat && count > maxCardsInWord:
		return false // the dealer South, above a card that has lost its suit
	case isNumber(s.letters(word)) && s.isCardNext(word.End):
		// A stray letter above a count, as in "c", "4", "DQ", makes no card with it.
		return half.StartsLine && (before.Kind == Cards || before.Kind == Number)
	}
	return true
}
