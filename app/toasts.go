package app

import (
	"strconv"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/model"
)

var closeLabel = i18n.Text{EN: "Close", ZH: "关闭"}

// toasts shows the notices, and the progress of a copy or download.
type toasts struct {
	ui.Compo
	Lang    i18n.Lang
	Notices []model.Notice
	Busy    model.Busy

	onDismiss func(id int)
}

func (t *toasts) Render() ui.UI {
	var items []ui.UI
	for _, n := range t.Notices {
		items = append(items, t.notice(n))
	}
	if ui.IsServer {
		items = append(items, ui.P().Class("toast loading").Text(i18n.Text{EN: "Loading… You can type already.", ZH: "正在加载，现在就可以输入…"}.In(t.Lang)))
	}
	if t.Busy.Done > 0 {
		items = append(items, ui.Div().Class("toast").Body(progressBar(t.Busy, t.Lang)))
	}
	return ui.Div().ID("notice").Role("status").Body(items...)
}

func (t *toasts) notice(n model.Notice) ui.UI {
	toast := ui.Div().Class("toast")
	if n.Problem {
		toast = toast.Class("trouble")
	}
	return toast.Body(
		ui.Span().Text(n.Text.In(t.Lang)),
		when(n.Link != "", func() ui.UI {
			return ui.Input().Type("text").ReadOnly(true).Value(n.Link).Aria("label", i18n.Text{EN: "Link", ZH: "链接"}.In(t.Lang))
		}),
		when(n.Problem, func() ui.UI {
			return button("dismiss-"+strconv.Itoa(n.ID), closeLabel.In(t.Lang), func() { t.onDismiss(n.ID) })
		}),
	)
}
