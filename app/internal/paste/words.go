package paste

import "slices"

// Words are tokens in a row that stand round or among an input's cards.
type Words []Token

// Last returns the last token, or one of kind End if there is none.
func (w Words) Last() Token {
	if len(w) == 0 {
		return Token{}
	}
	return w[len(w)-1]
}

// Span returns the span of all the tokens, of which there must be one.
func (w Words) Span() Span { return Span{Start: w[0].Start, End: w.Last().End} }

// Lines splits the tokens where a line starts.
func (w Words) Lines() (lines []Words) {
	for len(w) > 0 {
		end := 1
		for end < len(w) && !w[end].StartsLine {
			end++
		}
		lines, w = append(lines, w[:end]), w[end:]
	}
	return lines
}

// Count returns the number of tokens of a kind.
func (w Words) Count(kind Kind) (count int) {
	for i := range w {
		if w[i].Kind == kind {
			count++
		}
	}
	return count
}

// HasHeading reports whether one of the words heads an input or an output.
func (w Words) HasHeading() bool {
	return slices.ContainsFunc(w, func(t Token) bool { return t.Heading != NoHeading })
}

// EndsInHeading reports whether the heading of an input is among the last few
// tokens, which leaves room for a sample's number, a button and a count.
func (w Words) EndsInHeading() bool {
	for _, token := range slices.Backward(w[max(0, len(w)-5):]) {
		if token.Heading != NoHeading || token.FillsPlace() {
			return token.Heading == InputHeading
		}
	}
	return false
}
