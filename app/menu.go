package app

import (
	"strconv"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/page/browser"
	"cardtable/app/internal/page/document"
)

const (
	menuID = "menu"

	inputFile  browser.Field = "file"
	outputFile browser.Field = "mine-file"
)

// menu holds the actions that are seldom needed, in a list that folds out.
type menu struct {
	ui.Compo
	Lang    i18n.Lang
	Samples []puzzle.Sample
	Solved  bool

	actions menuActions
}

type menuActions struct {
	chooseSample                   func(index int)
	openInput, openOutput          func(document.File)
	downloadInput, generate, share func()
}

func (m *menu) OnMount(ui.Context) { browser.DismissLikeMenu(menuID) }

func (m *menu) Render() ui.UI {
	summary := ui.Summary().Class("button quiet").Text(i18n.Text{EN: "More", ZH: "更多"}.In(m.Lang))
	if ui.IsServer {
		summary = summary.Aria("disabled", true)
	}
	var samples []ui.UI
	for i, sample := range m.Samples {
		samples = append(samples, m.item("sample-"+strconv.Itoa(i+1), sample.Name, func() { m.actions.chooseSample(i) }))
	}
	list := ui.Div().Class("menu-list").Body(
		m.group(i18n.Text{EN: "Samples", ZH: "样例"}, samples...),
		m.group(i18n.Text{EN: "Files", ZH: "文件"},
			m.item("open-file", i18n.Text{EN: "Open an input…", ZH: "打开输入文件…"}, inputFile.ChooseFile),
			m.item("open-mine-file", i18n.Text{EN: "Open my output…", ZH: "打开我的输出文件…"}, outputFile.ChooseFile),
			disabledIf(!m.Solved, m.item("download-input", i18n.Text{EN: "Save the input", ZH: "保存输入文件"}, m.actions.downloadInput)),
			m.item("generate", i18n.Text{EN: "Generate test data…", ZH: "生成数据…"}, m.actions.generate),
		),
		m.group(i18n.Text{EN: "My work", ZH: "我的记录"},
			m.item("share", i18n.Text{EN: "Share a link", ZH: "分享链接"}, m.actions.share),
			m.item("forget", i18n.Text{EN: "Forget all…", ZH: "清除记录…"}, func() { browser.OpenDialog(forgetID) }),
		),
	)
	return ui.Div().Class("menu").Body(
		ui.Details().ID(menuID).Body(summary, list),
		fileInput(inputFile, m.actions.openInput),
		fileInput(outputFile, m.actions.openOutput),
	)
}

func (m *menu) group(title i18n.Text, items ...ui.UI) ui.UI {
	heading := ui.Span().Class("menu-title").Aria("hidden", true).Text(title.In(m.Lang))
	return ui.Div().Role("group").Aria("label", title.In(m.Lang)).Body(append([]ui.UI{heading}, items...)...)
}

func (m *menu) item(id string, label i18n.Text, act func()) ui.HTMLButton {
	return button(id, label.In(m.Lang), func() {
		browser.CloseMenu(menuID)
		act()
	})
}

func fileInput(id browser.Field, open func(document.File)) ui.UI {
	return ui.Input().ID(string(id)).Type("file").Hidden(true).OnChange(func(ui.Context, ui.Event) {
		if file := id.TakeFile(); file != nil {
			open(file)
		}
	})
}
