package app

import (
	"slices"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/browser"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/model"
	"cardtable/app/internal/puzzle"
)

type outputPanel struct {
	ui.Compo
	Lang i18n.Lang
	View model.OutputView

	onFormat           func(id string)
	onCopy, onDownload func()
}

// scrollOutput follows the lesson, or else the case on the table.
func scrollOutput(before, now model.OutputView) {
	switch {
	case now.Current == before.Current && slices.Equal(now.Lit, before.Lit) && (now.Current == 0 || slices.Equal(now.Cases, before.Cases)):
	case len(now.Lit) > 0:
		browser.Reveal("output", "mark")
	default:
		browser.ScrollToChild("output", now.Current)
	}
}

func (p *outputPanel) Render() ui.UI {
	cases := make([]ui.UI, len(p.View.Cases))
	for i, text := range p.View.Cases {
		block := ui.Span().Body(ui.Text(text))
		if i == p.View.Current && len(p.View.Lit) > 0 {
			block = ui.Span().Body(highlight(text, p.View.Lit)...)
		}
		if i == p.View.Current && len(p.View.Cases) > 1 {
			block = block.Aria("current", true)
		}
		cases[i] = block
	}
	copyLabel := i18n.Text{EN: "Copy", ZH: "复制输出"}.In(p.Lang)
	exactBytes := i18n.Text{
		EN: "The exact bytes. The Windows clipboard turns LF into CRLF; a file does not.",
		ZH: "下载的文件和答案完全一样；在 Windows 上复制时，换行符会变成 CRLF。",
	}.In(p.Lang)
	return ui.Elem("section").Class("panel output-panel").Body(
		panelHead("output", i18n.Text{EN: "Expected output", ZH: "期望输出"}.In(p.Lang),
			disabledIf(!p.View.Solved, button("copy", copyLabel, p.onCopy).Class("primary")),
			disabledIf(!p.View.Solved, button("download", downloadLabel.In(p.Lang), p.onDownload).Title(exactBytes)),
		),
		ui.Elem("pre").ID("output").Class("code").TabIndex(0).Role("region").Aria("labelledby", "output-title").Body(cases...),
		hint(p.View.Caption, p.Lang),
		when(p.View.Offer != nil, p.offer),
	)
}

func highlight(text string, lit []puzzle.ByteRange) (parts []ui.UI) {
	done := 0
	for _, s := range lit {
		parts, done = append(parts, ui.Text(text[done:s.From]), ui.Elem("mark").Body(ui.Text(text[s.From:s.To]))), s.To
	}
	return append(parts, ui.Text(text[done:]))
}

func (p *outputPanel) offer() ui.UI {
	format := p.View.Offer
	return ui.Div().Class("banner").Body(
		ui.Span().Text(i18n.Text{EN: "The sample output that you pasted is in another format.", ZH: "你粘贴的样例输出是另一种格式。"}.In(p.Lang)),
		button("offer-"+format.ID, i18n.Text{EN: "Use {0}", ZH: "改用 {0}"}.With(format.Title).In(p.Lang), func() { p.onFormat(format.ID) }),
	)
}
