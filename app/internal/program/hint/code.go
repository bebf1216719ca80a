package hint

import (
	"bytes"
	"strings"

	"cardtable/app/internal/core/text"
	"cardtable/app/internal/program/edit"
	"cardtable/app/internal/program/run"
)

// maxMatches bounds the work on a source that repeats a pattern without end.
const maxMatches = 200

// A code is a source in which patterns can be looked for. An offset is the same place in each of its texts.
type code struct {
	// text has spaces in place of comments, and bare also in place of what is between quotes.
	text, bare    string
	lines         []string
	isPython, isC bool
}

func newCode(s *run.Source) *code {
	decoded, _ := text.Decode(s.Text)
	uncommented, bare := bytes.Clone(decoded), bytes.Clone(decoded)
	for _, t := range edit.Tokens(string(decoded), s.IsPython()) {
		switch t.Class {
		case edit.Comment:
			blank(uncommented[t.Start:t.End()])
			blank(bare[t.Start:t.End()])
		case edit.Quoted:
			blank(bare[t.Start+1 : t.End()-1])
		}
	}
	return &code{string(uncommented), string(bare), strings.Split(string(uncommented), "\n"), s.IsPython(), s.IsC()}
}

// blank keeps only the line ends.
func blank(part []byte) {
	for i, b := range part {
		if b != '\n' && b != '\r' {
			part[i] = ' '
		}
	}
}

// lineAt returns the number of the line that holds an offset.
func (c *code) lineAt(offset int) int { return strings.Count(c.text[:offset], "\n") + 1 }

// line returns a line without its comments. One that is not there is empty.
func (c *code) line(number int) string {
	if number < 1 || number > len(c.lines) {
		return ""
	}
	return c.lines[number-1]
}

// Shorten makes a program's own text fit for a sentence.
func Shorten(line string) string {
	const maxCharacters = 100
	if characters := []rune(line); len(characters) > maxCharacters {
		line = string(characters[:maxCharacters]) + "…"
	}
	return text.Escape([]byte(line))
}

// Mentions returns the test of whether a source has a word outside its comments and quotes.
func Mentions(source *run.Source) func(word string) bool {
	bare := newCode(source).bare
	return func(word string) bool { return strings.Contains(bare, word) }
}
