package poker

import (
	"slices"
	"strconv"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

var (
	suitNames = puzzle.SuitNamesWith(i18n.Text{EN: "clubs", ZH: "草花"})

	sum     = i18n.Text{EN: "52 − {0} different held = {1} to borrow", ZH: "52 − 已有 {0} 种 = 还需借 {1} 张"}
	rowName = i18n.Text{EN: "{0}: {1} missing", ZH: "{0}缺少 {1} 张"}
)

type answer struct {
	cards Input
	tally *cards.Tally
}

func newAnswer(in Input) *answer { return &answer{in, BySuit.Count(in...)} }

func (a *answer) missing() int      { return cards.DeckSize - a.tally.Distinct() }
func (a *answer) Cases() int        { return 1 }
func (a *answer) OutputSize() int64 { return int64(len(a.AppendOutput(nil, 0))) }

func (a *answer) AppendOutput(dst []byte, _ int) []byte {
	return append(strconv.AppendInt(dst, int64(a.missing()), 10), '\n')
}

func (a *answer) Board(int) puzzle.Board {
	board := puzzle.Board{Layout: puzzle.Rows, Summary: sum.With(a.tally.Distinct(), a.missing()), Answer: strconv.Itoa(a.missing())}
	var missing [cards.NumSuits]int
	for _, card := range a.tally.Missing() {
		missing[card.Suit()]++
	}
	deck := BySuit.Deck()
	for row := range slices.Chunk(deck[:], cards.NumRanks) {
		suit := row[0].Suit()
		board.Groups = append(board.Groups, puzzle.Group{
			ID:    string(suit.Letter()),
			Name:  rowName.With(suitNames[suit], missing[suit]),
			Spots: suitNames.Spots(row, a.tally),
		})
	}
	return board
}
