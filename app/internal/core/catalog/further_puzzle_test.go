package catalog_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/pack"
	"cardtable/app/internal/core/progress"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/scan"
	"cardtable/app/internal/page/model"
)

// This file follows the steps for adding a puzzle in docs/architecture.md. Its
// puzzle reads the word SUITS and some cards, and prints how many each suit has.

// Step 1: the input.
type hand []cards.Card

func (h hand) Size() int                       { return len(h) }
func (h hand) Subset(parts []int) puzzle.Input { return hand(puzzle.Pick(h, parts)) }

func (h hand) Append(other puzzle.Input) puzzle.Input { return slices.Concat(h, other.(hand)) }

func (h hand) WriteInput(w io.Writer) error {
	_, err := fmt.Fprintf(w, "SUITS\n%s\n", strings.Trim(fmt.Sprint([]cards.Card(h)), "[]"))
	return err
}

func readHand(text *scan.Text, tokens scan.Tokens, at int) *puzzle.Block {
	keyword, held := tokens.At(at-1), tokens[at:].Leading(scan.Token.IsCardLike)
	if string(text.Letters(keyword)) != "SUITS" || len(held) == 0 {
		return nil
	}
	block := &puzzle.Block{Notes: text.NewNotes(), Whole: true}
	block.Accept(keyword)
	var h hand
	for _, token := range held {
		if token.Kind == scan.Typo {
			block.Fail(token.Span, text.WhyNoCard(token))
		}
		block.Cover(token)
		h = text.AppendCards(h, token)
	}
	block.Input = h
	return block
}

func randomHand(random *rand.Rand, size int) hand {
	h := make(hand, size)
	for i := range h {
		h[i] = cards.Card(random.IntN(cards.DeckSize))
	}
	return h
}

// Step 2: the answer.
type suitCounts [cards.NumSuits][]cards.Card

func countSuits(in puzzle.Input) puzzle.Answer {
	var counts suitCounts
	for _, card := range in.(hand) {
		counts[card.Suit()] = append(counts[card.Suit()], card)
	}
	return counts
}

func (suitCounts) Cases() int          { return 1 }
func (c suitCounts) OutputSize() int64 { return int64(len(c.AppendOutput(nil, 0))) }

func (c suitCounts) AppendOutput(dst []byte, _ int) []byte {
	for suit, held := range c {
		dst = fmt.Appendf(dst, "%c %d\n", cards.SuitLetters[suit], len(held))
	}
	return dst
}

func (c suitCounts) Board(int) puzzle.Board {
	board := puzzle.Board{Layout: puzzle.Rows}
	names, order := puzzle.SuitNamesWith(i18n.Text{EN: "clubs", ZH: "梅花"}), cards.BySuit(cards.SuitLetters, cards.RankLetters)
	for suit, held := range c {
		board.Groups = append(board.Groups, puzzle.Group{
			ID:    string(cards.Suit(suit).Letter()),
			Name:  names[suit],
			Spots: names.Spots(held, order.Count(held...)),
		})
	}
	return board
}

// Step 3: the family.
var suits = puzzle.NewFamily(puzzle.Family{
	Name:    i18n.Text{EN: "Count the suits", ZH: "数花色"},
	Stem:    "suits",
	Samples: []puzzle.Sample{{Name: i18n.Text{EN: "Two clubs", ZH: "两张梅花"}, Input: hand{0, cards.NumSuits}}},
	Amount:  i18n.Text{EN: "{0} {0|card|cards}", ZH: "{0} 张牌"},

	DefaultSize: 5, MaxSize: 99,
	Read: readHand,
	Random: func(random *rand.Rand, size int, _ progress.Func) (puzzle.Input, error) {
		return randomHand(random, size), nil
	},
	Test: func(random *rand.Rand, number int) puzzle.Input { return randomHand(random, number) },
}, &puzzle.Puzzle{ID: "suits", Title: i18n.Text{EN: "Suits", ZH: "花色"}, Answer: countSuits})

// Step 4: the line in the catalog.
var withSuits = append(catalog.Catalog{suits}, catalog.All...)

func TestAFurtherPuzzleNeedsOneFile(t *testing.T) {
	const output = "C 0\nD 2\nH 1\nS 0\n"
	reading := withSuits.Read([]byte("an example\nSUITS\ndq ♥3 D10\n"), catalog.Options{})
	if reading.Solution == nil || reading.Puzzle.ID != "suits" || string(reading.Solution.AppendOutput(nil, 0)) != output {
		t.Fatalf("read as %+v", reading)
	}
	for input, want := range map[string]string{"SUITS\nDQ H1\n": "suits false", "1\nSA\n": "poker true"} {
		if r := withSuits.Read([]byte(input), catalog.Options{}); fmt.Sprint(r.Puzzle.ID, " ", r.Solution != nil) != want {
			t.Errorf("%q: read as %+v, want %s", input, r, want)
		}
	}

	report, err := judge.Check(reading.Solution, strings.NewReader(strings.Replace(output, "H 1", "H 2", 1)), judge.Options{})
	if err != nil || report.Verdict != judge.Wrong {
		t.Errorf("the check gives %+v, %v", report, err)
	}

	var packed bytes.Buffer
	if err := pack.Write(&packed, reading.Puzzle, 1); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	if err != nil {
		t.Fatal(err)
	}
	in, _ := fs.ReadFile(archive, "suits10.in")
	out, _ := fs.ReadFile(archive, "suits10.out")
	s := withSuits.Read(in, catalog.Options{Strict: true}).Solution
	if s == nil || s.Size() != 10 || !bytes.Equal(s.AppendOutput(nil, 0), out) {
		t.Errorf("the pack's last test is\n%s%s", in, out)
	}

	page := model.New(withSuits).View()
	if got := fmt.Sprint(page.Expected.Cases, page.Table.Board.Groups[0].Spots[1].Card); got != "[C 2\nD 0\nH 0\nS 0\n] C3" {
		t.Errorf("the page shows %s", got)
	}
}
