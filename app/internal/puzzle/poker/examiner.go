package poker

import (
	"bytes"
	"strconv"

	"cardtable/app/internal/progress"
	"cardtable/app/internal/puzzle"
)

// A numberExaminer examines the output of a puzzle whose answer is one number.
type numberExaminer struct {
	answer int
	// explain returns the causes of printing a number that is not the answer.
	explain func(printed int, progress progress.Func) []puzzle.Cause

	numbers   int
	last      int
	hasAnswer bool
	hasText   bool
}

func (e *numberExaminer) Line(text []byte) {
	endsNumber := func(r rune) bool { return (r < '0' || r > '9') && r != '-' && r != '.' }
	for word := range bytes.FieldsFuncSeq(text, endsNumber) {
		// A full stop may end a sentence, but 49.0 and 049 are not 49.
		word = bytes.TrimRight(word, ".")
		if len(word) == 0 || len(word) > len("-2147483648") {
			continue
		}
		if number, err := strconv.Atoi(string(word)); err == nil && strconv.Itoa(number) == string(word) {
			e.numbers++
			e.last, e.hasAnswer = number, e.hasAnswer || number == e.answer
		}
	}
	e.hasText = e.hasText || bytes.ContainsFunc(text, func(r rune) bool { return r > ' ' && endsNumber(r) })
}

func (e *numberExaminer) Findings(cut bool, progress progress.Func) puzzle.Findings {
	var noise []puzzle.Mistake
	if e.hasText || e.numbers > 1 {
		noise = []puzzle.Mistake{puzzle.ExtraText}
	}
	switch {
	case cut || e.numbers == 0:
		return puzzle.Findings{}
	case e.hasAnswer:
		return puzzle.Findings{Causes: puzzle.WithAlso([]puzzle.Cause{nil}, noise)}
	case e.numbers > 1 && !e.hasText:
		return puzzle.Findings{}
	}
	return puzzle.Findings{Causes: puzzle.WithAlso(e.explain(e.last, progress), noise), Weak: true}
}
