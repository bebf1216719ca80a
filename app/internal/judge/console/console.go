// Package console takes apart what a student copies from a console window: the
// echo of the input, prompts, an IDE's closing lines, and the program's output.
package console

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"cardtable/app/internal/text"
)

// MaxSize is more than a console window holds, in bytes.
const MaxSize = 4 << 20

// A Session is a text, taken apart.
type Session struct {
	// Output is what the program printed.
	Output []byte
	// These say what else there was. OtherRuns is the output of other commands.
	Echo, Prompt, Closing, OtherRuns bool
	// Exit is how the program ended, if the console says so and that was badly.
	Exit string

	lines []line // of Output
	end   text.Position
}

// A line is what is left of a line of the text, and where that starts.
type line struct {
	text string
	at   text.Position
}

func (l line) isBlank() bool { return strings.TrimSpace(l.text) == "" }

// IsConsole reports whether the text has a sign of a console. An echo is none:
// the program may have printed it.
func (s *Session) IsConsole() bool { return s.Prompt || s.Closing }

// Position leads from a position in the output to that in the text as given.
func (s *Session) Position(p text.Position) text.Position {
	if p.Line > len(s.lines) {
		return s.end
	}
	at := s.lines[p.Line-1].at
	return text.Position{Line: at.Line, Column: at.Column + p.Column - 1}
}

// Read takes a decoded text apart. input is the input that the program
// was given, in the judge's format.
func Read(copied []byte, input string) *Session {
	s := new(Session)
	runs, isPadded := s.split(copied)
	// The run that counts is the last that shows the input, or else any text.
	chosen, inputWords := &runs[0], strings.Fields(input)
	for i := range runs {
		r := &runs[i]
		r.removeEcho(inputWords)
		if !r.isIDEs && (r.echo || !chosen.echo && (r.hasText() || r.exit != "")) {
			chosen = r
		}
	}
	for i := range runs {
		s.OtherRuns = s.OtherRuns || &runs[i] != chosen && runs[i].hasText()
	}
	s.Echo, s.Exit, s.end, s.lines = chosen.echo, chosen.exit, chosen.end, chosen.lines

	// A window does not show how a text ends, and an old one pads its lines.
	for len(s.lines) > 0 && s.lines[len(s.lines)-1].isBlank() {
		s.lines = s.lines[:len(s.lines)-1]
	}
	for _, l := range s.lines {
		if isPadded {
			l.text = strings.TrimRight(l.text, " ")
		}
		s.Output = append(append(s.Output, l.text...), '\n')
	}
	return s
}

// A run is the lines between two that are the console's own.
type run struct {
	lines []line
	end   text.Position
	exit  string
	echo  bool
	// isIDEs is set for the lines after a closing line, which are more of the same.
	isIDEs bool
}

func (r *run) hasText() bool {
	return !r.isIDEs && countFilled(r.lines) > 0
}

// split cuts a text into runs. isPadded says that the console's own lines end in spaces.
func (s *Session) split(copied []byte) (runs []run, isPadded bool) {
	runs = make([]run, 1)
	number := 0
	for raw := range bytes.Lines(copied) {
		number++
		l := line{strings.TrimRight(string(raw), "\r\n"), text.Position{Line: number, Column: 1}}
		r := &runs[len(runs)-1]
		r.end = text.Position{Line: number + 1, Column: 1}
		found := findSign(l.text)
		if found.kind == noSign {
			r.lines = append(r.lines, l)
			continue
		}
		// Output that lacks its last line end shares that line.
		if l.text = l.text[:found.start]; !l.isBlank() {
			r.lines = append(r.lines, l)
		}
		r.end = text.Position{Line: number, Column: 1 + utf8.RuneCountInString(l.text)}
		isPadded = isPadded || strings.HasSuffix(strings.TrimRight(string(raw), "\r\n"), "   ")
		if found.kind == prompt {
			s.Prompt = true
		} else {
			s.Closing = true
			s.close(runs, found.exit)
		}
		runs = append(runs, run{end: r.end, isIDEs: found.kind != prompt})
	}
	// More than a wrapped line of advice is another run, as when a window is pasted twice.
	for i := range runs {
		r := &runs[i]
		r.isIDEs = r.isIDEs && countFilled(r.lines) <= 1 && !slices.ContainsFunc(r.lines, func(l line) bool { return strings.ContainsAny(l.text, "0123456789") })
	}
	return runs, isPadded
}

func countFilled(lines []line) (count int) {
	for _, l := range lines {
		if !l.isBlank() {
			count++
		}
	}
	return count
}

// close ends the last run with a closing line, and takes away what an IDE puts round it.
func (s *Session) close(runs []run, exit string) {
	r := &runs[len(runs)-1]
	if last := len(r.lines) - 1; last >= 0 && isRule(r.lines[last].text) {
		r.end, r.lines = r.lines[last].at, r.lines[:last]
	}
	if len(r.lines) > 0 && isProgramPath(r.lines[0].text) {
		s.Prompt, r.lines = true, r.lines[1:]
	}
	// system("pause") closes a run before the IDE says how it ended.
	for i := len(runs) - 1; exit != ""; i-- {
		if runs[i].exit = exit; i == 0 || !runs[i].isIDEs || countFilled(runs[i].lines) > 0 {
			break
		}
	}
}
