// Package edit lists the small edits that may mend a source in C++, C or Python.
// It works on tokens and parses nothing, so many edits make no sense: building and
// running the edited copies, which package stress does, tells which one is right.
package edit

import (
	"cmp"
	"slices"
	"strings"

	"cardtable/app/internal/check/finding"
)

// An Edit is one small change to a source, in one place or in a few.
type Edit struct {
	// Mistake is what the edit mends, if it is of a known slip.
	Mistake finding.Mistake

	source *Source
	// splices do not overlap. The first is the main one.
	splices []splice
}

// A splice replaces the text between two offsets.
type splice struct {
	start, end int
	text       string
}

// replace returns the edit that writes text in place of the tokens from first to last.
func (s *Source) replace(first, last int, text string) Edit {
	return s.splice(s.tokens[first].Start, s.tokens[last].End(), text)
}

func (s *Source) set(i int, text string) Edit    { return s.replace(i, i, text) }
func (s *Source) before(i int, text string) Edit { return s.splice(s.at(i).Start, s.at(i).Start, text) }
func (s *Source) after(i int, text string) Edit  { return s.splice(s.at(i).End(), s.at(i).End(), text) }

func (s *Source) splice(start, end int, text string) Edit {
	return Edit{source: s, splices: []splice{{start, end, text}}}
}

// Unedited returns the edit that changes nothing.
func (s *Source) Unedited() Edit { return Edit{source: s} }

// and returns both edits as one. Either may be empty.
func (e Edit) and(other Edit) Edit {
	return Edit{source: cmp.Or(e.source, other.source), splices: slices.Concat(e.splices, other.splices)}
}

// Text returns the whole source as edited.
func (e Edit) Text() string { return e.apply(0, len(e.source.text)) }

// apply returns the text between two offsets as edited.
func (e Edit) apply(start, end int) string {
	var edited strings.Builder
	inOrder := func(a, b splice) int { return cmp.Or(a.start-b.start, a.end-b.end) }
	for _, p := range slices.SortedStableFunc(slices.Values(e.splices), inOrder) {
		if p.end >= start && p.start <= end {
			edited.WriteString(e.source.text[start:max(start, p.start)] + p.text)
			start = min(p.end, end)
		}
	}
	return edited.String() + e.source.text[start:end]
}

// A Line is one that an edit is about.
type Line struct {
	// Number is counted from 1.
	Number int
	// Before and After have no line end, but After may be several lines.
	Before, After string
}

// Lines returns those of the edit, the main one first.
func (e Edit) Lines() (lines []Line) {
	for _, p := range e.splices {
		text := e.source.text
		start := strings.LastIndexByte(text[:p.start], '\n') + 1
		before, _, _ := strings.Cut(text[start:], "\n")
		before = strings.TrimSuffix(before, "\r")
		line := Line{strings.Count(text[:start], "\n") + 1, before, e.apply(start, start+len(before))}
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// isWithinLines reports whether no splice takes in a line end, which Lines could not show.
func (e Edit) isWithinLines() bool {
	return !slices.ContainsFunc(e.splices, func(p splice) bool { return strings.Contains(e.source.text[p.start:p.end], "\n") })
}
