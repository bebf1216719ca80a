package puzzle

import (
	"io"
	"slices"
	"strconv"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
)

var poker = &Puzzle{
	ID:     "poker",
	Title:  i18n.Text{EN: "Poker (P11227)", ZH: "扑克牌 P11227"},
	Family: countingFamily,
	solve:  solvePoker,
}

const pokerSuits, aceLowRanks = "DCHS", "A23456789TJQK"

var (
	pokerOrder     = cards.BySuit(pokerSuits, aceLowRanks)
	pokerRankOrder = cards.ByRank(pokerSuits, aceLowRanks)
	pokerSuitNames = suitNamesWith(i18n.Text{EN: "clubs", ZH: "草花"})

	pokerSum     = i18n.Text{EN: "52 − {0} different held = {1} to borrow", ZH: "52 − 已有 {0} 种 = 还需借 {1} 张"}
	pokerRowName = i18n.Text{EN: "{0}: {1} missing", ZH: "{0} 缺少 {1} 张"}
)

type pokerSolution struct {
	puzzle *Puzzle
	held   []cards.Card
	tally  *cards.Tally
}

func solvePoker(p *Puzzle, held []cards.Card) Solution {
	return &pokerSolution{p, held, pokerOrder.Count(held...)}
}

func (s *pokerSolution) Puzzle() *Puzzle              { return s.puzzle }
func (s *pokerSolution) Cases() int                   { return 1 }
func (s *pokerSolution) Size() int                    { return len(s.held) }
func (s *pokerSolution) WriteInput(w io.Writer) error { return writeCardList(w, s.held) }
func (s *pokerSolution) answer() int                  { return cards.DeckSize - s.tally.Distinct() }

func (s *pokerSolution) Subset(parts []int) Solution {
	return solvePoker(s.puzzle, pick(s.held, parts))
}

func (s *pokerSolution) AppendOutput(dst []byte, _ int) []byte {
	return append(strconv.AppendInt(dst, int64(s.answer()), 10), '\n')
}

func (s *pokerSolution) Board(int) Board {
	board := Board{Layout: Rows, Summary: pokerSum.With(s.tally.Distinct(), s.answer()), Answer: strconv.Itoa(s.answer())}
	var missing [cards.NumSuits]int
	for _, card := range s.tally.Missing() {
		missing[card.Suit()]++
	}
	deck := pokerOrder.Deck()
	for row := range slices.Chunk(deck[:], cards.NumRanks) {
		suit := row[0].Suit()
		board.Groups = append(board.Groups, Group{
			Name:  pokerRowName.With(pokerSuitNames[suit], missing[suit]),
			Spots: pokerSuitNames.spots(row, s.tally),
		})
	}
	return board
}
