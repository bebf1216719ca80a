package edit

import (
	"hash/maphash"
	"iter"
	"regexp"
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
		seed := maphash.MakeSeed()
		seen := map[uint64]bool{maphash.String(seed, s.text): true}
		for _, k := range kinds {
			if !slices.Contains(topics, k.topic) || len(s.tokens) > maxTokens {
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

var (
	pauseCall = regexp.MustCompile(`\bsystem\s*\(\s*"(?i:pause)"\s*\)`)
	// ownHeader is code that cannot be seen, as is a module that is not among the safe ones.
	ownHeader = regexp.MustCompile(`(?m)^\s*#\s*include\s*"[^"]*\.(?:h|hpp|c|cpp)"`)
	cRisk     = regexp.MustCompile(`^(?:_?w?(?:system|popen|remove|unlink|rmdir|rename)|_?(?:exec|spawn)[lv]\w*|fork|filesystem|(?:WinExec|ShellExecute|CreateProcess|DeleteFile)\w*)$`)
	pyRisk    = regexp.MustCompile(`^(?:os|subprocess|exec|eval|__import__)$`)
	// pyImport has the modules of an import in either group.
	pyImport    = regexp.MustCompile(`(?m)(?:^|[;:])\s*(?:from[ \t]+(\w+)|import[ \t]+([\w \t,.]+))`)
	safeModules = regexp.MustCompile(`^(?:(?:array|bisect|collections|copy|dataclasses|enum|functools|heapq|io|itertools|math|operator|random|re|string|sys|time|typing)\b(?:\s+as\s+\w+)?[\s,]*)+$`)
)

// IsHarmless reports whether the source can neither start commands nor delete files.
// Any other gets no edits of its logic, as one could wake code that never ran.
func (s *Source) IsHarmless() bool {
	mentions := func(risk *regexp.Regexp) bool {
		tokens := Tokens(pauseCall.ReplaceAllString(s.text, ""), s.isPython) // with those of macros
		return slices.ContainsFunc(tokens, func(t Token) bool { return risk.MatchString(t.Text) })
	}
	if !s.isPython {
		return !mentions(cRisk) && !ownHeader.MatchString(s.text)
	}
	isRisky := func(match []string) bool { return !safeModules.MatchString(match[1] + match[2]) }
	return !mentions(pyRisk) && !slices.ContainsFunc(pyImport.FindAllStringSubmatch(s.text, -1), isRisky)
}

// touchesSystem reports whether an edit changes a statement that names a command or opens a file.
func (s *Source) touchesSystem(e Edit) bool {
	return slices.ContainsFunc(s.guarded, func(c clause) bool {
		start, end := s.at(c.first).Start, s.at(c.last).End()
		return slices.ContainsFunc(e.splices, func(p splice) bool { return p.end > start && p.start < end })
	})
}
