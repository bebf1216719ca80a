package edit

import (
	"regexp"
	"slices"
)

var (
	pauseCall = regexp.MustCompile(`\bsystem\s*\(\s*"(?i:pause)"\s*\)`)
	// A header of the author's own is code that cannot be seen, as is a module that is not among the safe ones.
	quotedHeader = regexp.MustCompile(`(?m)^\s*#\s*include\s*"([^"]*)"`)
	usualHeader  = regexp.MustCompile(`^(?:\w+|(?:bits/stdc\+\+|stdio|stdlib|string|math)\.h)$`)
	// outsidePath matches a file's name, in its quotes, that leads out of the scratch folder.
	outsidePath = regexp.MustCompile(`^["'](?:[A-Za-z]:|\.\.|~)?[\\/].*\.\w+["']$`)
	cRisk       = regexp.MustCompile(`^(?:_?w?(?:system|popen|remove|unlink|rmdir|rename)|_?(?:exec|spawn)[lv]\w*|fork|filesystem|(?:WinExec|ShellExecute|CreateProcess|DeleteFile)\w*)$`)
	pyRisk      = regexp.MustCompile(`^(?:os|subprocess|exec|eval|__import__)$`)
	// pyImport has the modules of an import in either group.
	pyImport    = regexp.MustCompile(`(?m)(?:^|[;:])\s*(?:from[ \t]+(\w+)|import[ \t]+([\w \t,.]+))`)
	safeModules = regexp.MustCompile(`^(?:(?:array|bisect|collections|copy|dataclasses|enum|functools|heapq|io|itertools|math|operator|random|re|string|sys|time|typing)\b(?:\s+as\s+\w+)?[\s,]*)+$`)
)

// IsHarmless reports whether the source can neither start commands, nor delete or overwrite the
// user's files. Any other gets no edits of its logic, as one could wake code that never ran.
func (s *Source) IsHarmless() bool {
	return s.onlyComputes() && !s.mentions(outsidePath)
}

// mentions reports whether a token matches, also in a macro. A pause does not count.
func (s *Source) mentions(risk *regexp.Regexp) bool {
	tokens := Tokens(pauseCall.ReplaceAllString(s.text, ""), s.isPython)
	return slices.ContainsFunc(tokens, func(t Token) bool { return risk.MatchString(t.Text) })
}

// onlyComputes reports whether the source can neither start commands nor delete files.
func (s *Source) onlyComputes() bool {
	if !s.isPython {
		isOwn := func(match []string) bool { return !usualHeader.MatchString(match[1]) }
		return !s.mentions(cRisk) && !slices.ContainsFunc(quotedHeader.FindAllStringSubmatch(s.text, -1), isOwn)
	}
	isRisky := func(match []string) bool { return !safeModules.MatchString(match[1] + match[2]) }
	return !s.mentions(pyRisk) && !slices.ContainsFunc(pyImport.FindAllStringSubmatch(s.text, -1), isRisky)
}

// touchesSystem reports whether an edit changes a statement that names a command or opens a file.
func (s *Source) touchesSystem(e Edit) bool {
	return slices.ContainsFunc(s.guarded, func(c clause) bool {
		start, end := s.at(c.first).Start, s.at(c.last).End()
		return slices.ContainsFunc(e.splices, func(p splice) bool { return p.end > start && p.start < end })
	})
}
