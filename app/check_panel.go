package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/model"
)

var (
	minePlaceholder = i18n.Text{
		EN: "Paste your program's output here to see why a judge rejects it",
		ZH: "在此粘贴你的程序的输出，看看评测机为什么不通过",
	}
)

// checkPanel takes the user's own output and shows the verdict on it.
type checkPanel struct {
	ui.Compo
	Lang i18n.Lang
	View model.MineView

	onEdit                                func(model.Edit)
	onOpen                                func(model.File)
	onRemove, onCheckAnyway, onDifference func()
}

func (p *checkPanel) Render() ui.UI {
	v, placeholder := p.View, minePlaceholder
	if !v.InBox {
		placeholder = replacePlaceholder
	}
	box := textBox(mineBox, placeholder.In(p.Lang), p.onEdit)
	if v.Aside {
		box = box.Class("aside")
	}
	return ui.Elem("section").Class("panel check-panel").DataSet("drop", string(mineBox)).Aria("labelledby", "mine-title").Body(
		panelHead("mine", i18n.Text{EN: "Check my output", ZH: "对比我的输出"}.In(p.Lang),
			fileButton("mine-file", p.Lang, p.onOpen),
			disabledIf(!v.Present, button("clear-mine", i18n.Text{EN: "Remove", ZH: "移除"}.In(p.Lang), p.onRemove)),
		),
		box,
		&verdict{Lang: p.Lang, Report: v.Report, onDifference: p.onDifference},
		when(v.Aside, p.asideBanner),
		when(v.Busy.Active(), func() ui.UI { return progressBar(v.Busy, p.Lang) }),
		hint(v.Caption, p.Lang),
	)
}

func (p *checkPanel) asideBanner() ui.UI {
	return ui.Div().Class("banner").Role("status").Body(
		ui.Span().Text(i18n.Text{
			EN: "This output was for an earlier input. Run your program on the new one, and paste again.",
			ZH: "这份输出对应的是之前的输入。请用新的输入再运行一次程序，重新粘贴。",
		}.In(p.Lang)),
		button("check-anyway", i18n.Text{EN: "Check it all the same", ZH: "仍然对比"}.In(p.Lang), p.onCheckAnyway),
	)
}
