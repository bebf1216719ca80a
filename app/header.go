package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/browser"
	"cardtable/app/internal/i18n"
)

var (
	languageTag = i18n.Text{EN: "en", ZH: "zh-CN"}
	tagline     = i18n.Text{EN: "Paste the input, see the table, copy the exact output", ZH: "粘贴输入，看牌桌，复制精确输出"}
)

type header struct {
	ui.Compo
	m *model

	Lang     i18n.Lang
	Live     bool
	Visiting bool
}

func (h *header) Render() ui.UI {
	otherName, otherTag := "中文", languageTag.ZH
	if h.Lang == i18n.Chinese {
		otherName, otherTag = "English", languageTag.EN
	}
	return ui.Elem("header").Class("top").Body(
		ui.Elem("h1").Text("Cardtable"),
		ui.P().Class("tagline").Text(tagline.In(h.Lang)),
		ui.Div().Class("controls").Body(
			button("generate", generatorTitle.In(h.Lang), func() { browser.OpenDialog(generatorID) }),
			button("share", i18n.Text{EN: "Share", ZH: "分享"}.In(h.Lang), h.m.share),
			button("language", otherName, h.m.switchLanguage).Lang(otherTag),
		),
		when(!h.Live, func() ui.UI {
			return ui.P().Class("loading").Role("status").
				Text(i18n.Text{EN: "Loading… You can type already.", ZH: "正在加载，现在就可以输入…"}.In(h.Lang))
		}),
		when(h.Visiting, h.visitingBanner),
	)
}

func (h *header) visitingBanner() ui.UI {
	return ui.Div().Class("banner").Body(
		ui.Span().Text(i18n.Text{
			EN: "This case comes from a shared link. Your own input is kept.",
			ZH: "正在查看别人分享的内容，你自己的输入仍然保留着。",
		}.In(h.Lang)),
		button("leave-link", i18n.Text{EN: "Back to my input", ZH: "回到我的输入"}.In(h.Lang), h.m.leaveLink),
	)
}
