package scan

// joinRank gives the last token the rank that a word starts with, if that token
// is a suit without one, as in "D Q" or where a line is cut within a card. It
// returns where the rest of the word starts.
func (s *scanner) joinRank(word Span) int {
	if len(s.tokens) == 0 {
		return word.Start
	}
	last := &s.tokens[len(s.tokens)-1]
	if last.Kind == Typo && s.isMisspeltSuit(last.Span) {
		last.End = word.Start + rankLength(s.letters(word)) // the two make one typo
		return last.End
	}
	length := s.lackingRankLength(word)
	if length == 0 || !s.line.isBegun && !s.mayJoinLines(word) {
		return word.Start
	}
	last.Kind, last.Count, last.isSplit = Cards, 1, true
	last.End = word.Start + length
	s.line.isBegun, s.line.hasCards = true, true
	return last.End
}

// lackingRankLength returns how many of a word's first letters complete the last token, or 0.
func (s *scanner) lackingRankLength(word Span) int {
	last, before := s.tokens.Last(), s.tokens.At(len(s.tokens)-2)
	half, letters := s.letters(last.Span), s.letters(word)
	endsTypo := before.Kind == Typo && before.Touches(last) // as in "CC 4.0"
	if last.IsProse() || endsTypo || !isHalfCard(half) {
		return 0
	}
	length := rankLength(letters)
	if len(half) > 1 { // the suit has the 1 of a 10 already
		length = skip(letters[:1], 0, func(b byte) bool { return b == '0' })
	}
	if isDigit(letters[0]) && isDigit(at(letters, length)) {
		return 0 // the digits are a longer number
	}
	return length
}

// mayJoinLines reports whether the first word of a line may hold the rank of
// the suit that ends the line above.
func (s *scanner) mayJoinLines(word Span) bool {
	suit, before, letters := s.tokens.Last(), s.tokens.At(len(s.tokens)-2), s.letters(word)
	if (s.line.hasProse || suit.AmongWords) && !before.Touches(suit) {
		return false
	}
	if suit.StartsLine && suit.Kind == Seat && cardsIn(letters).count > maxCardsInWord {
		return false // the dealer South, above a card that has lost its suit
	}
	// A stray letter above a count, as in "c", "4", "DQ", makes no card with it.
	isAboveCard := cardLength(s.text[skipGap(s.text, word.End):]) > 0
	if isAboveCard && isNumber(letters) {
		return suit.StartsLine && (before.Kind == Cards || before.Kind == Number)
	}
	return true
}
