package scan

import "math"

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
	case noSuchCard:
		s.add(Token{Span: word, Kind: Typo, Count: 1})
	case cardsWord, doubtfulWord:
		s.add(Token{Span: word, Kind: Cards, Count: int32(cardsIn(letters).count), MayBeWord: shape == doubtfulWord})
	case mixedWord:
		s.addPieces(word)
	}
}

// isPartOfSentence reports whether a word on a line with prose is prose too,
// though on a line of its own it would be a card or a typo.
func (s *scanner) isPartOfSentence(word Span, shape shape) bool {
	letters, last := s.letters(word), s.tokens.Last()
	found := cardsIn(letters)
	if last.IsProse() && last.End == word.Start-1 && found.count <= maxCardsInWord {
		switch s.text[last.End] {
		case '-', '_', '/', '.':
			return true // as the SA of "BY-SA", or the h3 of an address
		}
	}
	_, seatLength := seatAt(letters)
	isShortWord := shape == mixedWord && found.count == 0 && seatLength < len(letters)
	return (isShortWord || shape == doubtfulWord) && skip(letters, 0, isSmall) == len(letters)
}

// addPieces cuts a word into cards, seats, a number and typos.
func (s *scanner) addPieces(word Span) {
	start := s.joinRank(word)
	// Read from its second letter, a word such as "ASTD" would pass for other cards.
	reversed := start == word.Start && isReversed(s.letters(word))
	for start < word.End && s.goesOn(start) {
		rest := s.text[start:word.End]
		piece, length := Token{Kind: Typo, Count: 1}, reversedLength(rest)
		if !reversed {
			piece, length = pieceAt(rest)
		}
		piece.Span = Span{Start: start, End: start + length}
		if piece.Kind == Number && s.isNegative(start) {
			piece = Token{Span: Span{Start: start - 1, End: piece.End}, Kind: Typo, Count: 1}
		}
		s.add(piece)
		start = piece.End
	}
}

// isNegative reports whether a line starts with a minus sign, just before an offset.
func (s *scanner) isNegative(start int) bool {
	return at(s.text, start-1) == '-' && at(s.text, start-2) == '\n'
}

// pieceAt returns the first token of the rest of a word, without its span, and its length.
func pieceAt(rest []byte) (_ Token, length int) {
	if length := cardLength(rest); length > 0 {
		return Token{Kind: Cards, Count: 1}, length
	}
	seat, seatLength := seatAt(rest)
	// What is no card reaches to the next card, or to half a card at the word's end.
	length = max(1, seatLength)
	for length < len(rest) && cardLength(rest[length:]) == 0 && !isHalfCard(rest[length:]) {
		length++
	}
	switch length {
	case seatLength:
		return Token{Kind: Seat, Seat: seat}, length
	case skip(rest[:length], 0, isDigit):
		return Token{Kind: Number, Value: valueOf(rest[:length])}, length
	}
	return Token{Kind: Typo, Count: 1}, length
}

func valueOf(digits []byte) int32 {
	var value int64
	for _, digit := range digits {
		value = min(value*10+int64(digit-'0'), math.MaxInt32)
	}
	return int32(value)
}
