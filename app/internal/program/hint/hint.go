// Package hint finds the lines of a failing program that are worth a look. It
// reads what the compiler, the checked build and Python say, and explains each
// finding in one plain sentence. It parses no C++: where it needs a name, it
// matches patterns in the source, and does without the name if they are in doubt.
//
// A hint is a lead and no proof. Causes, which running the program confirms, are
// the work of package stress.
package hint

import (
	"cmp"
	"slices"

	"cardtable/app/internal/core/i18n"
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
}

// A Slip is a likely mistake that can be mended in the source, so that a run can confirm it.
type Slip struct {
	// Hints has at least one.
	Hints []Hint
	// Mended is the source without it.
	Mended []byte
}

// Evidence is what building and running a failing program has shown.
type Evidence struct {
	Source   *run.Source
	Warnings []run.Diagnostic
	// Fault is what the checked build or Python stopped at, or nil.
	// NeedsLargerArray is set if the program is right with the array of that fault enlarged.
	Fault            *run.Fault
	NeedsLargerArray bool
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

// SlipOn returns what is almost surely wrong with a line, or nil.
func SlipOn(e Evidence, line int) i18n.Phrase {
	for _, l := range rankedLeads(e) {
		if l.Line == line && l.rank == slip {
			return l.Message
		}
	}
	return nil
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
	leads = slices.Concat(leads, c.straySemicolons(), c.patternLeads(), c.warningLeads(e), c.unsetLeads(e), c.faultLeads(e), c.streamLeads())
	slices.SortStableFunc(leads, func(a, b lead) int { return cmp.Compare(a.rank, b.rank) })
	hasLead := map[int]bool{}
	return slices.DeleteFunc(leads, func(l lead) bool {
		isRepeat := hasLead[l.Line]
		hasLead[l.Line] = true
		return isRepeat || l.rank == harmless
	})
}
