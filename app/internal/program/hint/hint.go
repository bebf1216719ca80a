// Package hint finds the lines of a failing program that are worth a look. It
// reads what the compiler, the checked build and Python say, and explains each
// finding in one plain sentence. Such a hint is a lead and no proof: only one
// with a Change has been confirmed, by the runs of package stress.
package hint

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/edit"
	"cardtable/app/internal/program/run"
)

const maxHints = 5

// A Hint is a lead to a mistake in a source.
type Hint struct {
	// Line is counted from 1. It is 0 if the hint is about no one line.
	Line int
	// Message does not repeat the line's number or its code.
	Message i18n.Phrase
	// RepeatsCause is set if a cause says the same of the same line.
	RepeatsCause bool
	// Change is the line as edited, if that makes the program pass every test. Else it is nil.
	Change *string
}

// Evidence is what building and running a failing program has shown.
type Evidence struct {
	Source   *run.Source
	Warnings []run.Diagnostic
	// Fault is what the checked build or Python stopped at, or nil.
	Fault *run.Fault
	// UsesUnsetValue is set if runs show that the answer depends on a value that
	// was never set, and UsesNoUnsetValue if they show that it does not.
	UsesUnsetValue, UsesNoUnsetValue bool
	// Confirmed are the hints that causes have given already.
	Confirmed []Hint
}

// A rank says how likely a hint is to be the mistake. The likeliest comes first.
type rank uint8

const (
	confirmed rank = iota
	// slip is code that is almost never meant.
	slip
	// symptom is where the program went wrong, and what leads there.
	symptom
	suspect
	// doubtful is code that right programs have too. It is left out beside a slip.
	doubtful
	harmless
)

// A lead is a hint before the hints are ranked.
type lead struct {
	Hint
	rank rank
}

func newLead(r rank, line int, message i18n.Phrase) lead {
	return lead{Hint{Line: line, Message: message}, r}
}

// Find returns the hints on a failing program, the likeliest first.
func Find(e Evidence) []Hint {
	var hints []Hint
	leads := rankedLeads(e)
	for _, l := range leads[:min(len(leads), maxHints)] {
		hasSlip := leads[0].rank <= slip
		if l.rank < doubtful || !hasSlip {
			hints = append(hints, l.Hint)
		}
	}
	return hints
}

// OfEdit returns a hint on each line of an edit that mends a known slip.
func OfEdit(e edit.Edit) (hints []Hint) {
	for _, line := range e.Lines() {
		hints = append(hints, Hint{Line: line.Number, Message: e.Mistake.What})
	}
	return hints
}

var (
	provenHere  = i18n.Text{EN: "One small change on this line makes the program pass all our tests.", ZH: "只要在这一行做一处小改动，程序就能通过我们的全部测试。"}
	mayDoToo    = i18n.Text{EN: "A small change on this line may do instead.", ZH: "要改的也可能是这一行。"}
	provenThere = i18n.Text{
		EN: "One small change on the lines {0} together makes the program pass all our tests.",
		ZH: "只要在第 {0} 行一起做一处小改动，程序就能通过我们的全部测试。",
	}
)

// WithProof puts first each line of an edit with which the program passes every test. The best
// of its rivals is a lead, as two entries of a table that clash can be told apart by changing either.
func WithProof(leads []Hint, proven edit.Edit, rivals []edit.Edit) (hints []Hint) {
	var numbers i18n.List[int]
	for _, line := range proven.Lines() {
		if line.After != line.Before {
			hints, numbers = append(hints, Hint{Line: line.Number, Message: provenHere, Change: &line.After}), append(numbers, line.Number)
		}
	}
	for i := 0; len(hints) > 1 && i < len(hints); i++ {
		hints[i].Message = provenThere.With(numbers)
	}
	for _, rival := range rivals {
		line := rival.Lines()[0].Number
		isLead := slices.ContainsFunc(leads, func(h Hint) bool { return h.Line == line })
		if !isLead && !slices.Contains(numbers, line) {
			return slices.Concat(hints, []Hint{{Line: line, Message: mayDoToo}}, leads)
		}
	}
	return append(hints, leads...)
}

var (
	commentedOut     = i18n.Text{EN: "This freopen is in a comment, and so does nothing; a contest needs it.", ZH: "这个 freopen 被注释掉了，不起作用；比赛时要去掉注释。"}
	freopenInComment = regexp.MustCompile(`//\s*freopen.*(stdin|stdout)`)
)

// OfFiles returns the hints on a source that fails to use the files stem.in and stem.out. The source may be nil.
func OfFiles(source *run.Source, stem string) (hints []Hint) {
	if source == nil {
		return nil
	}
	for e := range edit.Read(source, stem).Edits(edit.Files) {
		hints = append(hints, OfEdit(e)...)
	}
	c := newCode(source)
	for _, at := range freopenInComment.FindAllSubmatchIndex(source.Text, maxHints) {
		if !strings.Contains(c.bare, string(source.Text[at[2]:at[3]])) {
			hints = append(hints, Hint{Line: bytes.Count(source.Text[:at[0]], []byte("\n")) + 1, Message: commentedOut})
		}
	}
	return hints
}

// rankedLeads returns the likeliest lead of each line, as one mistake often draws several warnings.
func rankedLeads(e Evidence) []lead {
	if e.Source == nil {
		return nil
	}
	c := newCode(e.Source)
	var leads []lead
	for _, h := range e.Confirmed {
		leads = append(leads, lead{h, confirmed})
	}
	leads = slices.Concat(leads, c.patternLeads(), c.warningLeads(e), c.faultLeads(e))
	slices.SortStableFunc(leads, func(a, b lead) int { return cmp.Compare(a.rank, b.rank) })
	hasLead := map[int]bool{}
	return slices.DeleteFunc(leads, func(l lead) bool {
		isRepeat := hasLead[l.Line]
		hasLead[l.Line] = true
		return isRepeat || l.rank == harmless
	})
}
