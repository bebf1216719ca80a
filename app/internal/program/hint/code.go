package hint

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"cardtable/app/internal/core/text"
	"cardtable/app/internal/program/run"
)

// maxMatches bounds the work on a source that repeats a pattern without end.
const maxMatches = 200

// These match comments and quoted text. Only a comment fills the group.
var (
	cNonCode      = regexp.MustCompile(`(//.*|/\*(?s:.*?)\*/)|"(?:\\(?s:.)|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)
	pythonNonCode = regexp.MustCompile(`(#.*|(?s:""".*?"""|'''.*?'''))|"(?:\\(?s:.)|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)
)

// A code is a source in which patterns can be looked for. An offset is the same place in each of its texts.
type code struct {
	// text has spaces in place of comments, and bare also in place of what is between quotes.
	text, bare    string
	lineStarts    []int
	isPython, isC bool
}

func newCode(s *run.Source) *code {
	decoded, _ := text.Decode(s.Text)
	uncommented, bare := bytes.Clone(decoded), bytes.Clone(decoded)
	nonCode := cNonCode
	if s.IsPython() {
		nonCode = pythonNonCode
	}
	for _, at := range nonCode.FindAllSubmatchIndex(decoded, -1) {
		isComment := at[2] >= 0
		if isComment {
			blank(uncommented[at[0]:at[1]])
			blank(bare[at[0]:at[1]])
		} else {
			blank(bare[at[0]+1 : at[1]-1])
		}
	}
	c := &code{text: string(uncommented), bare: string(bare), lineStarts: []int{0}, isPython: s.IsPython(), isC: s.IsC()}
	for i, b := range decoded {
		if b == '\n' {
			c.lineStarts = append(c.lineStarts, i+1)
		}
	}
	return c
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
func (c *code) lineAt(offset int) int {
	line, _ := slices.BinarySearch(c.lineStarts, offset+1)
	return line
}

// span returns the offsets of a line's start and end. A line that is not there is empty.
func (c *code) span(line int) (start, end int) {
	switch {
	case line < 1 || line > len(c.lineStarts):
		return 0, 0
	case line == len(c.lineStarts):
		return c.lineStarts[line-1], len(c.text)
	}
	return c.lineStarts[line-1], c.lineStarts[line] - 1
}

// line returns a line without its comments.
func (c *code) line(number int) string {
	start, end := c.span(number)
	return c.text[start:end]
}

// filledLine returns the first line with code after a line, or before it if step is -1. It is 0 if there is none.
func (c *code) filledLine(line, step int) int {
	for line += step; line >= 1 && line <= len(c.lineStarts); line += step {
		if strings.TrimSpace(c.line(line)) != "" {
			return line
		}
	}
	return 0
}

// indent returns a line's indentation in bytes, and in columns with a tab stop at every eighth.
func (c *code) indent(number int) (length, width int) {
	const tabWidth = 8
	line := c.line(number)
	for ; length < len(line) && (line[length] == ' ' || line[length] == '\t'); length++ {
		width++
		if line[length] == '\t' {
			width += (tabWidth - width%tabWidth) % tabWidth
		}
	}
	return length, width
}

// items returns what stands between the bracket at an offset and its partner,
// split at its own commas, and the offset after that partner.
func (c *code) items(open int) (items []string, end int) {
	depth, start := 0, open+1
	for i := open; i < len(c.bare); i++ {
		switch c.bare[i] {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth--
		}
		if depth == 0 || depth == 1 && c.bare[i] == ',' {
			items, start = append(items, strings.TrimSpace(c.text[start:i])), i+1
		}
		if depth == 0 {
			return items, i + 1
		}
	}
	return nil, len(c.bare)
}

// beforeBlock returns all that stands before the innermost brace round an offset, or "" if there is none.
func (c *code) beforeBlock(offset int) string {
	for depth := 0; offset > 0; offset-- {
		switch c.bare[offset-1] {
		case '}':
			depth++
		case '{':
			depth--
		}
		if depth < 0 {
			return strings.TrimSpace(c.bare[:offset-1])
		}
	}
	return ""
}

// replaced returns the source with a part replaced. Its lines keep their numbers.
func replaced(source string, start, end int, with string) string {
	return source[:start] + with + strings.Repeat("\n", strings.Count(source[start:end], "\n")) + source[end:]
}

// Shorten makes a program's own text fit for a sentence.
func Shorten(line string) string {
	const maxCharacters = 100
	if characters := []rune(line); len(characters) > maxCharacters {
		line = string(characters[:maxCharacters]) + "…"
	}
	return text.Escape([]byte(line))
}

// Uncommented returns a source with spaces in place of its comments.
func Uncommented(source *run.Source) []byte { return []byte(newCode(source).text) }

// Mentions reports whether a source has a word outside its comments and quotes.
func Mentions(source *run.Source, word string) bool {
	return strings.Contains(newCode(source).bare, word)
}
