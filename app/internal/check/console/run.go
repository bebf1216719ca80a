package console

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"cardtable/app/internal/core/text"
)

// A run is the part of a window that belongs to one start of a program.
type run struct {
	lines []line
	end   text.Position
	// command is what was typed at a shell's prompt to start it, if the window shows that.
	command string
	// hasOwnWindow is set if its closing line is that of an IDE that prints no banner.
	hasOwnWindow bool
	// hasEnded is set from the first closing line or crash message on.
	hasEnded bool
	// crash is the name that a crash message gives, and status an exit status other than 0.
	crash, status string

	// Without the echo, lines[:beforeEcho] stood above its first line, and
	// lines[afterEcho:] below its last.
	hasEcho               bool
	beforeEcho, afterEcho int
	// The input's end is echoed without its start, or without a part between the two.
	hasEndOfEcho, hasGapInEcho bool
}

func (r *run) failure() string { return cmp.Or(r.crash, r.status) }

func (r *run) endedWell() bool { return r.hasEnded && r.failure() == "" }

func (r *run) isEmpty() bool { return r.failure() == "" && countLeadingBlanks(r.lines) == len(r.lines) }

// showsAnswer tells a run of a solution, or a file with an answer, from a compiler's
// messages, a list of files or a shell's banner. Every answer has a digit.
func (r *run) showsAnswer() bool {
	isNoAnswer := func(l line) bool { return namesProgram(l.text) || shellBanner.matches(l.text) }
	if r.hasEcho {
		return true
	}
	if slices.ContainsFunc(r.lines[:min(len(r.lines), searchedLines)], isNoAnswer) {
		return false
	}
	return r.failure() != "" || slices.ContainsFunc(r.lines, line.hasDigit)
}

// isFollowedBy reports whether a line below the run starts the program again, or is a second answer.
func (r *run) isFollowedBy(l line) bool {
	isAnswer := l.hasDigit() && !hasProseOrPrompt(l.text)
	return isLaunch(l.text) || isAnswer && slices.ContainsFunc(r.lines, line.hasDigit)
}

// showsOtherFile reports whether the command lists a file that the program is not known to
// have written. savedTo is the file that the last command with a > wrote, or "".
func (r *run) showsOtherFile(savedTo string) bool {
	file := showsFile.group(r.command)
	if savedTo != "" {
		return file != "" && !strings.EqualFold(file, savedTo)
	}
	return file != "" && !freopenFile.matches(file)
}

// agreesWith reports whether two runs printed the same words, and ended alike.
func (r *run) agreesWith(other *run) bool {
	words := func(r *run) string { return text.Words(string(r.outputs()[0].Text())) }
	return r.failure() == other.failure() && words(r) == words(other)
}

// splitIntoRuns starts a run at each shell prompt. What follows the end of a run
// is the IDE's, whatever it says, until the program is started again.
func (w *Window) splitIntoRuns(lines []line, inputWords []string) []*run {
	r := new(run)
	runs := []*run{r}
	startRun := func(at text.Position) {
		r = &run{end: at}
		runs = append(runs, r)
	}
	for i, l := range lines {
		var shape shape
		isRelaunch := false
		if i < searchedLines || i >= len(lines)-searchedLines {
			shape = shapeInPlace(l, lines[i+1:], inputWords)
			isRelaunch = r.endedWell() && shape.kind == plain && r.isFollowedBy(l)
		}
		if r.hasEnded && (isRelaunch || startsEcho(l, inputWords)) {
			startRun(l.at)
		}
		if !r.hasEnded {
			r.add(l, shape)
		}
		switch {
		case shape.kind == command:
			w.IsConsole = true
			startRun(text.Position{Line: l.at.Line + 1, Column: 1})
			r.command = afterPrompt(l.text)
		case shape.kind != plain || r.hasEnded:
			w.IsConsole, r.hasEnded = true, true
			r.hasOwnWindow = r.hasOwnWindow || shape.kind == closing && ownWindow.matches(l.text)
			r.noteFailure(l.text[shape.start:], shape.kind)
		}
	}
	return runs
}

// shapeInPlace settles the shapes that a program may print as well by the lines
// that follow. A rule, a pause and a closing line come out as closing or as plain.
func shapeInPlace(l line, rest []line, inputWords []string) shape {
	own := shapeOf(l.text)
	if own.kind != rule && own.kind != pause && own.kind != closing {
		return own
	}
	next := nextFilled(rest)
	nextShape := shapeOf(next.text)
	var isTheConsoles bool
	switch own.kind {
	case rule:
		isTheConsoles = nextShape.kind == closing || reportsEndOfProcess(next.text)
	case pause:
		isLast := next.isBlank() || nextShape.kind != plain && nextShape.start == 0
		isTheConsoles = isLast || startsEcho(next, inputWords)
	default:
		isTheConsoles = !closesAgain(rest, inputWords)
	}
	if isTheConsoles {
		return shape{closing, own.start}
	}
	return shape{}
}

