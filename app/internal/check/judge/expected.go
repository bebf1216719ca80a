package judge

import (
	"bytes"

	"cardtable/app/internal/core/puzzle"
)

// expectedLines walks through the right output, one case in memory at a time.
type expectedLines struct {
	solution *puzzle.Solution
	// line is the current line with its line end, and nil after the last.
	line []byte
	// caseIndex is the line's case, and lineInCase its place there, both from 0.
	caseIndex, lineInCase int

	// buffer holds the case, and rest its lines after the current one.
	buffer, rest []byte
}

func newExpectedLines(s *puzzle.Solution) *expectedLines {
	e := &expectedLines{solution: s, caseIndex: -1}
	e.advance()
	return e
}

func (e *expectedLines) advance() {
	e.lineInCase++
	if len(e.rest) == 0 {
		if e.caseIndex+1 == e.solution.Cases() {
			e.line = nil
			return
		}
		e.caseIndex, e.lineInCase = e.caseIndex+1, 0
		e.buffer = e.solution.AppendOutput(e.buffer[:0], e.caseIndex)
		e.rest = e.buffer
	}
	end := bytes.IndexByte(e.rest, '\n') + 1
	e.line, e.rest = e.rest[:end], e.rest[end:]
}

func (e *expectedLines) skipBlank() {
	for e.line != nil && isBlank(e.line) {
		e.advance()
	}
}
