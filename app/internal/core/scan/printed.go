package scan

import "bytes"

// These know output by its shape alone. Reading it is the judge's business.
var (
	boxRow     = prefix(`\|[2-9TJQKA] [2-9TJQKA]\||\| ` + suit + ` \| ` + suit + ` \|`)
	listedHand = prefix(`[NESW]:(?: *` + card + `){13}`)
)

// printedAt returns the kind of output that starts with a word, or None.
func (s *scanner) printedAt(word Span) Kind {
	if word.End-word.Start > 1 {
		return None
	}
	margin := max(0, word.Start-len("| "))
	if bar := bytes.LastIndexByte(s.text[margin:word.Start], '|'); bar >= 0 && boxRow.matches(s.text[margin+bar:]) {
		return PrintedBoxes
	}
	if at(s.text, word.End) != ':' {
		return None
	}
	hand := listedHand.find(s.text[word.Start:])
	end := word.Start + len(hand)
	isFurtherHand := s.tokens.Last().Kind == PrintedList && endsLine(s.text, end)
	// If more cards follow a first hand, it is a dealer and its deck.
	if hand != nil && (isFurtherHand || !s.isCardNext(end)) {
		return PrintedList
	}
	return None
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
