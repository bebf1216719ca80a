package edit

import (
	"regexp"
	"strings"

	"cardtable/app/internal/core/text"
	"cardtable/app/internal/program/run"
)

// A Source is a program's text, cut into tokens and clauses.
type Source struct {
	// stem names the puzzle's files.
	stem     string
	text     string
	isPython bool
	// tokens has no comments and no directives.
	tokens []Token
	// partner has, for the index of each bracket, that of the other one.
	partner map[int]int
	clauses []clause
	// guarded are the clauses that name a command or open a file.
	guarded []clause
}

var directiveLine = regexp.MustCompile(`(?m)^[ \t]*#(?:\\\r?\n|.)*`)

// Read cuts up a source for a puzzle whose files are stem.in and stem.out.
func Read(source *run.Source, stem string) *Source {
	decoded, _ := text.Decode(source.Text)
	s := &Source{stem: stem, text: string(decoded), isPython: source.IsPython(), partner: map[int]int{}}
	directives := directiveLine.FindAllStringIndex(s.text, -1)
	var open []int
	for _, t := range Tokens(s.text, s.isPython) {
		for len(directives) > 0 && directives[0][1] <= t.Start {
			directives = directives[1:]
		}
		if t.Class == Comment || len(directives) > 0 && directives[0][0] <= t.Start {
			continue
		}
		if t.is("( [ {") {
			open = append(open, len(s.tokens))
		} else if last := len(open) - 1; t.is(") ] }") && last >= 0 {
			s.partner[open[last]], s.partner[len(s.tokens)] = len(s.tokens), open[last]
			open = open[:last]
		}
		s.tokens = append(s.tokens, t)
	}
	s.findClauses()
	return s
}

// at returns a token, or an empty one beyond either end.
func (s *Source) at(i int) Token {
	if i < 0 || i >= len(s.tokens) {
		return Token{}
	}
	return s.tokens[i]
}

// skip returns the closing bracket if token i opens one, and else i.
func (s *Source) skip(i int) int { return max(i, s.partner[i]) }

// between returns the text from one token to another, with both.
func (s *Source) between(first, last int) string {
	return s.text[s.tokens[first].Start:s.tokens[last].End()]
}

// find returns the first of the tokens from first to last that is one of some words, or -1.
func (s *Source) find(first, last int, words string) int {
	for i := first; i <= last; i++ {
		if s.at(i).is(words) {
			return i
		}
	}
	return -1
}

// reach goes from token i to the right, or to the left if step is -1, and over what
// is in brackets. It returns the last token before one of stops, or before the brackets round i.
func (s *Source) reach(c clause, i, step int, stops string) int {
	for next := i + step; c.first <= next && next <= c.last && !s.at(next).is(stops); next = i + step {
		other, isBracket := s.partner[next]
		switch {
		case !isBracket:
			i = next
		case (other-next)*step < 0:
			return i
		default:
			i = other
		}
	}
	return i
}

// indent returns what stands before a token on its line.
func (s *Source) indent(i int) string {
	before := s.text[:s.tokens[i].Start]
	return before[strings.LastIndexByte(before, '\n')+1:]
}
