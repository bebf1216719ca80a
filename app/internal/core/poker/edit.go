package poker

import (
	"slices"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

func (a *answer) Editing(int) puzzle.Scene {
	scene := a.scene()
	scene.Sentence = i18n.Text{
		EN: "Choose a card on the table to add it, or one in the list below to remove it.",
		ZH: "点牌桌上的牌可以添加，点下面列表里的牌可以删除。",
	}
	return scene
}

func (a *answer) Pick(_ int, chosen []puzzle.Position) puzzle.Input {
	return slices.Concat(a.cards, Input{cardAt(chosen[0])})
}

func (a *answer) PickQueued(_, place int) puzzle.Input {
	return slices.Concat(a.cards[:place], a.cards[place+1:])
}

func (a *answer) Tools(int) []puzzle.Tool {
	removeAll := func() (puzzle.Input, int) { return Input{}, 0 }
	return []puzzle.Tool{{ID: "remove-all", Label: i18n.Text{EN: "Remove all cards", ZH: "删除所有的牌"}, Apply: removeAll}}
}
