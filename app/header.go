package app

import (
	"strconv"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/page/browser"
	"cardtable/app/internal/page/model"
)

var (
	languageTag = i18n.Text{EN: "en", ZH: "zh-CN"}
	tagline     = i18n.Text{EN: "Paste the input, see the table, copy the exact output", ZH: "粘贴输入，看牌桌，复制正确的输出"}
)

// header holds the choice of puzzle, the notices, and what belongs to no panel.
type header struct {
	ui.Compo
	Lang     i18n.Lang
	Families []model.FamilyView
	Samples  []puzzle.Sample
	Solved   bool
	Link     model.LinkView
	Notices  []model.Notice
	Busy     model.JobStatus

	menu                                         menuActions
	onPuzzle                                     func(id string)
	onDismiss                                    func(id int)
	onLanguage, onLeaveLink, onRevertLink, onAdd func()
}

func (h *header) Render() ui.UI {
	otherName, otherTag := "中文", languageTag.ZH
	if h.Lang == i18n.Chinese {
		otherName, otherTag = "English", languageTag.EN
	}
	bar := ui.Div().Class("bar")
	if len(h.Notices) > 0 || h.Busy.Done > 0 || ui.IsServer {
		bar = bar.Class("has-notices")
	}
	return ui.Header().Class("top").DataSet("panel", "top").TabIndex(-1).Body(
		bar.Body(
			ui.H1().Body(ui.Span().Text("Cardtable")),
			&notices{Lang: h.Lang, Notices: h.Notices, Busy: h.Busy, onDismiss: h.onDismiss, onAdd: h.onAdd},
		),
		h.puzzles(),
		ui.Div().Class("controls").Body(
			quietButton("help", helpLabel.In(h.Lang), func() { browser.OpenDialog(helpID) }),
			quietButton("language", otherName, h.onLanguage).Lang(otherTag),
			&menu{Lang: h.Lang, Samples: h.Samples, Solved: h.Solved, actions: h.menu},
		),
		when(h.Link.Banner != nil, h.linkBanner),
	)
}

func (h *header) puzzles() ui.UI {
	var tabs []ui.UI
	for i, family := range h.Families {
		// The handler outlives this view, so it looks the puzzle up when it is pressed.
		choose := func() { h.onPuzzle(h.Families[i].PuzzleID) }
		tab := button("puzzle-"+strconv.Itoa(i+1), family.Name.In(h.Lang), choose).Aria("pressed", family.Chosen)
		if !family.Chosen || len(family.Puzzles) == 1 { // or else the formats beside the output stand for its puzzles
			tab = tab.DataSet("puzzle", family.PuzzleID)
		}
		tabs = append(tabs, tab)
	}
	return choice(i18n.Text{EN: "Puzzle", ZH: "题目"}.In(h.Lang), tabs...).Class("puzzles")
}

func (h *header) linkBanner() ui.UI {
	leave := i18n.Text{EN: "Close the link", ZH: "关闭链接"}
	if h.Link.HasOwn {
		leave = i18n.Text{EN: "Back to my input", ZH: "回到我的输入"}
	}
	return banner(h.Link.Banner.In(h.Lang),
		when(h.Link.Edited, func() ui.UI {
			return button("revert-link", i18n.Text{EN: "Show it as sent", ZH: "看原来的内容"}.In(h.Lang), h.onRevertLink)
		}),
		button("leave-link", leave.In(h.Lang), h.onLeaveLink),
	).ID("link-banner")
}
