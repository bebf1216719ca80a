package report

import (
	"slices"
	"strings"
	"unicode/utf8"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

// maxPrintedCards are drawn of one hand.
const maxPrintedCards = 13

// faultNames are keys of [words], and values of data-fault in the style sheet.
var faultNames = map[puzzle.Fault]string{puzzle.Misplaced: "misplaced", puzzle.Foreign: "foreign", puzzle.Missing: "missing"}

var (
	yoursIsBelow  = i18n.Text{EN: "Below each right hand is what the program printed for it.", ZH: "每一家的上排是正确的牌，下排是程序输出的牌。"}
	firstIsMarked = i18n.Text{EN: "▲ marks the first difference.", ZH: "▲ 是第一处不同。"}
)

// A boardView is a board, with what a program printed below each hand.
type boardView struct {
	IsSeated, IsCompared bool
	// Summary is nil unless the answer is a number. Caption, which may be nil too, says how to read the hands.
	Summary, Caption i18n.Phrase
	Groups           []groupView
	// Faults lists those that its cards have.
	Faults []string
}

type groupView struct {
	puzzle.Group
	Right, Printed []cardView
	// More counts the printed cards that are not drawn.
	More int
}

type cardView struct {
	// Card is as printed, so it need not be a real one. Face is what stands on it.
	Card, Face   string
	Class, Fault string
	Copies       int
}

// newBoardView marks the faults that compared has, or if that is nil, the first difference.
func newBoardView(board puzzle.Board, compared []puzzle.ComparedGroup, first finding.Place) boardView {
	view := boardView{IsSeated: board.Layout == puzzle.Seated, IsCompared: compared != nil}
	if board.Answer != "" {
		view.Summary = board.Summary
	}
	for g, group := range board.Groups {
		shown := groupView{Group: group}
		for i, spot := range group.Spots {
			card := newCardView(string(spot.Card.Suit().Letter()), string(spot.Card.Rank().Letter()))
			card.Copies = spot.Copies
			if i == 0 || group.Spots[i-1].Card.Suit() != spot.Card.Suit() {
				card.Class += " starts-suit"
			}
			switch {
			case view.IsCompared && compared[g].Faults[i] == puzzle.Missing:
				card.Fault = faultNames[puzzle.Missing]
			case !view.IsCompared && first.Group == group.ID && first.Spot == i+1:
				card.Class, view.Caption = card.Class+" marked", firstIsMarked
			}
			shown.Right = append(shown.Right, card)
		}
		if view.IsCompared {
			view.Caption = yoursIsBelow
			shown.addPrinted(compared[g].Printed)
		}
		view.add(shown)
	}
	return view
}

// newCardView leaves a real suit for the style sheet to draw, and writes "?" for what a card has no room for.
func newCardView(suit, rank string) cardView {
	const maxLength = 2
	card := cardView{Card: suit + rank, Face: suit + rank}
	if len(suit) == 1 && strings.Contains("CDHS", suit) {
		card.Class, card.Face = "suit-"+suit, rank
	}
	if utf8.RuneCountInString(Printable(card.Face)) > maxLength {
		card.Card, card.Face = "?", "?"
	}
	return card
}

func (g *groupView) addPrinted(printed []puzzle.PrintedCard) {
	g.More = max(0, len(printed)-maxPrintedCards)
	for _, p := range printed[:len(printed)-g.More] {
		card := newCardView(p.Suit, p.Rank)
		card.Fault = faultNames[p.Fault]
		g.Printed = append(g.Printed, card)
	}
}

func (v *boardView) add(group groupView) {
	v.Groups = append(v.Groups, group)
	for _, card := range slices.Concat(group.Right, group.Printed) {
		if card.Fault != "" && !slices.Contains(v.Faults, card.Fault) {
			v.Faults = append(v.Faults, card.Fault)
		}
	}
}
