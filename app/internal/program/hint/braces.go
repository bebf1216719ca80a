package hint

import (
	"regexp"
	"strings"

	"cardtable/app/internal/core/i18n"
)

var (
	closeBlock = i18n.Text{
		EN: "By the indentation, the block that line {0} opens should end just above this line.",
		ZH: "从缩进看，第 {0} 行的左大括号应该在这一行之前结束。",
	}
	// standsFurtherLeft matches a directive or a label, whose indentation says nothing.
	standsFurtherLeft = regexp.MustCompile(`^\s*(?:#|case\b|\w+\s*:(?:[^:]|$))`)
)

// braceHints returns where a missing closing brace belongs, if the indentation shows that.
func (c *code) braceHints() []Hint {
	opening := c.misclosedBlock()
	if opening == 0 {
		return nil
	}
	hasBody := false
	for line := c.filledLine(opening, 1); line > 0; line = c.filledLine(line, 1) {
		switch {
		case standsFurtherLeft.MatchString(c.line(line)):
		case c.isDeeper(line, opening):
			hasBody = true
		case hasBody:
			return []Hint{{Line: line, Message: closeBlock.With(opening)}}
		default:
			return nil
		}
	}
	return nil
}

// misclosedBlock returns the opening line of the first block that takes the
// closing brace of an outer one, which stands further left. It is 0 if there is none.
func (c *code) misclosedBlock() int {
	var openings []int
	for offset, char := range c.bare {
		switch {
		case char == '{':
			openings = append(openings, c.lineAt(offset))
		case char == '}' && len(openings) > 0:
			opening := openings[len(openings)-1]
			openings = openings[:len(openings)-1]
			if c.isDeeper(opening, c.lineAt(offset)) && !c.continuesCondition(opening) {
				return opening
			}
		}
	}
	return 0
}

// isDeeper reports whether a line has another's indentation and more, however wide a tab is.
func (c *code) isDeeper(line, other int) bool {
	length, _ := c.indent(line)
	otherLength, _ := c.indent(other)
	return length > otherLength && strings.HasPrefix(c.line(line), c.line(other)[:otherLength])
}

// continuesCondition reports whether a line closes a bracket of the line above, and so may be indented at will.
func (c *code) continuesCondition(line int) bool {
	return strings.Count(c.line(line), ")") > strings.Count(c.line(line), "(")
}
