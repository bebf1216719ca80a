package grade

import (
	"bytes"
	"strings"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/judge"
	"cardtable/app/internal/run"
	"cardtable/app/internal/text"
)

// A listing is the part of a text that the report shows.
type listing struct {
	title i18n.Phrase
	// mark is the line that differs, if there is one.
	before, mark, after string
}

// listings returns the failing input, and both outputs round their first difference.
func (r *Result) listings() ([]listing, error) {
	var expected bytes.Buffer
	if err := r.Failure.Solution.WriteOutput(&expected); err != nil {
		return nil, err
	}
	line := 0
	if d := r.Failure.Report.Difference; d != nil {
		line = d.Line
	}
	all := []listing{
		newListing(i18n.Text{EN: "Input", ZH: "输入"}, r.Failure.Input, 0, 60),
		newListing(judge.ExpectedLabel, expected.Bytes(), line, 7),
	}
	if len(r.Failure.Output) > 0 || r.Failure.Ending == run.Finished {
		all = append(all, newListing(i18n.Text{EN: "Printed", ZH: "实际输出"}, r.Failure.Output, line, 7))
	}
	return all, nil
}

// newListing keeps the lines within reach of the marked one, which counts from 1.
func newListing(title i18n.Phrase, content []byte, marked, reach int) listing {
	const longestLine = 200
	var before, mark, after strings.Builder
	decoded, _ := text.Decode(content)
	number := 0
	for line := range bytes.Lines(decoded) {
		line = bytes.TrimRight(line, "\r\n")
		shown := text.Escape(line[:min(len(line), longestLine)]) + "\n"
		switch number++; {
		case number == 1 && number < marked-reach:
			before.WriteString("…\n")
		case number < marked-reach:
		case number < marked:
			before.WriteString(shown)
		case number == marked:
			mark.WriteString(shown)
		case number <= marked+reach:
			after.WriteString(shown)
		default:
			return listing{title, before.String(), mark.String(), after.String() + "…"}
		}
	}
	return listing{title, before.String(), mark.String(), after.String()}
}
