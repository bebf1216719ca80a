package report

import (
	"slices"
	"unicode/utf8"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

// maxPrintedCards are drawn of one hand.
const maxPrintedCards = 13

// faultNames are keys of [words], and classes of the style sheet.
var faultNames = map[puzzle.Fault]string{puzzle.Misplaced: "misplaced", puzzle.Foreign: "foreign", puzzle.Missing: "missing"}

// A boardView is a board, with what a program printed below each hand.
type boardView struct {
	IsSeated, IsCompared bool
	// Summary is nil unless the answer is a number.
	Summary i18n.Phrase
	Groups  []groupView
	// Legend lists the marks that its cards have.
	Legend []string
}

type groupView struct {
	puzzle.Group
	Right, Printed []cardView
	// More counts the printed cards that are not drawn.
	More int
}

type cardView struct {
	// Suit and Rank are as printed, so they need not be a real card's.
	Suit, Rank string
	Copies     int
	Mark       string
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
			card := cardView{Suit: string(spot.Card.Suit().Letter()), Rank: string(spot.Card.Rank().Letter()), Copies: spot.Copies}
			switch {
			case view.IsCompared && compared[g].Faults[i] == puzzle.Missing:
				card.Mark = faultNames[puzzle.Missing]
			case !view.IsCompared && first.Group == group.ID && first.Spot == i+1:
				card.Mark = "first"
			case spot.Copies == 0:
				card.Mark = "absent"
			case !view.IsSeated:
				card.Mark = "held"
			}
			shown.Right = append(shown.Right, card)
		}
		if view.IsCompared {
			printed := compared[g].Printed
			shown.More = max(0, len(printed)-maxPrintedCards)
			for _, card := range printed[:len(printed)-shown.More] {
				shown.Printed = append(shown.Printed, cardView{Suit: onCard(card.Suit), Rank: onCard(card.Rank), Mark: faultNames[card.Fault]})
			}
		}
		view.add(shown)
	}
	return view
}

// onCard returns a printed suit or rank, or "?" for one that a card has no room for.
func onCard(printed string) string {
	const maxLength = 2
	if utf8.RuneCountInString(Printable(printed)) > maxLength {
		return "?"
	}
	return printed
}

func (v *boardView) add(group groupView) {
	v.Groups = append(v.Groups, group)
	for _, card := range slices.Concat(group.Right, group.Printed) {
		if card.Mark != "" && !slices.Contains(v.Legend, card.Mark) {
			v.Legend = append(v.Legend, card.Mark)
		}
	}
}
