// Package pokercheck finds the mistake behind a wrong count of missing cards.
//
// One number gives nothing to work back from. So the package lists wrong programs,
// and keeps those that print the same numbers as the student's.
package pokercheck

import (
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/poker"
	"cardtable/app/internal/core/puzzle"
)

type input = poker.Input

// Diagnosis is that of the poker puzzle.
var Diagnosis = finding.Diagnosis{
	Examine:         func(s *puzzle.Solution) finding.Examiner { return &examiner{input: s.Input.(input)} },
	Probe:           func(s *puzzle.Solution, ask finding.Ask) finding.Findings { return probe(s.Input.(input), ask) },
	LooksLikeOutput: isOneNumber,
	Traits:          func(in puzzle.Input) i18n.Phrase { return traitsOf(in.(input)) },
	Quiz:            quiz,
}

var (
	noRepeats       = i18n.Text{EN: "no card comes twice", ZH: "没有重复的牌"}
	repeatsTogether = i18n.Text{EN: "{0} different, copies side by side", ZH: "去重后 {0} 张，重复的牌都相邻"}
	repeatsApart    = i18n.Text{EN: "{0} different, copies apart", ZH: "去重后 {0} 张，重复的牌不全挨在一起"}
)

func traitsOf(in input) i18n.Phrase {
	switch distinct := countDifferent(in); distinct {
	case len(in):
		return noRepeats
	case len(slices.Compact(slices.Clone(in))):
		return repeatsTogether.With(distinct)
	default:
		return repeatsApart.With(distinct)
	}
}
