package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/page/browser"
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
	forget := func() {
		closeDialog()
		d.onForget()
	}
	return ui.Dialog().ID(forgetID).Aria("labelledby", forgetID+"-title").Body(ui.Div().Class("dialog-body").Body(
		panelHead(forgetID, i18n.Text{EN: "Leaving a shared PC?", ZH: "要离开公用电脑了吗？"}.In(d.Lang)),
		ui.P().Text(i18n.Text{
			EN: "This forgets your input, your output and your format for both puzzles, your test, and all that Undo could bring back, in every tab of this browser.",
			ZH: "两道题的输入、输出、所选格式、测试记录和撤销记录都会被清除，这个浏览器其他标签页里的也一样。清除后无法找回。",
		}.In(d.Lang)),
		hint(i18n.Text{
			EN: "The page cannot clear the clipboard, the files that you downloaded, or the links in the browser's own history list.",
			ZH: "剪贴板、下载过的文件，以及浏览器“历史记录”里的链接，这个页面清除不了。",
		}, d.Lang),
		ui.Div().Class("controls").Body(
			button("forget-cancel", i18n.Text{EN: "Cancel", ZH: "取消"}.In(d.Lang), closeDialog),
			button("forget-confirm", forgetLabel.In(d.Lang), forget).Class("primary"),
		),
	))
}
