// Package paste proposes the stretches of a text that may be an input, and
// reads their tokens.
//
// It leaves nothing out and decides nothing. A stretch starts wherever cards
// do; each puzzle's parser reads on from there as far as its grammar goes, and
// the catalog chooses by what parses.
package paste

import "cardtable/app/internal/text"

// A Span is a range of bytes in the folded text.
type Span = text.Span

// MaxLead is the most tokens in a stretch's lead.
const MaxLead = 24

// A Stretch is a place where an input may be.
type Stretch struct {
	// Lead is what stands before the first card, back to the last input at most.
	// It is valid until the next stretch is proposed.
	Lead Words
	// Tokens starts at the first card, whole or damaged. Where an input seems
	// to have no cards at all, it starts where they were due.
	Tokens Tokens
}

// Stretches proposes the stretches of a text, from its start to its end.
type Stretches struct {
	tokens Tokens
	lead   Words
	passed int // no stretch starts before this offset
}

// NewStretches starts at the start of source.
func NewStretches(source *text.Source) *Stretches {
	return &Stretches{tokens: NewTokens(source), lead: make(Words, 0, 4*MaxLead)}
}

// Next returns the next stretch, if there is one.
func (s *Stretches) Next() (Stretch, bool) {
	for {
		before := s.tokens
		token := s.tokens.Next()
		if token.Kind == End {
			return Stretch{}, false
		}
		lead := s.lead[max(0, len(s.lead)-MaxLead):]
		if token.Start >= s.passed && (token.FillsPlace() || lacksItsCards(lead, before)) {
			s.tokens, s.passed = before, token.End
			return Stretch{lead, before}, true
		}
		if len(s.lead) == cap(s.lead) {
			s.lead = append(s.lead[:0], lead...)
		}
		s.lead = append(s.lead, token)
	}
}

// Pass goes on after a stretch that was a mere mention, up to an offset. Its
// tokens may still lead to the next stretch.
func (s *Stretches) Pass(offset int) { s.passed = max(s.passed, offset) }

// Resume goes on where a parser has stopped reading.
func (s *Stretches) Resume(rest Tokens) { s.tokens, s.lead = rest, s.lead[:0] }

// lacksItsCards spots a sample whose cards are too damaged to be known: between
// the headings of its input and its output stand only a count and a few words.
func lacksItsCards(lead Words, rest Tokens) bool {
	last := lead.Last()
	if last.Kind != Number || !last.StartsLine || !rest.EndsLine() || !lead.EndsInHeading() {
		return false
	}
	for range 5 {
		if token := rest.Next(); token.Heading == OutputHeading || token.FillsPlace() {
			return token.Heading == OutputHeading
		}
	}
	return false
}

// Cardless returns the one stretch of a text that has no cards. Its lead ends
// with the first token that is no word.
func Cardless(source *text.Source) Stretch {
	s := Stretch{Tokens: NewTokens(source)}
	for len(s.Lead) < MaxLead && (len(s.Lead) == 0 || s.Lead.Last().Kind == Word) {
		s.Lead = append(s.Lead, s.Tokens.Next())
	}
	return s
}
