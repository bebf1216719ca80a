package app

import (
	"strconv"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/page/model"
)

var (
	closeLabel = i18n.Text{EN: "Close", ZH: "关闭"}
	loading    = i18n.Text{EN: "Loading… You can type already.", ZH: "正在加载，现在就可以输入…"}
)

// notices shows how actions went, and the progress of a copy or download.
type notices struct {
	ui.Compo
	Lang    i18n.Lang
	Notices []model.Notice
	Busy    model.JobStatus

	onDismiss func(id int)
	onAdd     func()
}

func (v *notices) Render() ui.UI {
	var items []ui.UI
	for _, n := range v.Notices {
		items = append(items, v.toast(n))
	}
	if ui.IsServer {
		items = append(items, ui.P().Class("toast loading").Text(loading.In(v.Lang)))
	}
	if v.Busy.Done > 0 {
		items = append(items, ui.Div().Class("toast").Body(progressBar(v.Busy, v.Lang)))
	}
	return ui.Div().ID("notice").Role("status").Body(items...)
}

func (v *notices) toast(n model.Notice) ui.UI {
	toast := ui.Div().Class("toast").DataSet("notice", string(n.Code))
	if n.Code.IsProblem() {
		toast = toast.Class("trouble")
	}
	return toast.Body(
		ui.Span().Text(n.Text.In(v.Lang)),
		when(n.Link != "", func() ui.UI {
			return ui.Input().Type("text").ReadOnly(true).Value(n.Link).Aria("label", i18n.Text{EN: "Link", ZH: "链接"}.In(v.Lang))
		}),
		when(n.Code == model.PasteReplaced, func() ui.UI {
			return button("add-instead", i18n.Text{EN: "Add it instead", ZH: "改为添加"}.In(v.Lang), v.onAdd)
		}),
		when(n.Code.IsProblem(), func() ui.UI {
			return button("dismiss-"+strconv.Itoa(n.ID), closeLabel.In(v.Lang), func() { v.onDismiss(n.ID) })
		}),
	)
}
