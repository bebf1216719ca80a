package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/browser"
	"cardtable/app/internal/i18n"
)

const forgetID = "forget-dialog"

var forgetLabel = i18n.Text{EN: "Forget all", ZH: "清除记录"}

// forgetDialog asks first, as this is the one action that Undo cannot take back.
type forgetDialog struct {
	ui.Compo
	Lang i18n.Lang

	onForget func()
}

func (d *forgetDialog) Render() ui.UI {
	closeDialog := func() { browser.CloseDialog(forgetID) }
	return ui.Elem("dialog").ID(forgetID).Aria("labelledby", forgetID+"-title").Body(ui.Div().Class("dialog-body").Body(
		panelHead(forgetID, i18n.Text{EN: "Leaving a shared PC?", ZH: "要离开公用电脑了吗？"}.In(d.Lang)),
		ui.P().Text(i18n.Text{
			EN: "This forgets your input, your output and all that Undo could bring back, in every tab of this browser.",
			ZH: "这会清除你的输入、你的输出和所有可撤销的记录，这个浏览器的其他标签页也一样。清除后无法找回。",
		}.In(d.Lang)),
		ui.Div().Class("controls").Body(
			button("forget-cancel", i18n.Text{EN: "Cancel", ZH: "取消"}.In(d.Lang), closeDialog),
			button("forget-confirm", forgetLabel.In(d.Lang), func() { closeDialog(); d.onForget() }).Class("primary"),
		),
	))
}
