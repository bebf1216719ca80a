package judge

import (
	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

// A Report is the result of a check. It is plain data.
type Report struct {
	Verdict Verdict
	Passed  bool
	// Meaning is the verdict in one short sentence. It is the zero Text where it
	// would add nothing, as for a wrong number.
	Meaning i18n.Text
	// Rulings is what each judge says, or nil if all say the same.
	Rulings []Ruling
	// Notes say what was done to the output before it was judged.
	Notes []i18n.Phrase
	// Difference is the first one that decides the verdict, or nil if there is no
	// place to show. An output that has passed may have one, in white space.
	Difference *Difference
	finding.Findings
	// CountsCases is set if WrongCases was counted.
	CountsCases bool
	// NotOutput is set if the text is no program's output, but the input, source
	// code, a compiler's message, binary data, or a window that cannot be judged. A fact says which.
	NotOutput bool
	// OtherFamily is the one among [Options.Families] whose output the text looks like, or nil.
	OtherFamily *puzzle.Family

	// standard is the strictest that the output meets.
	standard standard
	// endsInSpaces is set if its last line has only white space.
	endsInSpaces bool
	// swapsSpaces is set if it only has one white-space character in place of another.
	swapsSpaces bool
}

// The headings that the page and the command line share.
var (
	ExpectedLabel = i18n.Text{EN: "Expected", ZH: "期望"}
	GotLabel      = i18n.Text{EN: "Yours", ZH: "我的"}
	EndOfOutput   = i18n.Text{EN: "(end of output)", ZH: "（输出已结束）"}
	RulingsLabel  = i18n.Text{EN: "What each judge says", ZH: "各评测机怎么判"}
	// AlsoLabel joins the mistakes of one cause.
	AlsoLabel = i18n.Text{EN: "and", ZH: "并且"}
)

// CausesLabel heads the causes, and says how sure they are.
func (r *Report) CausesLabel() i18n.Text {
	switch {
	case len(r.Causes) > 1:
		return i18n.Text{EN: "Possible causes", ZH: "可能原因"}
	case r.Certainty == finding.Possible:
		return i18n.Text{EN: "Possible cause", ZH: "可能原因"}
	}
	return i18n.Text{EN: "Cause", ZH: "原因"}
}

// Advice says what is still open and what to do next, or is nil.
func (r *Report) Advice() i18n.Phrase {
	if r.Verdict != Wrong || r.IsSure() {
		return r.MoreHelp
	}
	return i18n.Join(r.doubt(), r.NextStep, r.MoreHelp)
}

// doubt says why the causes are not the whole story. It is nil if no program is at fault.
func (r *Report) doubt() i18n.Phrase {
	switch {
	case r.NotOutput || r.OtherFamily != nil:
		return nil
	case r.Causes == nil:
		return i18n.Text{EN: "No cause was found.", ZH: "没能找出原因。"}
	case r.Certainty == finding.Possible:
		return i18n.Text{EN: "Another mistake could give the same output.", ZH: "别的错误也可能造成同样的输出。"}
	}
	return i18n.Text{EN: "That does not explain every difference.", ZH: "除了这个原因，输出里还有别的地方不对。"}
}
