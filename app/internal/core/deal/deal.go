// Package deal is the puzzles that deal 52 cards to four seats and print the
// sorted hands. They share one input, and differ in how they print.
package deal

import (
	"io"
	"slices"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/deal/format"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/scan"
)

// Family holds bridge, poj1786 and uva555.
var Family = puzzle.NewFamily(puzzle.Family{
	Name: i18n.Text{EN: "Bridge deals", ZH: "打牌 Bridge"},
	Rules: i18n.Text{
		EN: "Each deal is a dealer (N, E, S or W) and 52 cards; # ends the input. Deal them one at a time, clockwise, starting after the dealer. Sort each hand by suit, C D S H, and then from 2 up to A. Print South, West, North, East.",
		ZH: "每一组先给出发牌员（N 北、E 东、S 南、W 西），再给出 52 张牌，输入以 # 结束。从发牌员的下一位开始，按顺时针一张一张地发。每一家先按花色 C D S H 排序，同一花色从 2 到 A，最后按南、西、北、东的顺序输出。",
	},
	Formats: i18n.Text{
		EN: "The three judges take the same input, so choose yours beside the output. Bridge Hands draws each hand in boxes, with a blank line after every deal. POJ 1786 draws the same boxes, with a blank line only between deals. UVa 555 prints each hand on one line.",
		ZH: "三个评测机的输入完全一样，所以请在输出旁边选你要提交的那一个。“打牌”把每一家的牌画在方框里，每一组后面都有一个空行；POJ 1786 的方框一样，但只在两组之间有空行；UVa 555 每一家只输出一行。",
	},
	Stem:        "bridge",
	Samples:     samples,
	Amount:      i18n.Text{EN: "{0} {0|deal|deals}", ZH: "{0} 组牌"},
	CaseName:    i18n.Text{EN: "deal", ZH: "组"},
	DefaultSize: 4,
	MaxSize:     300_000, // the round number whose input still fits text.MaxSize
	Read:        read,
	Random:      random,
	Test:        packTest,
}, puzzles()...)

var aliases = map[string][]string{"bridge": {"打牌", "桥牌"}, "poj1786": {"1786", "6678"}, "uva555": {"uva"}}

func puzzles() (all []*puzzle.Puzzle) {
	for _, style := range format.Styles {
		prints := scan.PrintedList
		if style.Boxed {
			prints = scan.PrintedBoxes
		}
		all = append(all, &puzzle.Puzzle{
			ID:          style.ID,
			Title:       style.Title,
			Aliases:     aliases[style.ID],
			StrictJudge: style.StrictJudge,
			Prints:      prints,
			Answer:      func(in puzzle.Input) puzzle.Answer { return &answer{style, in.(Input)} },
		})
	}
	return all
}

const cardsPerLine = cards.DeckSize / 2

// An Input is the deals of one text.
type Input []cards.Deal

func (in Input) Size() int                       { return len(in) }
func (in Input) Subset(parts []int) puzzle.Input { return Input(puzzle.Pick(in, parts)) }

func (in Input) Append(other puzzle.Input) puzzle.Input { return slices.Concat(in, other.(Input)) }

func (in Input) WriteInput(w io.Writer) error {
	return puzzle.WriteChunks(w, len(in)+1, func(dst []byte, index int) []byte {
		if index == len(in) {
			return append(dst, "#\n"...)
		}
		deal := &in[index]
		dst = append(dst, deal.Dealer.String()...)
		for i, card := range deal.Deck {
			if i%cardsPerLine == 0 {
				dst = append(dst, '\n')
			}
			dst = card.AppendTo(dst)
		}
		return append(dst, '\n')
	})
}
