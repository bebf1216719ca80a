package paste

// An Outline is the look of a sample's start: enough to tell which puzzle it
// is meant for, even if it is damaged.
type Outline struct {
	// First is the first token that is not prose, and Lead the last such token
	// before the first card.
	First, Lead Token
	Cards       int // damaged ones too
	Seats       int
	HasHash     bool
	// LongestWord is the most cards with nothing between them, and FirstLine
	// the number of cards on the line of the first.
	LongestWord, FirstLine int
}

// Outline reads the start of the sample.
func (s *Source) Outline() Outline {
	const enoughCards = 1000
	var o Outline
	word, onFirstLine := 0, true
	for tokens := s.Tokens(); o.Cards < enoughCards; {
		token := tokens.Next()
		if token.Kind == End {
			break
		}
		if token.Kind == Text || token.Kind == Mention {
			continue
		}
		if o.First.Kind == End {
			o.First = token
		}
		if token.Kind != Card && !token.Kind.Damaged() {
			if o.Cards == 0 {
				o.Lead = token
			}
			if token.Kind == Seat {
				o.Seats++
			}
			o.HasHash = o.HasHash || token.Kind == Hash
			continue
		}
		if word++; !token.Glued() {
			word = 1
		}
		o.LongestWord = max(o.LongestWord, word)
		if onFirstLine = onFirstLine && (o.Cards == 0 || !token.StartsLine); onFirstLine {
			o.FirstLine++
		}
		o.Cards++
	}
	return o
}
