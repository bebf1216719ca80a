package report

import (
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

// A sourceView is a source, or of a long one the lines nearest to the marked ones.
type sourceView struct {
	Lines []sourceLine
	// End counts the lines left out after the last.
	End                       gap
	HasCause, HasLead, HasCut bool
}

type sourceLine struct {
	Number int
	Text   string
	// Spans are the parts of Text.
	Spans []span
	// Mark is "proven", "cause", "lead" or "".
	Mark    string
	OnPaper bool
	Before  gap
}

// A gap counts lines in a row that are left out.
type gap struct{ OnScreen, OnPaper int }

func newSourceView(source *run.Source, hints []hint.Hint) *sourceView {
	decoded, _ := text.Decode(source.Text)
	// Compilers count a lone CR as a line end too.
	plain := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded))
	lines := strings.Split(strings.TrimSuffix(plain, "\n"), "\n")

	view := new(sourceView)
	marks := map[int]string{}
	var marked []int
	for _, h := range hints {
		index := h.Line - 1
		if index < 0 || index >= len(lines) {
			continue
		}
		marked = append(marked, index)
		switch {
		case h.Change != nil:
			marks[index] = "proven"
		case h.RepeatsCause && marks[index] != "proven":
			marks[index] = "cause"
		case marks[index] == "":
			marks[index] = "lead"
		}
	}
	onScreen := nearest(marked, len(lines), maxSourceLines, func(int) int { return 1 })
	onPaper := nearest(marked, len(lines), paperRows, func(i int) int { return paperRowsOf(lines[i]) })

	var skipped gap
	start, classes := 0, classify(plain, source.IsPython())
	for i, raw := range lines {
		if onScreen[i] {
			shown, isCut := shorten(raw)
			line := sourceLine{i + 1, printableWithTabs(shown), spans(shown, classes[start:start+len(raw)]), marks[i], onPaper[i], skipped}
			view.Lines = append(view.Lines, line)
			view.HasCut = view.HasCut || isCut
			view.HasCause = view.HasCause || line.Mark == "cause"
			view.HasLead = view.HasLead || line.Mark == "lead"
		}
		start += len(raw) + 1
		skipped = gap{extend(skipped.OnScreen, onScreen[i]), extend(skipped.OnPaper, onPaper[i])}
	}
	view.End = skipped
	return view
}

// A span is a part of a line in one colour. Its Class may be "".
type span struct{ Class, Text string }

var colours = map[edit.Class]string{edit.Keyword: "keyword", edit.Number: "literal", edit.Quoted: "literal", edit.Comment: "comment"}

// classify returns the class of the coloured token that each byte is in, or 0.
func classify(source string, isPython bool) []edit.Class {
	const maxColoured = 256 << 10
	classes := make([]edit.Class, len(source))
	for _, t := range edit.Tokens(strings.ToValidUTF8(source[:min(len(source), maxColoured)], ""), isPython) {
		for i := t.Start; i < t.End() && colours[t.Class] != ""; i++ {
			classes[i] = t.Class
		}
	}
	return classes
}

// spans cuts a line, which may have been shortened, where the classes of its bytes change.
func spans(line string, classes []edit.Class) (all []span) {
	start := 0
	for end := range line {
		if end < len(classes) && classes[end] != classes[start] {
			all, start = append(all, span{colours[classes[start]], printableWithTabs(line[start:end])}), end
		}
	}
	if line == "" {
		return nil
	}
	return append(all, span{colours[classes[start]], printableWithTabs(line[start:])})
}

// extend returns the length of a gap after one more line.
func extend(length int, isShown bool) int {
	if isShown {
		return 0
	}
	return length + 1
}

// nearest chooses among count lines those nearest to the marked ones, or else
// the first, until their cost reaches the budget.
func nearest(marked []int, count, budget int, cost func(index int) int) map[int]bool {
	if marked == nil {
		marked = []int{0}
	}
	chosen := map[int]bool{}
	for distance := range count {
		for _, centre := range marked {
			for _, i := range [...]int{centre - distance, centre + distance} {
				if i < 0 || i >= count || chosen[i] {
					continue
				}
				budget -= cost(i)
				if budget < 0 {
					return chosen
				}
				chosen[i] = true
			}
		}
	}
	return chosen
}

// paperRowsOf errs on the safe side: a Chinese character has three bytes, and takes two columns.
func paperRowsOf(line string) int {
	shown, _ := shorten(line)
	return 1 + len(strings.ReplaceAll(shown, "\t", "  "))/paperColumns
}

// code returns a line without its indentation, or "" if it is not shown. The view may be nil.
func (v *sourceView) code(number int) string {
	if v == nil {
		return ""
	}
	for _, line := range v.Lines {
		if line.Number == number {
			return strings.TrimSpace(line.Text)
		}
	}
	return ""
}
