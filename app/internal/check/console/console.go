// Package console takes apart what a student copies from a console window: a
// command or a banner, the echo of the input, the program's output, a crash
// message and an IDE's closing lines.
//
// A line is told by its shape (shapes.go) and by its place before or after the
// echo (run.go).
package console

import (
	"cmp"
	"strings"

	"cardtable/app/internal/core/text"
)

// MaxSize is more than a console window holds, in bytes.
const MaxSize = 4 << 20

// searchedLines is how many lines at each end of a text are searched for the
// console's own. Those between them can only be output or echo, which keeps a
// flood of debug lines quick to read.
const searchedLines = 500

// A Window is a copied text, taken apart.
type Window struct {
	// Outputs holds what the program printed. There are several if blank lines
	// follow the echo, as each may be the program's or the user's Enter. The
	// likeliest comes first.
	Outputs []Output
	// IsConsole is set if the text has a command or a closing line. An echo is no
	// sign of a console, as the program may have printed it.
	IsConsole bool
	HasEcho   bool
	// RunsDiffer is set if two commands printed different answers, so that neither can be trusted.
	RunsDiffer bool
	// ShowsOtherFile is set if its only answer is a listed file that the program may not have written.
	ShowsOtherFile bool
	// LacksStart is set if the text begins after the start of the echo.
	LacksStart bool
	// SkipsInput is set if the echo goes from the start of the input to its end without all that lies between.
	SkipsInput bool
	// Failure is empty unless the window shows that the program ended badly. It
	// is the name of an exception or a signal, or else an exit status.
	Failure string
}

// An Output is the lines of a window that a program printed.
type Output struct {
	lines []line
	end   text.Position
}

// A line is a line of the text or a part of one, and where that starts.
type line struct {
	text string
	at   text.Position
}

func (l line) isBlank() bool  { return strings.TrimSpace(l.text) == "" }
func (l line) hasDigit() bool { return strings.ContainsAny(l.text, "0123456789") }

// Text returns the lines, each with a line end.
func (o Output) Text() []byte {
	var all []byte
	for _, l := range o.lines {
		all = append(append(all, l.text...), '\n')
	}
	return all
}

// Position leads from a position in [Output.Text] to that in the window.
func (o Output) Position(p text.Position) text.Position {
	if p.Line > len(o.lines) {
		return o.end
	}
	start := o.lines[p.Line-1].at
	return text.Position{Line: start.Line, Column: start.Column + p.Column - 1}
}

// Read takes a text apart, given the program's input in the judge's format.
// If the text shows several runs, the last with an answer counts, or else the last
// that shows anything.
func Read(copied, input string) *Window {
	w := new(Window)
	inputWords := strings.Fields(input)
	runs := w.splitIntoRuns(splitLines(copied, inputWords), inputWords)
	chosen := runs[0]
	var answered *run
	savedTo, hasOwnAnswer := "", false
	for _, r := range runs {
		savedTo = cmp.Or(savesOutput.group(r.command), savedTo)
		r.removeEcho(inputWords)
		showsAnswer := len(runs) > 1 && r.showsAnswer() // one run is chosen anyway
		if r.removeBanner() {
			w.IsConsole = true
		}
		if showsAnswer {
			if answered != nil && !r.agreesWith(answered) {
				w.RunsDiffer = true
			}
			hasOwnAnswer = hasOwnAnswer || !r.showsOtherFile(savedTo)
			answered, chosen = r, r
		} else if answered == nil && !r.isEmpty() {
			chosen = r
		}
	}
	w.LacksStart, w.SkipsInput = chosen == runs[0] && chosen.hasEndOfEcho, chosen.hasGapInEcho
	w.Outputs, w.HasEcho, w.Failure = chosen.outputs(), chosen.hasEcho, chosen.failure()
	w.ShowsOtherFile = answered != nil && !hasOwnAnswer
	return w
}

// splitLines also takes off the spaces with which an old console pads its lines.
// It knows those by the echo, which the program cannot have padded.
func splitLines(copied string, inputWords []string) []line {
	const padding = "   "
	var lines []line
	isPadded := false
	for raw := range strings.Lines(copied) {
		l := line{strings.TrimRight(raw, "\r\n"), text.Position{Line: len(lines) + 1, Column: 1}}
		lines = append(lines, l)
		if len(lines) <= searchedLines && !isPadded && strings.HasSuffix(l.text, padding) {
			isPadded = startsEcho(l, inputWords) || shapeOf(l.text).kind != plain
		}
	}
	if isPadded {
		for i := range lines {
			lines[i].text = strings.TrimRight(lines[i].text, " ")
		}
	}
	return lines
}
