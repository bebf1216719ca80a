package quiz

import (
	"slices"
	"strings"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/judge"
	"cardtable/app/internal/text"
)

var (
	earlierInput = i18n.Text{
		EN: "This shows the input of round {0}. Copy the new input, and run your program on that.",
		ZH: "这里是第 {0} 轮的输入。请复制新的输入，再运行一次程序。",
	}
	earlierOutput = i18n.Text{
		EN: "This is the same as the output of round {0}. Did you run your program on the new input?",
		ZH: "这和第 {0} 轮的输出一模一样。你用新的输入运行过程序了吗？",
	}
	tooLong = i18n.Text{EN: "This is far longer than the answer. Paste only its start.", ZH: "这比答案长得多。请只粘贴开头的一部分。"}
)

// A Doubt says why an output seems to have been pasted by mistake. The zero value is no doubt.
type Doubt struct {
	Reason i18n.Phrase
	// Blocks is set if the round stays open until the user insists.
	Blocks bool
}

// DoubtAbout looks at a round that is about to be answered, and the report on its output.
func (q *Quiz) DoubtAbout(next Round, r *judge.Report) Doubt {
	switch {
	case next.Output.File != nil:
		return Doubt{tooLong, true}
	case r == nil || r.Passed:
		return Doubt{}
	}
	given := words(next.Output.Raw)
	for i, round := range slices.Backward(q.Rounds) {
		if strings.Contains(given, words(round.Input.Raw)) && !strings.Contains(given, words(next.Input.Raw)) {
			return Doubt{earlierInput.With(i + 1), true}
		}
		if given == words(round.Output.Raw) {
			// A program may well print the same number twice.
			return Doubt{earlierOutput.With(i + 1), text.CountFilledLines(string(next.Output.Raw)) > 1}
		}
	}
	if (r.NotOutput || r.OtherFamily != nil) && len(r.Facts) > 0 {
		return Doubt{r.Facts[0], true}
	}
	return Doubt{}
}

// words returns a text's words with one space round each, so that texts compare whatever their spacing.
func words(raw []byte) string { return " " + strings.Join(strings.Fields(string(raw)), " ") + " " }