// closesAgain reports whether another closing line soon follows in the same run. A
// run ends once, so the earlier one is then the program's.
func closesAgain(rest []line, inputWords []string) bool {
	const reach = 20
	for _, l := range rest[:min(len(rest), reach)] {
		kind := shapeOf(l.text).kind
		if kind == closing && isClosing(l.text) {
			return true
		}
		if kind == command || isLaunch(l.text) || startsEcho(l, inputWords) {
			break
		}
	}
	return false
}

// nextFilled returns the first line that is not blank, if there is one.
func nextFilled(lines []line) line {
	if i := countLeadingBlanks(lines); i < len(lines) {
		return lines[i]
	}
	return line{}
}

// add takes as much of a line as the program printed. Output that lacks its last
// line end shares a line with whatever comes next.
func (r *run) add(l line, s shape) {
	if s.kind == plain {
		r.lines = append(r.lines, l)
		r.end = text.Position{Line: l.at.Line + 1, Column: 1}
		return
	}
	isZsh := s.kind == command && strings.ContainsAny(l.text, "%➜❯")
	if last := len(r.lines) - 1; isZsh && last >= 0 {
		// This is how zsh marks an output that lacks its last line end.
		if output, ok := strings.CutSuffix(strings.TrimRight(r.lines[last].text, " "), "%"); ok {
			r.lines[last].text = output
		}
	}
	l.text = l.text[:s.start]
	if !l.isBlank() {
		r.lines = append(r.lines, l)
	}
	r.end = text.Position{Line: l.at.Line, Column: 1 + utf8.RuneCountInString(l.text)}
}

// noteFailure takes a line from the end of a run.
func (r *run) noteFailure(text string, kind shapeKind) {
	r.status = cmp.Or(r.status, failureStatus(text, kind))
	if kind != crashMessage {
		return
	}
	// An exception tells more than the traceback before it or the signal after it.
	if name := exception().FindString(text); name != "" {
		r.crash = name
	} else if r.crash == "" {
		r.crash = crashPhrase(text)
	}
}

// removeBanner takes away the lines with which an IDE builds and starts a program,
// and reports whether there were any. Above an echo they reach to the last line of
// such a shape. With no echo, only those at the very top count.
func (r *run) removeBanner() bool {
	top := r.lines[:min(len(r.lines), searchedLines)]
	if r.hasEcho {
		top = top[:min(len(top), r.beforeEcho)]
	}
	count, hasCompiled := 0, false
	for i, l := range top {
		// "Running" may be the program's own word, unless the IDE has just spoken of compiling.
		isReport := compileWord.matches(l.text) || hasCompiled && startWord.matches(l.text)
		hasCompiled = hasCompiled || isReport
		if isLaunch(l.text) || r.hasEcho && isReport {
			count = i + 1
		} else if !r.hasEcho && !l.isBlank() {
			break
		}
	}
	if count == 0 || r.hasOwnWindow {
		return false
	}
	if r.hasEcho {
		count += countLeadingBlanks(r.lines[count:r.beforeEcho])
		r.beforeEcho, r.afterEcho = r.beforeEcho-count, r.afterEcho-count
	}
	r.lines = r.lines[count:]
	return true
}

// outputs returns the ways to read what the program printed.
func (r *run) outputs() []Output {
	// A window does not show how many line ends close an output.
	lines := r.lines
	for len(lines) > r.afterEcho && lines[len(lines)-1].isBlank() {
		lines = lines[:len(lines)-1]
	}
	above, below := lines[:r.afterEcho], lines[r.afterEcho:]
	blanks := countLeadingBlanks(below)
	if !r.hasEcho || blanks == 0 {
		return []Output{{lines, r.end}}
	}
	keeping := func(kept int) Output { return Output{slices.Concat(above, below[blanks-kept:]), r.end} }
	// No answer starts with a blank line, but one may stand between two cases.
	if len(above) == 0 {
		return []Output{keeping(0), keeping(1)}
	}
	return []Output{keeping(1), keeping(0), keeping(blanks)}
}

func countLeadingBlanks(lines []line) int {
	count := 0
	for count < len(lines) && lines[count].isBlank() {
		count++
	}
	return count
}
