package run

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// warningFlags ask for the warnings that may explain a wrong answer. Clang and
// every GCC from 4.9 on know them; the checked build asks for more.
func (c compiler) warningFlags(lang language) []string {
	if slices.Contains(c.userFlags, "-Werror") {
		return nil // they would fail a source that the user's own flags build
	}
	flags := []string{"-Wall", "-Wextra", "-Wshadow"}
	if lang == languageC {
		// Judges only warn of old C, which GCC 14 and Clang 16 reject unless they are asked.
		flags = append(flags, "-fpermissive", "-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int", "-Wno-error=return-type")
	}
	return flags
}

// A Diagnostic is what a compiler says of one place in a source.
type Diagnostic struct {
	// Line and Column are counted from 1. Column is 0 if it is not known.
	Line, Column int
	Message      string
	// Option names a warning, such as "parentheses" for -Wparentheses. It may be "".
	Option string
	// NoteLine is the line of the first note that follows, or 0.
	NoteLine int
}

var (
	// diagnosticLine has the groups line, column, severity, message and option.
	diagnosticLine = regexp.MustCompile(`^` + mainName + `\.(?:c|cpp|py):(\d+):(?:(\d+):)? (?:fatal )?` +
		`(error|warning|note|SyntaxWarning): (.*?)(?: \[(?:-W([\w+-]+)=?\d*|-f[\w-]+|enabled by default)\])?$`)
	diagnosticElsewhere = regexp.MustCompile(`^\S.*: (?:error|warning): `)
)

// Warnings returns those that the program's build gave on the source's own lines.
func (p *Program) Warnings() []Diagnostic { return ParseWarnings(p.buildLog) }

// ParseWarnings returns those of a compiler's or Python's log that are about the source's own lines.
func ParseWarnings(log string) []Diagnostic { return parseDiagnostics(log, "warning", "SyntaxWarning") }

// parseDiagnostics returns those of a log that have one of the severities.
func parseDiagnostics(log string, severities ...string) (found []Diagnostic) {
	awaitsNote := false
	for line := range strings.Lines(log) {
		match := diagnosticLine.FindStringSubmatch(strings.TrimRight(line, "\r\n"))
		if match == nil {
			awaitsNote = awaitsNote && !diagnosticElsewhere.MatchString(line)
			continue
		}
		d, severity := Diagnostic{Message: match[4], Option: match[5]}, match[3]
		d.Line, _ = strconv.Atoi(match[1])
		d.Column, _ = strconv.Atoi(match[2])
		if severity == "note" && awaitsNote {
			found[len(found)-1].NoteLine = d.Line
		}
		awaitsNote = slices.Contains(severities, severity)
		if awaitsNote {
			found = append(found, d)
		}
	}
	return found
}
