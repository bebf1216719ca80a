package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/browser"
	"cardtable/app/internal/catalog"
	"cardtable/app/internal/i18n"
)

// casesInView bounds the output in the DOM, which lays out text slowly.
const casesInView = 20

var partOfOutput = i18n.Text{
	EN: "Showing deals {0}–{1} of {2}. Copy and Download give all {3}.",
	ZH: "共 {2} 组，这里显示第 {0}–{1} 组。复制和下载得到的是全部 {3}。",
}

type outputPanel struct {
	ui.Compo
	m *model

	Lang     i18n.Lang
	PuzzleID string
	Solved   bool
	// Cases is the output of the cases in view, and Current an index into it.
	Cases   []string
	Current int
	Caption string

	scrolledTo int
}

func newOutputPanel(m *model) *outputPanel {
	p := &outputPanel{m: m, Lang: m.lang, PuzzleID: m.reading.Puzzle.ID}
	s := m.reading.Solution
	if s == nil {
		return p
	}
	first := m.current - m.current%casesInView
	end := min(first+casesInView, s.Cases())
	p.Solved, p.Current = true, m.current-first
	var buffer []byte
	for index := first; index < end; index++ {
		buffer = s.AppendOutput(buffer[:0], index)
		p.Cases = append(p.Cases, string(buffer))
	}
	if s.Cases() > casesInView {
		p.Caption = partOfOutput.With(first+1, end, s.Cases(), i18n.Bytes(s.OutputSize())).In(m.lang)
	}
	return p
}

func (p *outputPanel) OnUpdate(ui.Context) {
	if p.scrolledTo != p.Current || p.Current > 0 {
		p.scrolledTo = p.Current
		browser.ScrollToChild("output", p.Current)
	}
}

func (p *outputPanel) Render() ui.UI {
	cases := make([]ui.UI, len(p.Cases))
	for i, text := range p.Cases {
		block := ui.Span().Body(ui.Text(text))
		if i == p.Current && len(p.Cases) > 1 {
			block = block.Aria("current", true)
		}
		cases[i] = block
	}
	copyLabel := i18n.Text{EN: "Copy", ZH: "复制输出"}.In(p.Lang)
	exactBytes := i18n.Text{
		EN: "The exact bytes. The Windows clipboard turns LF into CRLF; a file does not.",
		ZH: "逐字节精确。Windows 剪贴板会把 LF 变成 CRLF，文件则不会。",
	}.In(p.Lang)
	return ui.Elem("section").Class("panel output-panel").Body(
		panelHead("output", i18n.Text{EN: "Expected output", ZH: "期望输出"}.In(p.Lang),
			disabledIf(!p.Solved, button("copy", copyLabel, func() { p.m.copy(p.m.output()) }).Class("primary")),
			disabledIf(!p.Solved, button("download", downloadLabel.In(p.Lang), func() { p.m.download(p.m.output()) }).Title(exactBytes)),
		),
		p.formats(),
		ui.Elem("pre").ID("output").Class("code").TabIndex(0).Role("region").Aria("labelledby", "output-title").Body(cases...),
		hint(p.Caption),
	)
}

func (p *outputPanel) formats() ui.UI {
	var buttons []ui.UI
	for _, format := range catalog.All.ByID(p.PuzzleID).Puzzles {
		buttons = append(buttons,
			button("format-"+format.ID, format.Title.In(p.Lang), func() { p.m.chooseFormat(format) }).
				DataSet("puzzle", format.ID).Aria("pressed", format.ID == p.PuzzleID))
	}
	label := i18n.Text{EN: "Output format", ZH: "输出格式"}.In(p.Lang)
	return ui.Div().Class("formats").Role("group").Aria("label", label).Body(buttons...)
}
