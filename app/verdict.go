package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/judge"
)

// verdict shows a report, or nothing.
type verdict struct {
	ui.Compo
	Lang   i18n.Lang
	Report *judge.Report

	onDifference func()
}

func (v *verdict) Render() ui.UI {
	region := ui.Div().ID("verdict").Aria("live", "polite")
	r := v.Report
	if r == nil {
		return region
	}
	headline := []ui.UI{ui.Elem("strong").Class("verdict-name").Text(r.Verdict.In(v.Lang)), ui.Span().Text(r.Meaning.In(v.Lang))}
	for _, fact := range r.Facts {
		headline = append(headline, ui.Span().Text(fact.In(v.Lang)))
	}
	parts := []ui.UI{
		ui.P().Class("verdict-line").Body(headline...),
		when(len(r.Causes) > 0, v.causes),
		when(r.Difference != nil, v.difference),
		when(r.Advice() != nil, func() ui.UI { return ui.P().Class("advice").Text(r.Advice().In(v.Lang)) }),
	}
	for _, note := range r.Notes {
		parts = append(parts, hint(note, v.Lang))
	}
	return region.DataSet("verdict", string(r.Verdict)).Body(append(parts, when(r.Rulings != nil, v.rulings))...)
}

func (v *verdict) rulings() ui.UI {
	var items []ui.UI
	for _, ruling := range v.Report.Rulings {
		items = append(items, ui.Elem("li").DataSet("result", ruling.Result).Body(
			ui.Elem("strong").Text(ruling.Result), ui.Text(" "+ruling.Judge.In(v.Lang))))
	}
	return ui.Elem("details").Class("rulings").Body(ui.Elem("summary").Text(judge.RulingsLabel.In(v.Lang)), ui.Elem("ul").Body(items...))
}

func (v *verdict) difference() ui.UI {
	d := v.Report.Difference
	var where ui.UI = ui.P().Class("where").Text(d.Headline().In(v.Lang))
	if d.Case > 0 {
		where = button("show-difference", d.Headline().In(v.Lang), v.onDifference).Class("where")
	}
	return ui.Div().Class("difference").Body(
		where,
		v.excerpt(judge.ExpectedLabel, d.Want),
		v.excerpt(judge.GotLabel, d.Have),
	)
}

func (v *verdict) excerpt(label i18n.Text, e judge.Excerpt) ui.UI {
	// Two lines stand side by side, and on a phone each must still show its mark.
	const reach = 14
	before := []rune(e.Before)
	if len(before) > reach+1 {
		before = append([]rune("…"), before[len(before)-reach:]...)
	}
	text := ui.Elem("code").Body(ui.Text(string(before)), ui.Elem("mark").Body(ui.Text(e.Mark)), ui.Text(e.After))
	if e.Ended {
		text = ui.Elem("code").Body(ui.Text(judge.EndOfOutput.In(v.Lang)))
	}
	return ui.Div().Class("excerpt").Body(ui.Span().Text(label.In(v.Lang)), text)
}

func (v *verdict) causes() ui.UI {
	var items []ui.UI
	for _, cause := range v.Report.Causes {
		var mistakes []ui.UI
		for i, mistake := range cause {
			mistakes = append(mistakes, ui.P().DataSet("code", mistake.Code).Body(
				when(i > 0, func() ui.UI { return ui.Span().Class("also").Text(judge.AlsoLabel.In(v.Lang)) }),
				ui.Elem("strong").Text(mistake.What.In(v.Lang)),
				ui.Text(" "+mistake.Fix.In(v.Lang)),
			))
		}
		items = append(items, ui.Elem("li").Body(mistakes...))
	}
	return ui.Div().Class("causes").Body(ui.Elem("h3").Text(v.Report.CausesLabel().In(v.Lang)), ui.Elem("ol").Body(items...))
}
