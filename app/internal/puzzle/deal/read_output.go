package deal

import (
	"strings"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/paste"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/puzzle/deal/format"
)

// readOutput passes over a stretch that is printed hands, as in a statement's
// sample output, whose cards must not be taken for an input.
func readOutput(stretch paste.Stretch) (attempt puzzle.Attempt, ok bool) {
	tokens := stretch.Tokens
	first := tokens.Next()
	boxed := isCell(first, tokens)
	if !boxed {
		if first, tokens = stretch.Lead.Last(), stretch.Tokens; !startsOutput(first, tokens) {
			return attempt, false
		}
		tokens, _ = afterListedHand(first, tokens)
	}
	attempt.Fit = puzzle.Output
	for _, style := range format.Styles {
		if style.Boxed == boxed {
			attempt.PrintedBy = append(attempt.PrintedBy, style.ID)
		}
	}
	// A box's title stands above its first cell.
	if lines := stretch.Lead.Lines(); boxed && len(lines) > 0 {
		first = lines[max(0, len(lines)-2)][0]
	}
	attempt.Cover(first.Span)

	const betweenHands = 8 // tokens
	attempt.Rest = tokens
	for other := 0; other < betweenHands; other++ {
		token := tokens.Next()
		if rest, isHand := afterListedHand(token, tokens); isHand || isCell(token, tokens) {
			if isHand {
				tokens = rest
			}
			attempt.Rest, other = tokens, 0
		}
	}
	return attempt, true
}

// startsOutput reports whether token is part of a box, or the title of a listed
// hand. Alone, such a hand could be a dealer and the first cards of a deal.
func startsOutput(token paste.Token, rest paste.Tokens) bool {
	if isCell(token, rest) {
		return true
	}
	rest, isHand := afterListedHand(token, rest)
	if isHand {
		title := rest.Next()
		_, isHand = afterListedHand(title, rest)
	}
	return isHand
}

// isCell reports whether token starts a cell such as "|6 6|", or "| C | C |".
func isCell(token paste.Token, tokens paste.Tokens) bool {
	around := tokens.Text(token.Start-len("| "), token.Start+len("C | C |"))
	if token.Start < len("| ") || len(around) < len("| C | C |") {
		return false
	}
	isSuit := func(b byte) bool { return strings.IndexByte(cards.SuitLetters, b) >= 0 }
	return around[1] == '|' && around[3] == ' ' && around[4] == around[2] && around[5] == '|' ||
		string(around[:2]) == "| " && isSuit(around[2]) && string(around[3:6]) == " | " && isSuit(around[6]) && string(around[7:]) == " |"
}

// afterListedHand reads past "S: C3 C5 …", if token is such a title.
func afterListedHand(token paste.Token, rest paste.Tokens) (paste.Tokens, bool) {
	if token.Kind != paste.Seat || !rest.Precedes(token, ":") {
		return rest, false
	}
	for range cards.HandSize {
		if card := rest.Next(); card.Kind != paste.Card || card.StartsLine {
			return rest, false
		}
	}
	return rest, true
}
