package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/i18n"
)

var closeLabel = i18n.Text{EN: "Close", ZH: "关闭"}

// toast shows the notice, or the progress of a copy or download.
type toast struct {
	ui.Compo
	m *model

	Lang   i18n.Lang
	Notice notice
	Busy   busy
}

func (t *toast) Render() ui.UI {
	region := ui.Div().ID("notice").Role("status")
	n := t.Notice
	if t.Busy.Done > 0 {
		return region.Class("toast").Body(progressBar(t.Busy, t.Lang))
	}
	if n.Text == nil {
		return region
	}
	if n.Problem {
		region = region.Class("trouble")
	}
	return region.Class("toast").Body(
		ui.Span().Text(n.Text.In(t.Lang)),
		when(n.Link != "", func() ui.UI {
			return ui.Input().Type("text").ReadOnly(true).Value(n.Link).Aria("label", i18n.Text{EN: "Link", ZH: "链接"}.In(t.Lang))
		}),
		when(n.undo != nil, func() ui.UI { return button("undo", i18n.Text{EN: "Undo", ZH: "撤销"}.In(t.Lang), t.m.undo) }),
		when(n.Problem || n.undo != nil, func() ui.UI { return button("dismiss", closeLabel.In(t.Lang), t.m.dismiss) }),
	)
}
