package puzzle

import (
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/paste"
)

var poker = &Puzzle{
	ID:    "poker",
	Title: i18n.Text{EN: "Poker (P11227)", ZH: "扑克牌 P11227"},
	Family: &Family{
		Name:        i18n.Text{EN: "Count what a deck lacks", ZH: "扑克牌（P11227）"},
		Stem:        "poker",
		Samples:     pokerSamples,
		Amount:      i18n.Text{EN: "{0} {0|card|cards}", ZH: "{0} 张牌"},
		DefaultSize: cards.DeckSize,
		MaxSize:     cards.DeckSize,
		readExact: func(p *Puzzle, raw []byte, _ paste.Progress) Solution {
			if held := readExactCardList(raw, cards.DeckSize); held != nil {
				return newPokerSolution(p, held)
			}
			return nil
		},
		recognises: func(o paste.Outline) bool { return o.Lead.Kind == paste.Number },
		read: func(p *Puzzle, source *paste.Source) Solution {
			return newPokerSolution(p, readCardList(source, cards.DeckSize))
		},
		generate: func(p *Puzzle, random *rand.Rand, size int, _ paste.Progress) Solution {
			return newPokerSolution(p, drawWithRepeats(random, size))
		},
		packTest: pokerPackTest,
	},
}

const pokerSuits, aceLowRanks = "DCHS", "A23456789TJQK"

var (
	pokerOrder     = cards.BySuit(pokerSuits, aceLowRanks)
	pokerRankOrder = cards.ByRank(pokerSuits, aceLowRanks)
	pokerSuitNames = suitNamesWith(i18n.Text{EN: "clubs", ZH: "草花"})

	pokerSum     = i18n.Text{EN: "52 − {0} different held = {1} to borrow", ZH: "52 − 已有 {0} 种 = 还需借 {1} 张"}
	pokerRowName = i18n.Text{EN: "{0}: {1} missing", ZH: "{0} 缺少 {1} 张"}
)

var pokerSamples = []Sample{
	{i18n.Text{EN: "The statement's sample 1", ZH: "题面样例 1"}, "1\nSA\n"},
	{i18n.Text{EN: "The statement's sample 2", ZH: "题面样例 2"}, "4\nDQ\nH3\nDQ\nDT\n"},
	{i18n.Text{EN: "Three copies", ZH: "三张相同的牌"}, "3\nSA\nSA\nSA\n"},
	{i18n.Text{EN: "Copies far apart", ZH: "重复的牌不相邻"}, "9\nH7\nC2\nH7\nSK\nC2\nH7\nDT\nSK\nH7\n"},
	{i18n.Text{EN: "Full deck", ZH: "完整的一副牌"}, fullDeckInput()},
	{i18n.Text{EN: "One card 52 times", ZH: "同一张牌 52 次"}, "52\n" + strings.Repeat("DT\n", cards.DeckSize)},
}

func fullDeckInput() string {
	var b strings.Builder
	deck := pokerRankOrder.Deck()
	_ = writeCardList(&b, deck[:]) // a Builder does not fail
	return b.String()
}

type pokerSolution struct {
	puzzle *Puzzle
	held   []cards.Card
	tally  *cards.Tally
}

func newPokerSolution(p *Puzzle, held []cards.Card) *pokerSolution {
	return &pokerSolution{p, held, pokerOrder.Count(held...)}
}

func (s *pokerSolution) Puzzle() *Puzzle              { return s.puzzle }
func (s *pokerSolution) Cases() int                   { return 1 }
func (s *pokerSolution) Size() int                    { return len(s.held) }
func (s *pokerSolution) WriteInput(w io.Writer) error { return writeCardList(w, s.held) }
func (s *pokerSolution) answer() int                  { return cards.DeckSize - s.tally.Distinct() }

func (s *pokerSolution) Subset(parts []int) Solution {
	return newPokerSolution(s.puzzle, pick(s.held, parts))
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

func drawWithRepeats(random *rand.Rand, count int) []cards.Card {
	deck := pokerOrder.Deck()
	drawn := make([]cards.Card, count)
	for i := range drawn {
		drawn[i] = deck[random.IntN(len(deck))]
	}
	return drawn
}

// pokerPackTest follows the official table: tests 1 to 4 have no duplicates,
// 5 to 7 are sorted, and 8 to 10 are free.
func pokerPackTest(p *Puzzle, random *rand.Rand, number int) Solution {
	count := [PackSize]int{1, 10, 30, 52, 10, 30, 52, 10, 30, 52}[number-1]
	if number <= 4 {
		deck := pokerOrder.Deck()
		shuffle(random, deck[:])
		return newPokerSolution(p, deck[:count])
	}
	// Three copies with another card between two of them expose every mistake
	// about duplicates, so that is not left to chance.
	held := drawWithRepeats(random, count)
	held[1] = (held[0] + 1) % cards.DeckSize
	held[count/2], held[count-1] = held[0], held[0]
	if number <= 7 {
		pokerRankOrder.Sort(held)
	}
	return newPokerSolution(p, held)
}
