package scan

import "cardtable/app/internal/cards"

// printedAt returns the kind of output that starts with a word, or None. It
// goes by shape alone: reading such output is the judge's business.
func (s *scanner) printedAt(word Span) Kind {
	if word.End-word.Start > 1 {
		return None
	}
	switch {
	case fitsPattern(s.text, word.Start-1, "|r r|"), fitsPattern(s.text, word.Start-2, "| s | s |"):
		return PrintedBoxes
	case s.startsListedHand(word):
		return PrintedList
	}
	return None
}

// fitsPattern reports whether the text from start on matches a pattern, in which
// r stands for any rank and s for any suit.
func fitsPattern(folded []byte, start int, pattern string) bool {
	for i := range len(pattern) {
		b := at(folded, start+i)
		fits := b == pattern[i]
		switch pattern[i] {
		case 'r':
			fits = isRank(b)
		case 's':
			fits = isSuit(b)
		}
		if !fits {
			return false
		}
	}
	return true
}

// startsListedHand reports whether a word is the seat in "S: C3 C5 …", with a
// hand's 13 cards. If more cards follow below, it is a dealer and its deck.
func (s *scanner) startsListedHand(word Span) bool {
	if _, length := seatAt(s.letters(word)); length == 0 || at(s.text, word.End) != ':' {
		return false
	}
	count, end := spacedCards(s.text, word.End+1)
	cardsFollow := cardLength(s.text[skipGap(s.text, end):]) > 0
	return count == cards.HandSize && (!cardsFollow || s.tokens.Last().Kind == PrintedList)
}

// addPrinted adds the output on the current line. A box takes in its title,
// such as "South player:", and one token holds all the hands in a row.
func (s *scanner) addPrinted() {
	printed := s.line.printed
	printed.StartsLine = !s.line.isBegun
	title := len(s.tokens) - 2
	if printed.Kind == PrintedBoxes && s.tokens.At(title).Kind == Seat && s.tokens.Last().Kind == Prose {
		printed.Start, printed.StartsLine = s.tokens[title].Start, s.tokens[title].StartsLine
		s.tokens = s.tokens[:title]
	}
	if s.tokens.Last().Kind == printed.Kind {
		s.tokens[len(s.tokens)-1].End = printed.End
	} else {
		s.tokens = append(s.tokens, printed)
	}
}
