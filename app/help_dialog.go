package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/page/browser"
	"cardtable/app/internal/page/model"
)

const helpID = "help-dialog"

var helpLabel = i18n.Text{EN: "Help", ZH: "帮助"}

// helpTopics follow the puzzles' own.
var helpTopics = []struct{ title, text i18n.Text }{{
	i18n.Text{EN: "How a card is written", ZH: "牌的写法"},
	i18n.Text{
		EN: "The suit comes first: C is clubs ♣, D diamonds ♦, H hearts ♥ and S spades ♠. Then the rank: 2 to 9, T for 10, J, Q, K or A. So HT is the 10 of hearts.",
		ZH: "先写花色：C 是梅花（草花）♣，D 是方片 ♦，H 是红桃 ♥，S 是黑桃 ♠。再写点数：2 到 9、T（就是 10）、J、Q、K、A。比如 HT 就是红桃 10。",
	},
}, {
	i18n.Text{EN: "Testing your program", ZH: "怎样测试自己的程序"},
	i18n.Text{
		EN: "Press Test my program. Copy the input that the page gives, run your program on it, paste what it prints, and press Go on. " +
			"After a few rounds you see whether it is right, or a small input on which it fails.",
		ZH: "点“测试我的程序”，复制页面给出的输入，用它运行你的程序，再把输出粘贴回来，点“继续”。" +
			"几轮之后，你就能知道程序对不对；如果不对，会得到一份让它出错的小数据。",
	},
}, {
	i18n.Text{EN: "Pasting into the console window", ZH: "怎样粘贴到黑色的运行窗口里"},
	i18n.Text{
		EN: "Right-click inside the window, or press Ctrl+V. If nothing comes, right-click its title bar, and choose Edit → Paste. Press Enter if the program still waits.",
		ZH: "在窗口里点右键，或者按 Ctrl+V。如果没反应，就在标题栏上点右键，选“编辑 → 粘贴”。程序还在等的话，再按一下回车。",
	},
}, {
	i18n.Text{EN: "Copying from the console window", ZH: "怎样从黑色的运行窗口里复制"},
	i18n.Text{
		EN: "Right-click its title bar, choose Edit → Select All, and press Enter. Paste it all into My output: what your program did not print is left out.",
		ZH: "在窗口的标题栏上点右键，选“编辑 → 全选”，再按回车。然后整个粘贴到“我的输出”里，多余的内容会自动去掉。",
	},
}, {
	i18n.Text{EN: "Pasting here", ZH: "在这个页面里粘贴"},
	i18n.Text{
		EN: "A whole input or output replaces what the box held. A piece of one goes in at the caret, and a paste over selected text changes only that. Ctrl+Z takes any change back.",
		ZH: "粘贴一份完整的输入或输出，会换掉框里原来的内容；只粘贴一小段，会插在光标处；先选中再粘贴，只换掉选中的部分。按 Ctrl+Z 可以撤销。",
	},
}, {
	// This comes last, as the offer follows it.
	i18n.Text{EN: "Finding the faulty line", ZH: "怎样找出错在哪一行"},
	i18n.Text{
		EN: "Drop your source file on cardtable.exe. It runs the program for you, and tests it again at each save.",
		ZH: "把源文件拖到 cardtable.exe 上，它会替你运行程序、查找错误。你每保存一次，它就重测一次。",
	},
}}

type helpDialog struct {
	ui.Compo
	Lang     i18n.Lang
	Families []model.FamilyView

	// wasOpened keeps the offer from asking the server at every visit.
	wasOpened bool
}

func (d *helpDialog) Render() ui.UI {
	closeButton := button("close-help", closeLabel.In(d.Lang), func() { browser.CloseDialog(helpID) })
	parts := []ui.UI{panelHead(helpID, helpLabel.In(d.Lang), closeButton)}
	for _, family := range d.Families {
		parts = append(parts, d.topic(family.Name, family.Rules))
		if len(family.Puzzles) > 1 {
			parts = append(parts, d.topic(i18n.Text{EN: "Its formats", ZH: "它的几种输出格式"}, family.Formats))
		}
	}
	for _, topic := range helpTopics {
		parts = append(parts, d.topic(topic.title, topic.text))
	}
	parts = append(parts, when(d.wasOpened, func() ui.UI { return &offer{Lang: d.Lang} }))
	return ui.Dialog().ID(helpID).Aria("labelledby", helpID+"-title").
		On("focusin", func(ui.Context, ui.Event) { d.wasOpened = true }).
		Body(ui.Div().Class("dialog-body").Body(parts...))
}

func (d *helpDialog) topic(title, text i18n.Text) ui.UI {
	return ui.Div().Body(ui.H3().Text(title.In(d.Lang)), ui.P().Text(text.In(d.Lang)))
}
