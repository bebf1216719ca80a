// Package paste finds the input in a text as people paste it, and reads its tokens.
package paste

import "cardtable/app/internal/text"

// A Span is a range of bytes in the folded text.
type Span = text.Span

// A Source is one text being read, and all that has been said about it.
type Source struct {
	*text.Source
	text.Log

	folded  []byte
	sample  Span // the part of folded that is the input
	noticed quirks
}

// Open masks what a page puts round a sample, and picks the sample out.
func Open(source *text.Source) *Source {
	s := &Source{Source: source, folded: source.Folded()}
	s.sample = Span{End: len(s.folded)}
	s.ForgiveFolding(source, s.sample)
	if hasHeadings := s.mask(); hasHeadings {
		s.pickSample()
	}
	return s
}

// Sample returns the part of the text that is taken for the input.
func (s *Source) Sample() Span { return s.sample }
