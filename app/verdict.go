package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/i18n"
)

// verdict shows a report, or nothing.
type verdict struct {
	ui.Compo
	Lang   i18n.Lang
	Report *judge.Report
	Advice i18n.Phrase

	onDifference func()
}

func (v *verdict) Render() ui.UI {
	region := ui.Div().ID("verdict").Aria("live", "polite")
	r := v.Report
	if r == nil {
		return region
	}
	var name i18n.Phrase = r.Verdict
	if r.OtherFamily != nil {
		name = i18n.Text{EN: "Not this puzzle's output", ZH: "不是这道题的输出"}
	} else if r.NotOutput {
		name = i18n.Text{EN: "Cannot be judged", ZH: "无法评判"}
	}
	headline := []ui.UI{
		ui.Strong().Class("verdict-name").Text(name.In(v.Lang)),
		when(r.Meaning != i18n.Text{}, func() ui.UI { return ui.Span().Text(r.Meaning.In(v.Lang)) }),
	}
	for _, fact := range r.Facts {
		headline = append(headline, ui.Span().Text(fact.In(v.Lang)))
	}
	parts := []ui.UI{
		ui.P().Class("verdict-line").Body(headline...),
		when(len(r.Causes) > 0, v.causes),
		when(v.Advice != nil, func() ui.UI { return ui.P().Class("advice").Text(v.Advice.In(v.Lang)) }),
		offerFor(v.Advice, v.Lang),
		when(r.Difference != nil && !r.Difference.Obvious, v.difference),
	}
	for _, note := range r.Notes {
		parts = append(parts, hint(note, v.Lang))
	}
	return region.DataSet("verdict", string(r.Verdict)).Body(append(parts, when(r.Rulings != nil, v.rulings))...)
}

func (v *verdict) rulings() ui.UI {
	var items []ui.UI
	for _, ruling := range v.Report.Rulings {
		items = append(items, ui.Li().DataSet("result", ruling.Result).Body(
			ui.Strong().Text(ruling.Result), ui.Text(" "+ruling.Judge.In(v.Lang))))
	}
	return ui.Details().Class("more rulings").Body(ui.Summary().Text(judge.RulingsLabel.In(v.Lang)), ui.Ul().Body(items...))
}

func (v *verdict) difference() ui.UI {
	d := v.Report.Difference
	var where ui.UI = ui.P().Class("where").Text(d.Headline().In(v.Lang))
	if v.Report.Passed {
		summary := ui.Summary().Text(i18n.Text{EN: "Show the difference", ZH: "看看哪里不一样"}.In(v.Lang))
		return ui.Details().Class("more").Body(summary, v.excerpts(where))
	}
	if d.Case > 0 {
		where = button("show-difference", d.Headline().In(v.Lang), v.onDifference).Class("where")
	}
	return v.excerpts(where)
}

func (v *verdict) excerpts(where ui.UI) ui.UI {
	d := v.Report.Difference
	return ui.Div().Class("difference").Body(where, v.excerpt(judge.ExpectedLabel, d.Want), v.excerpt(judge.GotLabel, d.Have))
}

func (v *verdict) excerpt(label i18n.Text, e judge.Excerpt) ui.UI {
	// On a phone the line must still show its mark.
	const maxBefore = 14
	before := []rune(e.Before)
	if len(before) > maxBefore+1 {
		before = append([]rune("…"), before[len(before)-maxBefore:]...)
	}
	text := ui.Code().Body(ui.Text(string(before)), ui.Mark().Body(ui.Text(e.Mark)), ui.Text(e.After))
	if e.Ended {
		text = ui.Code().Body(ui.Text(judge.EndOfOutput.In(v.Lang)))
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
				ui.Strong().Text(mistake.What.In(v.Lang)),
				ui.Text(i18n.Text{EN: " {0}", ZH: "{0}"}.With(mistake.Fix).In(v.Lang)),
			))
		}
		items = append(items, ui.Li().Body(mistakes...))
	}
	return ui.Div().Class("causes").Body(ui.H3().Text(v.Report.CausesLabel().In(v.Lang)), ui.Ol().Body(items...))
}
