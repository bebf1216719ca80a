package run

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
)

// A CompileError is a source that does not compile.
type CompileError struct {
	Reason CompileReason
	// Line is that of the first error, or 0, and Message the compiler's words for it.
	Line    int
	Message string
	// Code is that line of the source, and Log what the compiler said.
	Code, Log string
	// CompilesAs is set if a contest rejects the source, and this standard does not.
	CompilesAs *Standard
}

func (e *CompileError) Error() string { return "compile error: " + e.Message }

// A CompileReason says why a source does not compile.
type CompileReason uint8

// The reasons.
const (
	Rejected CompileReason = iota // the compiler found an error
	NotLinked
	ArraysTooLarge // for the linker to give them addresses
	SavedAsUTF16
	CompilerTimedOut
	CompilerOutOfMemory
)

var (
	compilerError = regexp.MustCompile(`(?m)^` + mainName + `\.c(?:pp)?:(\d+):(?:\d+:)? (?:fatal )?error: (.*)`)
	pythonError   = regexp.MustCompile(`(?s)` + mainName + `\.py"?, line (\d+)(?:.*\n([A-Za-z]*Error: [^\n]*))?`)
	anyError      = regexp.MustCompile(`(?m)(?:undefined reference|[Ee]rror:).*`)
	errorLine     = regexp.MustCompile(`(?m)^\S.*(?:undefined reference|error:)`)

	// These match only at the start of a line, as the compiler indents the source that it quotes.
	compilerOutOfMemory = regexp.MustCompile(`(?m)^(?:\S+: out of memory|virtual memory exhausted|LLVM ERROR: out of memory|\S+: .*Killed)`)
	arraysTooLarge      = regexp.MustCompile(`(?m)^\S.*relocation truncated to fit`)
	linkerFailed        = regexp.MustCompile(`(?m)^\S+: error: (?:ld returned|linker command failed)`)
)

func newCompileError(s *Source, result toolResult) *CompileError {
	log := withoutLeadingWarnings(result.log)
	e := &CompileError{Reason: compileReason(result), Message: strings.TrimSpace(anyError.FindString(log))}
	for _, pattern := range []*regexp.Regexp{compilerError, pythonError} {
		if match := pattern.FindStringSubmatch(log); match != nil {
			e.Line, _ = strconv.Atoi(match[1])
			e.Message = cmp.Or(strings.TrimSpace(match[2]), e.Message)
		}
	}
	const maxLogKept = 16 << 10
	log = strings.ToValidUTF8(log[:min(len(log), maxLogKept)], "")
	e.Code, e.Log = s.Line(e.Line), strings.ReplaceAll(log, s.buildName(), s.Name)
	return e
}

func compileReason(result toolResult) CompileReason {
	switch {
	case result.ending == TimedOut:
		return CompilerTimedOut
	case result.ending == OutOfMemory, compilerOutOfMemory.MatchString(result.log):
		return CompilerOutOfMemory
	case arraysTooLarge.MatchString(result.log):
		return ArraysTooLarge
	case linkerFailed.MatchString(result.log):
		return NotLinked
	}
	return Rejected
}

// withoutLeadingWarnings makes a log start with its first error, as only its start is shown.
func withoutLeadingWarnings(log string) string {
	if at := errorLine.FindStringIndex(log); at != nil && strings.Contains(log[:at[0]], "warning:") {
		return log[at[0]:]
	}
	return log
}
