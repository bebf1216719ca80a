package app

import (
	"slices"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/page/browser"
	"cardtable/app/internal/page/model"
)

const expectedID = "output"

var exactBytes = i18n.Text{
	EN: "The exact bytes. The Windows clipboard turns LF into CRLF; a file does not.",
	ZH: "下载的文件和答案完全一样；在 Windows 上复制时，换行符会变成 CRLF。",
}

// expectedPanel shows the text that the judge expects.
type expectedPanel struct {
	ui.Compo
	Lang i18n.Lang
	View model.ExpectedView

	onFormat           func(id string)
	onCopy, onDownload func()
}

// scrollExpected follows the lesson, or else the case on the table.
func scrollExpected(before, now model.ExpectedView) {
	samePlace := now.First+now.Current == before.First+before.Current && slices.Equal(now.Highlights, before.Highlights)
	switch {
	case samePlace && slices.Equal(now.Cases, before.Cases):
	case len(now.Highlights) > 0:
		browser.Reveal(expectedID, "mark")
	default:
		browser.ScrollToChild(expectedID, now.Current)
	}
}

func (p *expectedPanel) Render() ui.UI {
	v := p.View
	text := ui.Pre().ID(expectedID).Class("code").TabIndex(0).Role("region").Aria("labelledby", "output-title").Body(p.cases()...)
	return panel("output").Body(
		panelHead("output", i18n.Text{EN: "Expected output", ZH: "期望输出"}.In(p.Lang), ui.Div().Class("controls").Body(
			disabledIf(!v.Solved, quietButton("download", i18n.Text{EN: "Download", ZH: "下载"}.In(p.Lang), p.onDownload).Title(exactBytes.In(p.Lang))),
			disabledIf(!v.Solved, button("copy", i18n.Text{EN: "Copy", ZH: "复制输出"}.In(p.Lang), p.onCopy).Class("primary")),
		)),
		ui.Div().Class("formats").Body(when(len(v.Formats) > 1, p.formats)),
		ui.Div().Class("output-area").Body(ui.Div().Class("whole-lines").Body(text)),
		hint(v.Caption, p.Lang),
		when(v.Offer != nil, p.offer),
	)
}

func (p *expectedPanel) formats() ui.UI {
	var buttons []ui.UI
	for _, format := range p.View.Formats {
		buttons = append(buttons, button("format-"+format.ID, format.Title.In(p.Lang), func() { p.onFormat(format.ID) }).
			DataSet("puzzle", format.ID).Aria("pressed", format.ID == p.View.PuzzleID))
	}
	return choice(i18n.Text{EN: "Format", ZH: "输出格式"}.In(p.Lang), buttons...)
}

func (p *expectedPanel) cases() []ui.UI {
	blocks := make([]ui.UI, len(p.View.Cases))
	for i, text := range p.View.Cases {
		if i != p.View.Current {
			blocks[i] = ui.Span().Body(ui.Text(text))
			continue
		}
		block := ui.Span().Body(highlight(text, p.View.Highlights)...)
		if len(blocks) > 1 {
			block = block.Aria("current", true)
		}
		blocks[i] = block
	}
	return blocks
}

func highlight(text string, ranges []puzzle.ByteRange) (parts []ui.UI) {
	done := 0
	for _, r := range ranges {
		parts = append(parts, ui.Text(text[done:r.From]), ui.Mark().Body(ui.Text(text[r.From:r.To])))
		done = r.To
	}
	return append(parts, ui.Text(text[done:]))
}

func (p *expectedPanel) offer() ui.UI {
	format := p.View.Offer
	return banner(i18n.Text{EN: "The sample output that you pasted is in another format.", ZH: "你粘贴的样例输出是另一种格式。"}.In(p.Lang),
		button("offer-"+format.ID, i18n.Text{EN: "Use {0}", ZH: "改用“{0}”格式"}.With(format.Title).In(p.Lang), func() { p.onFormat(format.ID) }))
}
