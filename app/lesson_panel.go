package app

import (
	"slices"
	"strconv"

	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/page/browser"
	"cardtable/app/internal/page/model"
)

const (
	lessonID                 = "lesson"
	stepSlider browser.Field = "seek"
)

// lessonPanel has the words and the controls while the table walks through a case, traces a card or is edited.
type lessonPanel struct {
	ui.Compo
	Lang i18n.Lang
	View model.LessonView

	onStep, onSeek, onQueued func(int)
	onPlay                   func()
	onTool                   func(id string)
}

// moveSlider sets the slider's property: once it has been dragged, it ignores its attribute.
func moveSlider(now model.LessonView) {
	if now.Mode == model.Walking {
		stepSlider.SetText(strconv.Itoa(now.Step))
	}
}

// followWalk keeps the hands and the controls on a phone's screen, where one stands below the other.
func followWalk(before, now model.LessonView) {
	hasMoved := now.Mode != before.Mode || now.Step != before.Step && !before.Playing
	if now.Mode == model.Walking && hasMoved {
		browser.ScrollIntoView(lessonID)
		browser.ScrollIntoView(boardID)
	}
}

func (p *lessonPanel) Render() ui.UI {
	section := panel("lesson").ID(lessonID).Aria("label", i18n.Text{EN: "Explanation", ZH: "讲解"}.In(p.Lang))
	scene := p.View.Scene
	if scene == nil {
		return section.Hidden(true)
	}
	return section.Body(
		ui.P().ID("sentence").Role("status").Text(scene.Sentence.In(p.Lang)),
		when(scene.Queue != nil, p.queue),
		when(p.View.Mode == model.Walking, p.player),
		when(len(p.View.Tools) > 0, p.tools),
		when(scene.Compared != nil, func() ui.UI { return faultLegend(p.Lang) }),
	)
}

// queue shows the cards as the input spells them, which is what a program sees.
func (p *lessonPanel) queue() ui.UI {
	scene := p.View.Scene
	chips := make([]ui.UI, len(scene.Queue))
	for place, spot := range scene.Queue {
		chip := ui.Button().Type("button").Class("chip", suitClass(spot)).DataSet("place", place).TabIndex(tabStop(place)).Text(spot.Card.String())
		if slices.Contains(scene.Lit, place) {
			chip = chip.Aria("current", true)
		} else if place < scene.Gone {
			chip = chip.Class("gone")
		}
		chips[place] = chip
	}
	return ui.Div().Class("queue").Role("group").Aria("label", i18n.Text{EN: "The cards of the input", ZH: "输入里的牌"}.In(p.Lang)).Body(chips...).
		OnClick(func(_ ui.Context, e ui.Event) {
			if place, ok := browser.ClickedIndex(e.Value, "place"); ok {
				p.onQueued(place)
			}
		})
}

func (p *lessonPanel) player() ui.UI {
	v, play := p.View, i18n.Text{EN: "Play", ZH: "播放"}
	if v.Playing {
		play = i18n.Text{EN: "Pause", ZH: "暂停"}
	}
	return ui.Div().Class("controls").Body(
		button("play", play.In(p.Lang), p.onPlay).Class("primary"),
		stepButton("back", i18n.Text{EN: "Back", ZH: "上一步"}.In(p.Lang), func() { p.onStep(-1) }).Aria("disabled", v.Step == 0),
		stepButton("step", i18n.Text{EN: "Step", ZH: "下一步"}.In(p.Lang), func() { p.onStep(1) }).Aria("disabled", v.Step == v.LastStep),
		ui.Input().ID(string(stepSlider)).Type("range").Attr("max", v.LastStep).Aria("label", i18n.Text{EN: "Progress", ZH: "进度"}.In(p.Lang)).
			OnInput(func(ui.Context, ui.Event) {
				if step, err := strconv.Atoi(stepSlider.Text()); err == nil {
					p.onSeek(step)
				}
			}),
	)
}

func (p *lessonPanel) tools() ui.UI {
	var choices, others []ui.UI
	var title string
	for _, tool := range p.View.Tools {
		b := button(tool.ID, tool.Label.In(p.Lang), func() { p.onTool(tool.ID) })
		if tool.Choice == nil {
			others = append(others, b)
		} else {
			choices, title = append(choices, b.Aria("pressed", tool.Chosen)), tool.Choice.In(p.Lang)
		}
	}
	if choices != nil {
		others = append([]ui.UI{ui.Span().Text(title), choice(title, choices...)}, others...)
	}
	return ui.Div().Class("controls").Body(others...)
}
