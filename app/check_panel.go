package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/judge"
)

var (
	minePlaceholder = i18n.Text{
		EN: "Paste your program's output here to see why a judge rejects it",
		ZH: "在此粘贴你的程序的输出，看看评测机为什么不通过",
	}
	needsInput   = i18n.Text{EN: "Your output is checked once the input can be read.", ZH: "输入正确之后，才能对比你的输出。"}
	boxesDropCRs = i18n.Text{
		EN: "A text box turns CRLF into LF. Open the file to check its exact bytes.",
		ZH: "文本框会把 CRLF 变成 LF；要逐字节对比，请打开文件。",
	}
)

// checkPanel takes the user's own output and shows the verdict on it.
type checkPanel struct {
	ui.Compo
	m *model

	Lang          i18n.Lang
	Present, Held bool
	Caption       string
	Busy          busy
	Report        *reportView
}

func newCheckPanel(m *model) *checkPanel {
	p := &checkPanel{
		m: m, Lang: m.lang, Present: !m.mine.isAbsent(), Held: m.mine.held,
		Caption: caption(m.mine, m.lang, nil), Busy: m.checkJob.busy,
	}
	switch {
	case m.report != nil:
		p.Report = newReportView(m.report)
		if m.report.Verdict == judge.Exact && m.mine.origin == nil {
			p.Caption = boxesDropCRs.In(m.lang)
		}
	case p.Present && m.reading.Solution == nil && !m.inputJob.busy.active():
		p.Caption = needsInput.In(m.lang)
	}
	return p
}

func (p *checkPanel) Render() ui.UI {
	placeholder := minePlaceholder
	if p.Held {
		placeholder = heldPlaceholder
	}
	return ui.Elem("section").Class("panel check-panel").DataSet("drop", string(mineBox)).Aria("labelledby", "mine-title").Body(
		panelHead("mine", i18n.Text{EN: "Check my output", ZH: "对比我的输出"}.In(p.Lang),
			fileButton("mine-file", p.Lang, p.m.openMine),
			disabledIf(!p.Present, button("clear-mine", i18n.Text{EN: "Remove", ZH: "移除"}.In(p.Lang), func() { p.m.replaceMine(document{}) })),
		),
		textBox(mineBox, placeholder.In(p.Lang), p.m.mineEdited),
		&verdict{m: p.m, Lang: p.Lang, Report: p.Report},
		when(p.Busy.active(), func() ui.UI { return progressBar(p.Busy, p.Lang) }),
		hint(p.Caption),
	)
}
