package app

import (
	"slices"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/browser"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/model"
)

const helpID = "help-dialog"

var (
	helpLabel   = i18n.Text{EN: "Help", ZH: "帮助"}
	generalHelp = []model.Topic{{
		Title: i18n.Text{EN: "How a card is written", ZH: "牌的写法"},
		Text: i18n.Text{
			EN: "The suit comes first: C is clubs ♣, D diamonds ♦, H hearts ♥ and S spades ♠. Then the rank: 2 to 9, T for 10, J, Q, K or A. So HT is the 10 of hearts.",
			ZH: "先写花色：C 是梅花（草花）♣，D 是方片 ♦，H 是红桃 ♥，S 是黑桃 ♠。再写点数：2 到 9、T（就是 10）、J、Q、K、A。比如 HT 就是红桃 10。",
		},
	}, {
		Title: i18n.Text{EN: "Copying from the console window", ZH: "怎样从黑色的运行窗口里复制"},
		Text: i18n.Text{
			EN: "Right-click its title bar, choose Edit → Select All, and press Enter. Paste it all into Check my output: what your program did not print is left out.",
			ZH: "在窗口的标题栏上点右键，选“编辑 → 全选”，再按回车。然后整个粘贴到“对比我的输出”里，多余的内容会自动去掉。",
		},
	}}
)

type helpDialog struct {
	ui.Compo
	Lang  i18n.Lang
	Rules []model.Topic
}

func (d *helpDialog) Render() ui.UI {
	parts := []ui.UI{panelHead(helpID, helpLabel.In(d.Lang), button("close-help", closeLabel.In(d.Lang), func() { browser.CloseDialog(helpID) }))}
	for _, topic := range slices.Concat(d.Rules, generalHelp) {
		parts = append(parts, ui.Div().Body(ui.Elem("h3").Text(topic.Title.In(d.Lang)), ui.P().Text(topic.Text.In(d.Lang))))
	}
	return ui.Elem("dialog").ID(helpID).Aria("labelledby", helpID+"-title").Body(ui.Div().Class("dialog-body").Body(parts...))
}
