// Package poker is the puzzle that counts what a list of cards lacks of a deck.
package poker

import (
	"io"
	"math/rand/v2"
	"slices"
	"strconv"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/progress"
	"cardtable/app/internal/core/puzzle"
)

// Family holds poker alone.
var Family = puzzle.NewFamily(puzzle.Family{
	Name: i18n.Text{EN: "Poker P11227", ZH: "扑克牌 P11227"},
	Rules: i18n.Text{
		EN: "The input is n, and then n cards, which may repeat. Print how many cards you must borrow to have all 52 different ones.",
		ZH: "输入 n 和 n 张牌，牌可能重复。输出至少还要借多少张，才能凑齐 52 种不同的牌。",
	},
	Stem:        "poker",
	Samples:     samples,
	Amount:      i18n.Text{EN: "{0} {0|card|cards}", ZH: "{0} 张牌"},
	DefaultSize: cards.DeckSize,
	MaxSize:     cards.DeckSize,
	Read:        read,
	Random: func(source *rand.Rand, size int, _ progress.Func) (puzzle.Input, error) {
		return Draw(source, size), nil
	},
	Test: packTest,
}, &puzzle.Puzzle{
	ID:      "poker",
	Title:   i18n.Text{EN: "Poker (P11227)", ZH: "扑克牌 P11227"},
	Aliases: []string{"11227", "扑克"},
	Answer:  func(in puzzle.Input) puzzle.Answer { return newAnswer(in.(Input)) },
})

// The statement's order.
const Suits, Ranks = "DCHS", "A23456789TJQK"

// The statement sorts a deck in two ways.
var (
	BySuit = cards.BySuit(Suits, Ranks)
	ByRank = cards.ByRank(Suits, Ranks)
)

// An Input is a list of cards, which may repeat.
type Input []cards.Card

func (in Input) Size() int                       { return len(in) }
func (in Input) Subset(parts []int) puzzle.Input { return Input(puzzle.Pick(in, parts)) }

func (in Input) Append(other puzzle.Input) puzzle.Input { return slices.Concat(in, other.(Input)) }

func (in Input) WriteInput(w io.Writer) error {
	return puzzle.WriteChunks(w, 1+len(in), func(dst []byte, line int) []byte {
		if line == 0 {
			return append(strconv.AppendInt(dst, int64(len(in)), 10), '\n')
		}
		return append(in[line-1].AppendTo(dst), '\n')
	})
}
