package app

import (
	"cmp"
	"strconv"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/page/browser"
	"cardtable/app/internal/page/model"
)

const (
	generatorID = "generator"

	puzzleField browser.Field = "gen-puzzle"
	sizeField   browser.Field = "gen-size"
	seedField   browser.Field = "gen-seed"
)

var generatorTitle = i18n.Text{EN: "Generate", ZH: "生成数据"}

// generator is the dialog that makes random input and test packs.
type generator struct {
	ui.Compo
	Lang i18n.Lang
	View model.Generator

	onPuzzle func(id string)
	// These report whether what was typed is good.
	onGenerate func(size, seed string) bool
	onPack     func(seed string) bool
}

func openGenerator(v model.Generator) {
	sizeField.SetText(v.Size)
	puzzleField.SetText(v.Puzzle.ID)
	seedField.SetText(v.Seed)
	browser.OpenDialog(generatorID)
}

func (g *generator) Render() ui.UI {
	var options []ui.UI
	for _, p := range catalog.All.Puzzles() {
		options = append(options, ui.Option().Attr("value", p.ID).Text(p.Title.In(g.Lang)))
	}
	chosen := g.View.Puzzle
	form := ui.Form().Class("dialog-body").On("submit", g.submitted).Body(
		panelHead(generatorID, generatorTitle.In(g.Lang),
			button("gen-close", closeLabel.In(g.Lang), func() { browser.CloseDialog(generatorID) })),
		g.field(i18n.Text{EN: "Puzzle", ZH: "题目"},
			ui.Select().ID(string(puzzleField)).OnChange(g.puzzleChanged).Body(options...)),
		g.field(i18n.Text{EN: "Size, up to {0}", ZH: "数据量（最多 {0}）"}.With(chosen.Amount.With(chosen.MaxSize)),
			g.numberInput(sizeField, strconv.Itoa(chosen.DefaultSize))),
		g.field(i18n.Text{EN: "Seed: the same seed gives the same data", ZH: "随机种子（填一样的数，生成的数据就一样）"},
			g.numberInput(seedField, i18n.Text{EN: "a new one", ZH: "随机"}.In(g.Lang))),
		ui.P().Class("problem").Role("alert").Text(cmp.Or[i18n.Phrase](g.View.Problem, i18n.Text{}).In(g.Lang)),
		ui.Div().Class("controls").Body(
			ui.Button().ID("gen-input").Type("submit").Class("button primary").Text(i18n.Text{EN: "Generate input", ZH: "生成输入"}.In(g.Lang)),
			button("gen-pack", i18n.Text{EN: "Download test pack", ZH: "下载数据包"}.In(g.Lang), g.downloadPack),
		),
		hint(i18n.Text{
			EN: "A pack is a zip of ten tests of fixed sizes, ready to upload to Luogu, Hydro or HUSTOJ.",
			ZH: "数据包是一个 zip 文件，里面有 10 个大小固定的测试点，可以直接上传到洛谷、Hydro 或 HUSTOJ。",
		}, g.Lang),
	)
	return ui.Dialog().ID(generatorID).Aria("labelledby", "generator-title").Body(form)
}

func (g *generator) field(label i18n.Phrase, control ui.UI) ui.UI {
	return ui.Label().Class("field").Body(ui.Span().Text(label.In(g.Lang)), control)
}

func (g *generator) numberInput(id browser.Field, placeholder string) ui.UI {
	return ui.Input().ID(string(id)).Type("text").Placeholder(placeholder).
		Attr("inputmode", "numeric").Attr("autocomplete", "off")
}

func (g *generator) puzzleChanged(ui.Context, ui.Event) { g.onPuzzle(puzzleField.Text()) }

func (g *generator) submitted(_ ui.Context, e ui.Event) {
	e.PreventDefault()
	if g.onGenerate(sizeField.Text(), seedField.Text()) {
		browser.CloseDialog(generatorID)
	}
}

func (g *generator) downloadPack() {
	if g.onPack(seedField.Text()) {
		browser.CloseDialog(generatorID)
	}
}
