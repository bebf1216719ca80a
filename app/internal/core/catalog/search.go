package catalog

import (
	"slices"

	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/scan"
)

// The search ends at these limits, which bound its work whatever the text.
const (
	maxInputs = 20
	maxTries  = 1000 // places that may be the start of an input
)

// A block is an input in a text, and the family that has read it.
type block struct {
	*puzzle.Block
	family *puzzle.Family
	// mayBeInput is set for a doubtful block that is more than stray letters or a remark.
	mayBeInput bool
}

// contents are what a text holds, in its order.
type contents struct {
	text             *scan.Text
	blocks, doubtful []block
	// inputs are those of the blocks that are for the puzzle wanted.
	inputs []block
	// unsearched is the token at which the search gave up, or of kind None.
	unsearched scan.Token
}

// search asks the parsers at each token whether an input has its cards there.
// wanted may be nil.
func (c Catalog) search(text *scan.Text, wanted *puzzle.Puzzle) contents {
	found := contents{text: text}
	tokens := text.Tokens // those since the last input
	tries := 0
	// The parsers are also asked at the very end, as an input may lack all its cards.
	for at := 0; at <= len(tokens) && len(found.blocks) < maxInputs && text.ReportProgress(tokens.At(at).Start); {
		b := c.parse(text, tokens, at, wanted)
		if b.Block != nil || tokens.At(at).Count > 0 {
			tries++
		}
		switch {
		case tries > maxTries:
			found.unsearched = tokens.At(at)
			return found
		case b.Block == nil:
			at++
		case b.Doubtful:
			// Its tokens stay, as the next input may have to look back at them.
			end := max(at, len(tokens)-len(tokensFrom(tokens, b.Span.End)))
			b.mayBeInput = mayBeInput(text, b, tokens[:at], tokens[at:end])
			found.doubtful = append(found.doubtful, b)
			at = max(at+1, end)
		default:
			found.blocks = append(found.blocks, b)
			if b.IsFull() {
				return found // what follows is the rest of that input
			}
			tokens, at = tokensFrom(tokens, b.Span.End), 0
		}
	}
	return found
}

// mayBeInput reports whether a doubtful block is more than stray letters or a
// remark, given its own tokens and those above it.
func mayBeInput(text *scan.Text, b block, above, own scan.Tokens) bool {
	sure := 0 // the most cards in a row
	for _, token := range own {
		if token.IsSureCards() {
			sure = max(sure, int(token.Count))
		}
	}
	switch {
	case len(own) == 0:
		return false
	case !b.Failed():
		return true
	case above.EndsInInputHeading() && !own[0].MayBeWord:
		return sure > 0 || !own[0].IsOneLetter()
	case b.Span.End < text.LastInputHeading && len(above) > 0:
		// One card is part of the statement, as a web page puts each formula on a line of its own.
		return sure > 1
	}
	return sure > 0
}

// tokensFrom returns the tokens that start at or after an offset.
func tokensFrom(tokens scan.Tokens, offset int) scan.Tokens {
	i, _ := slices.BinarySearchFunc(tokens, offset, func(t scan.Token, offset int) int { return t.Start - offset })
	return tokens[i:]
}

// parse gives the cards at an index to the first family that takes them. If that
// one fails and is not sure of them, the wanted family may have them instead.
func (c Catalog) parse(text *scan.Text, tokens scan.Tokens, at int, wanted *puzzle.Puzzle) block {
	for i, family := range c {
		b := block{Block: family.Read(text, tokens, at), family: family}
		if b.Block == nil {
			continue
		}
		isUnsure := b.Failed() && (!b.Whole || b.Ambiguous)
		if isUnsure && wanted != nil && wanted.Family != family {
			if own := wanted.Read(text, tokens, at); own != nil {
				return block{Block: own, family: wanted.Family}
			}
		}
		b.Ambiguous = b.Ambiguous && slices.ContainsFunc(c[i+1:], func(other *puzzle.Family) bool {
			second := other.Read(text, tokens, at)
			return second != nil && !second.Failed()
		})
		return b
	}
	return block{}
}
