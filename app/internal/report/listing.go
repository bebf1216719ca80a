package report

import (
	"bytes"
	"strings"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/judge"
	"cardtable/app/internal/run"
	"cardtable/app/internal/stress"
	"cardtable/app/internal/text"
)

const (
	maxLineLength = 200
	maxInputLines = 60
	// contextLines are shown on each side of a difference.
	contextLines = 7
)

// A listing is the part of a text that a report shows.
type listing struct {
	Title i18n.Phrase
	Lines []line
}

// A line is printable, and has no line end.
type line struct {
	Text   string
	Marked bool
}

var ellipsis = line{Text: "…"}

// caseListings returns the failing input, and both outputs round their first difference.
func caseListings(f *stress.Failure) []listing {
	var expected bytes.Buffer
	_ = f.Solution.WriteOutput(&expected) // a Buffer does not fail
	marked := 0
	if d := f.Report.Difference; d != nil {
		marked = d.Line
	}
	listings := []listing{
		{i18n.Text{EN: "Input", ZH: "输入"}, excerpt(f.Input, 0, maxInputLines)},
		{judge.ExpectedLabel, excerpt(expected.Bytes(), marked, contextLines)},
	}
	if len(f.Output) > 0 || f.Ending == run.Finished {
		listings = append(listings, listing{i18n.Text{EN: "Printed", ZH: "实际输出"}, excerpt(f.Output, marked, contextLines)})
	}
	return listings
}

// excerpt returns the marked line, which counts from 1, and context lines on each
// side of it. If marked is 0, it returns the first lines.
func excerpt(content []byte, marked, context int) (lines []line) {
	first, last := marked-context, marked+context
	if first > 1 {
		lines = append(lines, ellipsis)
	}
	decoded, _ := text.Decode(content)
	number := 0
	for raw := range bytes.Lines(decoded) {
		number++
		if number > last {
			return append(lines, ellipsis)
		}
		if number >= first {
			raw = bytes.TrimRight(raw, "\r\n")
			lines = append(lines, line{text.Escape(raw[:min(len(raw), maxLineLength)]), number == marked})
		}
	}
	return lines
}

// logLines returns all lines of a compiler's log.
func logLines(log string) (lines []line) {
	for raw := range strings.Lines(log) {
		lines = append(lines, line{Text: Printable(strings.ReplaceAll(strings.TrimRight(raw, "\r\n"), "\t", " "))})
	}
	return lines
}
