package report

import (
	"slices"
	"strings"

	"cardtable/app/internal/core/text"
	"cardtable/app/internal/program/edit"
	"cardtable/app/internal/program/hint"
	"cardtable/app/internal/program/run"
)

const (
	maxSourceLines = 1000
	// A sheet of paper has room for this much source.
	paperRows, paperColumns = 84, 66
)

// A sourceView is the start of a source, in colours.
type sourceView struct {
	*listing
	Rows []sourceRow
	// Above and Below count the lines that paper has no room for.
	Above, Below int
}

type sourceRow struct {
	Number int
	Spans  []span
	// Mark is "proven", "cause", "lead" or "".
	Mark    string
	OnPaper bool
}

// A span is a part of a line in one colour. Its Class may be "".
type span struct{ Class, Text string }

var colours = map[edit.Class]string{edit.Keyword: "keyword", edit.Number: "literal", edit.Quoted: "literal", edit.Comment: "comment"}

// newSourceView returns nil for an empty source.
func newSourceView(source *run.Source, hints []hint.Hint) *sourceView {
	decoded, _ := text.Decode(source.Text)
	// Compilers count a lone CR as a line end too.
	l := listingOf(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded)), maxSourceLines)
	if l == nil {
		return nil
	}
	first, end := paperRange(l.Lines, hints)
	view := &sourceView{listing: l, Above: first, Below: len(l.Lines) - end}
	for i, spans := range colour(l.Lines, source.IsPython()) {
		view.Rows = append(view.Rows, sourceRow{i + 1, spans, markOf(i+1, hints), first <= i && i < end})
	}
	return view
}

// markOf returns the strongest mark that the hints give a line.
func markOf(line int, hints []hint.Hint) (mark string) {
	for _, h := range hints {
		switch {
		case h.Line != line:
		case h.Change != nil:
			return "proven"
		case h.RepeatsCause:
			mark = "cause"
		case mark == "":
			mark = "lead"
		}
	}
	return mark
}

// colour returns the spans of each line.
func colour(lines []string, isPython bool) [][]span {
	spans, line := make([][]span, len(lines)), 0
	add := func(class, part string) {
		for piece := range strings.Lines(part) {
			piece, endsLine := strings.CutSuffix(piece, "\n")
			spans[line] = append(spans[line], span{class, piece})
			if endsLine {
				line++
			}
		}
	}
	source, done := strings.Join(lines, "\n"), 0
	for _, t := range edit.Tokens(source, isPython) {
		add("", source[done:t.Start])
		add(colours[t.Class], t.Text)
		done = t.End()
	}
	return spans
}

// paperRange returns the indexes of the lines that fit on paper: from the first, or
// else from as late as shows the likeliest hint's line and some that follow.
func paperRange(lines []string, hints []hint.Hint) (first, end int) {
	const linesAfter = 30
	wanted := 1
	if i := slices.IndexFunc(hints, func(h hint.Hint) bool { return h.Line > 0 }); i >= 0 {
		wanted = min(hints[i].Line, len(lines))
	}
	for ; ; first++ {
		end = first + countFitting(lines[first:])
		if first+1 == wanted || end >= min(wanted+linesAfter, len(lines)) {
			return first, end
		}
	}
}

// countFitting errs on the safe side: a Chinese character has three bytes, and takes two columns.
func countFitting(lines []string) int {
	rows := 0
	for i, line := range lines {
		rows += 1 + len(strings.ReplaceAll(line, "\t", "  "))/paperColumns
		if rows > paperRows {
			return i
		}
	}
	return len(lines)
}

// Has reports whether any line has a mark.
func (v *sourceView) Has(mark string) bool {
	return slices.ContainsFunc(v.Rows, func(row sourceRow) bool { return row.Mark == mark })
}

// code returns a line without its indentation, or "" if it is not shown. The view may be nil.
func (v *sourceView) code(number int) string {
	if v == nil || number < 1 || number > len(v.Lines) {
		return ""
	}
	return strings.TrimSpace(v.Lines[number-1])
}
