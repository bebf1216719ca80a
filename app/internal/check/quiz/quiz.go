// Package quiz holds the rounds of "Test my program", in which the page chooses
// inputs and the user runs them by hand.
package quiz

import (
	"bytes"
	"slices"
	"sync"

	"cardtable/app/internal/check/diagnosis"
	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

// A Quiz is the rounds so far. It never changes, so that Undo can go back to an earlier one.
type Quiz struct {
	Puzzle *puzzle.Puzzle
	Rounds []Round
	// result is worked out when it is first needed, as that of most quizzes in a history never is.
	result func() Result
}

// A Round is an input, and what the user's program printed for it.
type Round struct {
	Input, Output []byte
	// Digest is that of the input.
	Digest string
}

// A Result is what follows from the rounds.
type Result struct {
	Judged []finding.Round
	// Next is the input to ask about, or nil if the quiz is over.
	Next puzzle.Input
	// Findings are those of all rounds. They belong beside [Quiz.Failure].
	Findings finding.Findings
}

// New returns nil if the puzzle has no quiz.
func New(p *puzzle.Puzzle, rounds ...Round) *Quiz {
	if p == nil || diagnosis.Of(p.Family).Quiz == nil {
		return nil
	}
	return &Quiz{p, rounds, sync.OnceValue(func() Result { return evaluate(p, rounds) })}
}

// silentOnlyHere is for a program that has printed before, and so does not print to a file.
var silentOnlyHere = finding.Mistake{
	Code: finding.NoOutputCode,
	What: i18n.Text{EN: "The program printed nothing for this input, though it did for others.", ZH: "程序对这份输入没有任何输出，对别的输入却有。"},
	Fix:  i18n.Text{EN: "Look for an if, a return or a crash that skips the printing.", ZH: "请找找是不是某个 if、return 或者程序崩溃跳过了输出。"},
}

func evaluate(p *puzzle.Puzzle, rounds []Round) (r Result) {
	for _, round := range rounds {
		in := catalog.FindInput(p, round.Input)
		if in == nil {
			break // only a link that we did not make has such a round
		}
		report, _ := judge.Check(p.Solve(in), bytes.NewReader(round.Output), judge.Options{Origin: judge.Pasted}) // memory cannot fail to be read
		r.Judged = append(r.Judged, finding.Round{Input: in, Passed: report.Passed, Findings: report.Findings})
	}
	r.Next, r.Findings = diagnosis.Of(p.Family).Quiz.Next(r.Judged)
	if r.Findings.IsSilent() && slices.ContainsFunc(r.Judged, func(round finding.Round) bool { return round.Passed }) {
		r.Findings.Causes = []finding.Cause{{silentOnlyHere}}
	}
	return r
}

// Result judges the rounds, the first time that it is called.
func (q *Quiz) Result() Result { return q.result() }

// IsOver reports whether there is nothing more to ask.
func (q *Quiz) IsOver() bool { return q.Result().Next == nil }

// With returns the quiz after a further round.
func (q *Quiz) With(round Round) *Quiz { return New(q.Puzzle, append(slices.Clip(q.Rounds), round)...) }

// In returns the quiz as it is judged in another format. One of another family stays as it is.
func (q *Quiz) In(format *puzzle.Puzzle) *Quiz {
	if q == nil || q.Puzzle == format || q.Puzzle.Family != format.Family {
		return q
	}
	return New(format, q.Rounds...)
}

// HasAsked reports whether a round had the input with this digest.
func (q *Quiz) HasAsked(digest string) bool {
	return slices.ContainsFunc(q.Rounds, func(r Round) bool { return r.Digest == digest })
}

// Failure returns the failed round with the smallest input, which shows the mistake best, or nil.
func (q *Quiz) Failure() *Round {
	if i := finding.SmallestFailure(q.Result().Judged); i >= 0 {
		return &q.Rounds[i]
	}
	return nil
}
