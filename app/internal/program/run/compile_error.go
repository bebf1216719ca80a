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
	Source *Source
	// Diagnostic is the first error. Its line is 0 if the compiler names none.
	Diagnostic
	// Log is what the compiler said.
	Log string
}

func (e *CompileError) Error() string { return "compile error: " + e.Message }

// A CompileReason says why a source does not compile.
type CompileReason uint8

// The reasons.
const (
	Rejected       CompileReason = iota // the compiler or the linker found an error
	ArraysTooLarge                      // for the linker to give them addresses
	SavedAsUTF16
	SavedAsGBK      // which compilers read, and Python does not
	CompilerAtLimit // on time or memory
)

var (
	pythonError = regexp.MustCompile(`(?s)` + mainName + `\.py"?, line (\d+)(?:.*\n([A-Za-z]*Error: [^\n]*))?`)
	anyError    = regexp.MustCompile(`(?m)(?:undefined reference|[A-Za-z]*[Ee]rror:).*`)
	errorLine   = regexp.MustCompile(`^\S.*(?:undefined reference|error:)`)
	warningLine = regexp.MustCompile(`^\S+: warning: `)
	// libraryUse matches the line of the source that led to an error in a library's header.
	libraryUse = regexp.MustCompile(`(?m)^` + mainName + `\.cpp:(\d+):[\d:]* +(?:required from|note: in instantiation)`)

	// These match only at the start of a line, as the compiler indents the source that it quotes.
	compilerOutOfMemory = regexp.MustCompile(`(?m)^(?:\S+: out of memory|virtual memory exhausted|LLVM ERROR: out of memory|\S+: .*Killed)`)
	arraysTooLarge      = regexp.MustCompile(`(?m)^\S.*relocation truncated to fit`)
)

func newCompileError(s *Source, result toolResult) *CompileError {
	const maxLogKept = 16 << 10
	log := withoutWarnings(result.log)
	log = strings.ToValidUTF8(log[:min(len(log), maxLogKept)], "")
	return &CompileError{
		Reason:     compileReason(result),
		Source:     s,
		Diagnostic: FirstError(result.log),
		Log:        strings.ReplaceAll(log, s.buildName(), s.Name),
	}
}

// FirstError returns that of a compiler's or Python's log.
func FirstError(log string) Diagnostic {
	if errors := parseDiagnostics(log, "error"); errors != nil {
		return errors[0]
	}
	first := Diagnostic{Message: strings.TrimPrefix(strings.TrimSpace(anyError.FindString(withoutWarnings(log))), "error: ")}
	if match := pythonError.FindStringSubmatch(log); match != nil {
		first.Line, _ = strconv.Atoi(match[1])
		first.Message = cmp.Or(strings.TrimSpace(match[2]), first.Message)
	} else if match := libraryUse.FindStringSubmatch(log); match != nil {
		first.Line, _ = strconv.Atoi(match[1])
	}
	return first
}

func compileReason(result toolResult) CompileReason {
	switch {
	case result.ending == TimedOut, result.ending == OutOfMemory, compilerOutOfMemory.MatchString(result.log):
		return CompilerAtLimit
	case arraysTooLarge.MatchString(result.log):
		return ArraysTooLarge
	}
	return Rejected
}

// withoutWarnings leaves out of a log each warning, and all that follows it up to the next error.
func withoutWarnings(log string) string {
	var kept strings.Builder
	inWarning := false
	for line := range strings.Lines(log) {
		inWarning = warningLine.MatchString(line) || inWarning && !errorLine.MatchString(line)
		if !inWarning {
			kept.WriteString(line)
		}
	}
	return kept.String()
}
