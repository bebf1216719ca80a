package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/browser"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/model"
)

var (
	languageTag = i18n.Text{EN: "en", ZH: "zh-CN"}
	tagline     = i18n.Text{EN: "Paste the input, see the table, copy the exact output", ZH: "粘贴输入，看牌桌，复制精确输出"}
)

type header struct {
	ui.Compo
	Lang    i18n.Lang
	Link    model.LinkView
	Notices []model.Notice
	Busy    model.Busy

	onGenerate, onShare, onLanguage, onLeaveLink, onRevertLink func()
	onDismiss                                                  func(id int)
}

func (h *header) Render() ui.UI {
	otherName, otherTag := "中文", languageTag.ZH
	if h.Lang == i18n.Chinese {
		otherName, otherTag = "English", languageTag.EN
	}
	return ui.Elem("header").Class("top").Body(
		ui.Div().Class("bar").Body(
			ui.Elem("h1").Text("Cardtable"),
			ui.P().Class("tagline").Text(tagline.In(h.Lang)),
			&toasts{Lang: h.Lang, Notices: h.Notices, Busy: h.Busy, onDismiss: h.onDismiss},
		),
		ui.Div().Class("controls").Body(
			button("generate", generatorTitle.In(h.Lang), h.onGenerate),
			button("share", i18n.Text{EN: "Share", ZH: "分享"}.In(h.Lang), h.onShare),
			button("forget", forgetLabel.In(h.Lang), func() { browser.OpenDialog(forgetID) }),
			button("help", helpLabel.In(h.Lang), func() { browser.OpenDialog(helpID) }),
			button("language", otherName, h.onLanguage).Lang(otherTag),
		),
		when(h.Link.Banner != nil, h.visitingBanner),
	)
}

func (h *header) visitingBanner() ui.UI {
	return ui.Div().Class("banner").Body(
		ui.Span().Text(h.Link.Banner.In(h.Lang)),
		ui.Div().Class("controls").Body(
			when(h.Link.Edited, func() ui.UI {
				return button("revert-link", i18n.Text{EN: "Show it as sent", ZH: "看原来的内容"}.In(h.Lang), h.onRevertLink)
			}),
			button("leave-link", i18n.Text{EN: "Back to my input", ZH: "回到我的输入"}.In(h.Lang), h.onLeaveLink),
		),
	)
}
