package edit

import (
	"hash/maphash"
	"iter"
	"slices"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
)

// The codes of the slips that only an edit shows.
const (
	WrongFileCode    finding.Code = "wrong-file"
	MixedStreamsCode finding.Code = "mixed-streams"
)

// A Topic says at which step of an investigation a kind of edit is tried.
type Topic uint8

// The topics. Edits of logic are many, and are tried only after the verdict.
const (
	Files Topic = iota
	Streams
	Logic
)

// A kind is one way to edit a source.
type kind struct {
	topic Topic
	find  func(*Source) []Edit
	// slip is what such an edit mends, if that is known.
	slip *slip
}

// A slip words a mistake. {0} is the stem of the puzzle's files.
type slip struct {
	code      finding.Code
	what, fix i18n.Text
}

// kinds has every edit, the likeliest first. A row is for a kind of mistake, and never for one program.
var kinds = []kind{
	{Files, (*Source).freopenModes, misopened},
	{Files, (*Source).fileNames, misnamed},
	{Files, (*Source).earlyClose, closedEarly},
	{Streams, (*Source).pauses, paused},
	{Streams, (*Source).mixedStreams, mixed},

	{Logic, siblings(comparisons), nil},
	{Logic, (*Source).lettersInOrder, nil},
	{Logic, (*Source).largerArrays, nil},
	{Logic, (*Source).offByOne, nil},
	{Logic, (*Source).resets, nil},
	{Logic, (*Source).indents, nil},
	{Logic, (*Source).swappedLiterals, nil},
	{Logic, (*Source).suitsInOrder, nil},
	{Logic, (*Source).breaks, nil},
	{Logic, siblings(otherOperators), nil},
	{Logic, (*Source).negations, nil},
	{Logic, (*Source).flags, nil},
	{Logic, (*Source).blankLines, nil},
	{Logic, (*Source).ties, nil},
	{Logic, (*Source).shiftedRanges, nil},
	{Logic, (*Source).rotatedLists, nil},
	{Logic, (*Source).otherLetters, nil},
	{Logic, (*Source).copiedNames, nil},
	{Logic, (*Source).likeNames, nil},
	{Logic, (*Source).usualNumbers, nil},
	{Logic, (*Source).deletions, nil},
	{Logic, (*Source).rewrites, nil},
	{Logic, (*Source).declarations, nil},
	{Logic, (*Source).droppedTerms, nil},
	{Logic, (*Source).bracketedSums, nil},
	{Logic, (*Source).shiftedValues, nil},
	{Logic, (*Source).moves, nil},
	{Logic, (*Source).typos, nil},
	{Logic, (*Source).swappedValues, nil},
	{Logic, (*Source).otherNames, nil},
	{Logic, (*Source).repeats, nil},
}

// Edits yields those of some topics, the likeliest first. Each gives another text.
func (s *Source) Edits(topics ...Topic) iter.Seq[Edit] {
	const maxTokens = 5000 // some kinds take quadratic time
	return func(yield func(Edit) bool) {
		if len(s.tokens) > maxTokens {
			return
		}
		seed := maphash.MakeSeed()
		seen := map[uint64]bool{maphash.String(seed, s.text): true}
		for _, k := range kinds {
			if !slices.Contains(topics, k.topic) {
				continue
			}
			for _, e := range k.find(s) {
				isUnfit := k.slip == nil && (!e.isWithinLines() || s.touchesSystem(e))
				if e.splices == nil || isUnfit {
					continue
				}
				if k.slip != nil {
					e.Mistake = finding.Mistake{Code: k.slip.code, What: k.slip.what.With(s.stem), Fix: k.slip.fix.With(s.stem)}
				}
				hash := maphash.String(seed, e.Text())
				if !seen[hash] && !yield(e) {
					return
				}
				seen[hash] = true
			}
		}
	}
}
