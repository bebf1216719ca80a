package main

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/grade"
	"cardtable/app/internal/program/hint"
	"cardtable/app/internal/program/report"
	"cardtable/app/internal/program/roster"
)

var (
	classGraded  = i18n.Text{EN: "Graded {0} {0|student|students} ({1}).", ZH: "评测完毕，共 {0} 名学生（{1}）。"}
	classAverage = i18n.Text{EN: "The average is {0}; not handed in: {1}.", ZH: "平均分 {0}；未交 {1} 人。"}
	skippedLine  = i18n.Text{EN: "  {0}: {1}", ZH: "  {0}：{1}"}
)

// printable returns a phrase without the control characters that a file's name may bring into it.
func printable(phrase i18n.Phrase) i18n.Phrase {
	return i18n.Text{EN: report.Printable(phrase.In(i18n.English)), ZH: report.Printable(phrase.In(i18n.Chinese))}
}

func (c *console) printClass(class *grade.Class) {
	type row struct{ student, score, bug string }
	rows := []row{{report.StudentHeading.In(c.lang), report.ScoreHeading.In(c.lang), report.BugHeading.In(c.lang)}}
	for _, r := range class.Results {
		bug := r.Summary(c.lang)
		if len(r.Causes) > 0 {
			bug = fmt.Sprintf("[%s] %s", strings.Join(r.Causes[0].Distinct().Codes(), " "), bug)
		}
		rows = append(rows, row{report.Printable(r.Label(c.lang)), r.ScoreText(), report.Printable(bug)})
	}
	// Names are set flush left, and scores flush right.
	const gap = 2
	width := 0
	for _, r := range rows {
		width = max(width, columns(r.student+r.score)+gap)
	}
	for _, r := range rows {
		padding := strings.Repeat(" ", width-columns(r.student+r.score))
		fmt.Fprintln(c.stdout, strings.TrimRight(r.student+padding+r.score+"  "+r.bug, " "))
	}
	c.printSkipped(c.stdout, class.Skipped)
	if figures := class.Figures(); figures.Scored > 0 {
		c.say(c.stdout, classAverage.With(figures.Average, figures.Missing))
	}
	c.say(c.stdout, printable(classGraded.With(len(class.Students()), report.Origin(class.Suite))))
}

func (c *console) printSkipped(w io.Writer, skipped []roster.Skipped) {
	if len(skipped) > 0 {
		c.say(w, heading.With(report.LeftOutHeading))
	}
	for _, s := range skipped {
		c.say(w, printable(skippedLine.With(s.Path, s.Reason)))
	}
}

// jsonClass and its parts are the public interface: fields may come, but never go.
type jsonClass struct {
	Seed     uint64        `json:"seed"`
	Results  []jsonResult  `json:"results"`
	Skipped  []jsonSkipped `json:"skipped"`
	Warnings []string      `json:"warnings,omitempty"`
}

type jsonResult struct {
	Student        string       `json:"student"`
	Source         string       `json:"source,omitempty"`
	Apart          bool         `json:"apart,omitempty"`
	Score          int          `json:"score"`
	PotentialScore int          `json:"potential_score,omitempty"`
	Tests          []grade.Mark `json:"tests"`
	Causes         []jsonCause  `json:"causes"`
	Hints          []jsonHint   `json:"hints"`
	Notes          []string     `json:"notes,omitempty"`
}

type jsonSkipped struct {
	Path   string `json:"path"`
	Reason string `json:"reason"`
}

type jsonHint struct {
	// Line is 0 if the hint is about no one line.
	Line    int    `json:"line"`
	Message string `json:"message"`
	// Change is the line as edited, if that makes the program pass.
	Change *string `json:"change,omitempty"`
}

func (c *console) jsonHints(hints []hint.Hint) []jsonHint {
	list := []jsonHint{}
	for _, h := range hints {
		list = append(list, jsonHint{h.Line, h.Message.In(c.lang), h.Change})
	}
	return list
}

func (c *console) jsonClass(class *grade.Class, seed uint64) jsonClass {
	out := jsonClass{Seed: seed, Skipped: []jsonSkipped{}, Warnings: c.translate(class.Suite.Warnings)}
	for _, r := range class.Results {
		out.Results = append(out.Results, jsonResult{
			Student:        r.Student,
			Source:         filepath.FromSlash(r.Path),
			Apart:          r.Apart,
			Score:          r.Score(),
			PotentialScore: r.PotentialScore,
			Tests:          r.Marks,
			Causes:         c.jsonCauses(r.Causes),
			Hints:          c.jsonHints(r.Hints),
			Notes:          c.translate(r.Notes),
		})
	}
	for _, s := range class.Skipped {
		out.Skipped = append(out.Skipped, jsonSkipped{filepath.FromSlash(s.Path), s.Reason.In(c.lang)})
	}
	return out
}
