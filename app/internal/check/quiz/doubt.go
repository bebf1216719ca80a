package quiz

import (
	"slices"
	"strings"

	"cardtable/app/internal/check/console"
	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/text"
)

var earlierOutput = i18n.Text{
	EN: "This is the same as the output of round {0}. Did you run your program on the new input?",
	ZH: "这和第 {0} 轮的输出一模一样。你用新的输入运行过程序了吗？",
}

// A Doubt says why an output seems to have been pasted by mistake. The zero value is no doubt.
type Doubt struct {
	Reason i18n.Phrase
	// Blocks is set if the round stays open until the user insists.
	Blocks bool
}

// DoubtAbout looks at a round that is about to be answered, and the report on its output.
func (q *Quiz) DoubtAbout(next Round, r *judge.Report) Doubt {
	if r == nil || r.Passed {
		return Doubt{}
	}
	if doubt := q.compareWithEarlier(next); doubt.Reason != nil {
		return doubt
	}
	if (r.NotOutput || r.OtherFamily != nil) && len(r.Facts) > 0 {
		return Doubt{r.Facts[0], true}
	}
	return q.findCutOff(next)
}

func (q *Quiz) compareWithEarlier(next Round) Doubt {
	if strings.Contains(text.Words(string(next.Output)), text.Words(string(next.Input))) {
		return Doubt{} // the echo shows that it was run on the new input
	}
	printed := next.printed()
	for i, round := range slices.Backward(q.Rounds) {
		if text.Words(printed) == text.Words(round.printed()) {
			// A program may well print the same number twice.
			return Doubt{earlierOutput.With(i + 1), text.CountFilledLines(printed) > 1}
		}
	}
	return Doubt{}
}

// findCutOff sees if a text is only the end of a right program's output, which
// is all that an old console keeps, and all that is in view of any.
func (q *Quiz) findCutOff(next Round) Doubt {
	window, in := next.window(), catalog.FindInput(q.Puzzle, next.Input)
	if in == nil || window.HasEcho || window.Failure != "" {
		return Doubt{}
	}
	hasPrinted := func(round Round) bool { return text.CountFilledLines(round.printed()) > 0 }
	if !hasPrinted(next) && !slices.ContainsFunc(q.Rounds, hasPrinted) {
		return Doubt{} // it may print to a file
	}
	whole, part := text.Words(string(q.Puzzle.Solve(in).Output())), text.Words(next.printed())
	if whole != part && strings.HasSuffix(whole, part) {
		return Doubt{judge.OnlyTheEnd, true}
	}
	return Doubt{}
}

func (r Round) window() *console.Window {
	return console.Read(string(r.Output), string(r.Input))
}

// printed returns the output without what a console has added.
func (r Round) printed() string { return string(r.window().Outputs[0].Text()) }
