package app

import (
	"strconv"
	"strings"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/browser"
	"cardtable/app/internal/catalog"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
)

const (
	generatorID = "generator"

	puzzleField browser.Field = "gen-puzzle"
	sizeField   browser.Field = "gen-size"
	seedField   browser.Field = "gen-seed"
)

var (
	generatorTitle = i18n.Text{EN: "Generate", ZH: "生成数据"}
	badSeed        = i18n.Text{EN: "the seed must be a whole number, 0 or more", ZH: "种子必须是非负整数"}
	cannotGenerate = i18n.Text{EN: "Cannot generate: {0}.", ZH: "无法生成：{0}。"}
)

// generator is the dialog that makes random input and test packs.
type generator struct {
	ui.Compo
	m *model

	Lang i18n.Lang

	puzzle  *puzzle.Puzzle
	problem error
}

func (g *generator) Render() ui.UI {
	var options []ui.UI
	for _, p := range catalog.All.Puzzles() {
		options = append(options, ui.Elem("option").Attr("value", p.ID).Text(p.Title.In(g.Lang)))
	}
	form := ui.Elem("form").On("submit", g.submitted).Body(
		panelHead(generatorID, generatorTitle.In(g.Lang),
			button("gen-close", closeLabel.In(g.Lang), func() { browser.CloseDialog(generatorID) })),
		g.field(i18n.Text{EN: "Puzzle", ZH: "题目"},
			ui.Elem("select").ID(string(puzzleField)).OnChange(g.puzzleChanged).Body(options...)),
		g.field(i18n.Text{EN: "Size, up to {0}", ZH: "规模，最多 {0}"}.With(g.puzzle.Amount.With(g.puzzle.MaxSize)),
			g.numberInput(sizeField, strconv.Itoa(g.puzzle.DefaultSize))),
		g.field(i18n.Text{EN: "Seed: the same seed gives the same data", ZH: "种子：种子相同，数据就相同"},
			g.numberInput(seedField, i18n.Text{EN: "a new one", ZH: "随机"}.In(g.Lang))),
		ui.P().Class("problem").Role("alert").Text(g.problemText()),
		ui.Div().Class("controls").Body(
			ui.Button().ID("gen-input").Type("submit").Class("button primary").Text(i18n.Text{EN: "Generate input", ZH: "生成输入"}.In(g.Lang)),
			button("gen-pack", i18n.Text{EN: "Download test pack", ZH: "下载数据包"}.In(g.Lang), g.downloadPack),
		),
		hint(i18n.Text{
			EN: "A pack is a zip of ten tests of fixed sizes, ready to upload to Luogu, Hydro or HUSTOJ.",
			ZH: "数据包是含 10 个测试点的 zip，规模固定，可直接上传到洛谷、Hydro 或 HUSTOJ。",
		}.In(g.Lang)),
	)
	return ui.Elem("dialog").ID(generatorID).Aria("labelledby", "generator-title").Body(form)
}

func (g *generator) field(label i18n.Phrase, control ui.UI) ui.UI {
	return ui.Elem("label").Class("field").Body(ui.Span().Text(label.In(g.Lang)), control)
}

func (g *generator) numberInput(id browser.Field, placeholder string) ui.UI {
	return ui.Input().ID(string(id)).Type("text").Placeholder(placeholder).
		Attr("inputmode", "numeric").Attr("autocomplete", "off")
}

func (g *generator) problemText() string {
	if g.problem == nil {
		return ""
	}
	return cannotGenerate.With(g.problem).In(g.Lang)
}

func (g *generator) puzzleChanged(ui.Context, ui.Event) {
	g.puzzle, g.problem = catalog.All.ByID(puzzleField.Text()), nil
}

// seed reads the seed field, and sets problem if that fails.
func (g *generator) seed() uint64 {
	text := strings.TrimSpace(seedField.Text())
	if g.problem = nil; text == "" {
		return puzzle.NewSeed()
	}
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		g.problem = badSeed.With()
	}
	return seed
}

func (g *generator) submitted(_ ui.Context, e ui.Event) {
	e.PreventDefault()
	seed, size := g.seed(), g.puzzle.DefaultSize
	if text := strings.TrimSpace(sizeField.Text()); text != "" {
		size, _ = strconv.Atoi(text) // what is no number is out of range too
	}
	if g.problem == nil {
		g.problem = g.puzzle.CheckSize(size)
	}
	if g.problem == nil {
		browser.CloseDialog(generatorID)
		g.m.generate(g.puzzle, seed, size)
	}
}

func (g *generator) downloadPack() {
	if seed := g.seed(); g.problem == nil {
		browser.CloseDialog(generatorID)
		g.m.download(testPack(g.puzzle, seed))
	}
}
