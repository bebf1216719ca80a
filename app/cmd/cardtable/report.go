package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/i18n"
)

var (
	verdictLine = i18n.Text{EN: "{0}. {1}", ZH: "{0}。{1}"}
	bareVerdict = i18n.Text{EN: "{0}.", ZH: "{0}。"}
	labelled    = i18n.Text{EN: "{0}: {1}", ZH: "{0}：{1}"}
	inBrackets  = i18n.Text{EN: "({0})", ZH: "（{0}）"}
	heading     = i18n.Text{EN: "{0}:", ZH: "{0}："}
)

// printEvidence prints the verdict, and what is certain about the output.
func (c *console) printEvidence(r *judge.Report) {
	if r.Meaning == (i18n.Text{}) {
		c.say(c.stdout, bareVerdict.With(r.Verdict))
	} else {
		c.say(c.stdout, verdictLine.With(r.Verdict, r.Meaning))
	}
	var rulings i18n.List[i18n.Phrase]
	for _, ruling := range r.Rulings {
		rulings = append(rulings, labelled.With(ruling.Judge, ruling.Result))
	}
	if rulings != nil {
		c.say(c.stdout, inBrackets.With(rulings))
	}
	c.sayAll(r.Notes)
	if d := r.Difference; d != nil {
		c.say(c.stdout, d.Headline())
		c.printLines(d)
	}
	c.sayAll(r.Facts)
}

func (c *console) printDiagnosis(r *judge.Report) {
	c.printCauses(r.CausesLabel(), r.Causes)
	if advice := r.Advice(); advice != nil {
		c.say(c.stdout, advice)
	}
}

func (c *console) sayAll(sentences []i18n.Phrase) {
	for _, sentence := range sentences {
		c.say(c.stdout, sentence)
	}
}

func (c *console) printCauses(label i18n.Text, causes []finding.Cause) {
	if len(causes) > 0 {
		c.say(c.stdout, heading.With(label))
	}
	for i, cause := range causes {
		lead := fmt.Sprintf("  %d.", i+1)
		for _, mistake := range cause {
			fmt.Fprintf(c.stdout, "%s [%s] %s\n", lead, mistake.Code, c.describe(mistake))
			lead = "     " + judge.AlsoLabel.In(c.lang)
		}
	}
}

func (c *console) describe(m finding.Mistake) string {
	return i18n.Join(m.What, m.Fix).In(c.lang)
}

// printLines prints both lines in step, and a caret under the difference.
func (c *console) printLines(d *judge.Difference) {
	const labelWidth = 10
	for _, line := range []struct {
		label i18n.Text
		judge.Excerpt
	}{{judge.ExpectedLabel, d.Want}, {judge.GotLabel, d.Have}} {
		label, text := line.label.In(c.lang), line.Before+line.Mark+line.After
		if line.Ended {
			text = judge.EndOfOutput.In(c.lang)
		}
		fmt.Fprintf(c.stdout, "  %s%s%s\n", label, strings.Repeat(" ", labelWidth-columns(label)), text)
	}
	fmt.Fprintf(c.stdout, "  %s^\n", strings.Repeat(" ", labelWidth+columns(d.Have.Before)))
}

// columns returns the width of text on a terminal.
func columns(text string) int {
	total := 0
	for _, r := range text {
		total++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			total++
		}
	}
	return total
}

// jsonReport is part of the public interface: fields may come, but never go.
type jsonReport struct {
	Verdict    judge.Verdict `json:"verdict"`
	Causes     []jsonCause   `json:"causes"`
	Line       int           `json:"line,omitempty"`
	Column     int           `json:"column,omitempty"`
	Deal       int           `json:"deal,omitempty"`
	Seat       string        `json:"seat,omitempty"`
	Expected   string        `json:"expected,omitempty"`
	Got        string        `json:"got,omitempty"`
	WrongDeals *int          `json:"wrong_deals,omitempty"`
	// WhiteSpace is where an output that has passed first differs in white space.
	WhiteSpace *jsonPosition `json:"white_space,omitempty"`
	Notes      []string      `json:"notes,omitempty"`
	Facts      []string      `json:"facts,omitempty"`
	Advice     string        `json:"advice,omitempty"`
}

type jsonPosition struct {
	Line   int `json:"line"`
	Column int `json:"column"`
}

type jsonCause struct {
	Code    finding.Code `json:"code"`
	Message string       `json:"message"`
	// With lists the other mistakes that this one needs to give the output.
	With []string `json:"with,omitempty"`
}

func (c *console) jsonReport(r *judge.Report) *jsonReport {
	out := &jsonReport{Verdict: r.Verdict, Causes: c.jsonCauses(r.Causes)}
	if d := r.Difference; d != nil && r.Passed {
		out.WhiteSpace = &jsonPosition{d.Line, d.Column}
	} else if d != nil {
		out.Line, out.Column, out.Deal = d.Line, d.Column, d.Case
		out.Seat, out.Expected, out.Got = d.Group, d.Expected, d.Got
	}
	if r.CountsCases {
		out.WrongDeals = &r.WrongCases
	}
	out.Notes, out.Facts = c.translate(r.Notes), c.translate(r.Facts)
	if advice := r.Advice(); advice != nil {
		out.Advice = advice.In(c.lang)
	}
	return out
}

func (c *console) printJSON(value any) {
	encoder := json.NewEncoder(c.stdout)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(value) // only writing can fail, and stdout remembers that
}

func (c *console) translate(sentences []i18n.Phrase) (said []string) {
	for _, sentence := range sentences {
		said = append(said, sentence.In(c.lang))
	}
	return said
}

// jsonCauses lists each code once, as it stands in the first cause that has it.
func (c *console) jsonCauses(causes []finding.Cause) []jsonCause {
	list := []jsonCause{}
	for _, cause := range causes {
		for _, mistake := range cause {
			if !slices.ContainsFunc(list, func(listed jsonCause) bool { return listed.Code == mistake.Code }) {
				list = append(list, jsonCause{mistake.Code, c.describe(mistake), cause.Without(mistake.Code).Codes()})
			}
		}
	}
	return list
}
