package model

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"cardtable/app/internal/core/cards"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/textbook"
)

// hands lists the cards on the table by group, with a bar between groups.
func (t *tab) hands() string {
	var groups []string
	for _, group := range t.View().Table.Board.Groups {
		var names []string
		for _, spot := range group.Spots {
			if spot.Copies > 0 {
				names = append(names, spot.Card.String())
			}
		}
		groups = append(groups, strings.Join(names, " "))
	}
	return strings.Join(groups, "|")
}

// facts returns what the lesson's sentence is filled in with.
func (t *tab) facts() string {
	return i18n.List[any](t.View().Lesson.Scene.Sentence.(i18n.Message).Args).In(i18n.English)
}

func (t *tab) litOutput() (lit []string) {
	v := t.View().Expected
	for _, s := range v.Highlights {
		lit = append(lit, v.Cases[v.Current][s.From:s.To])
	}
	return lit
}

func TestWalkThroughDealsSortsAndPrints(t *testing.T) {
	p := freshTab()
	p.ChoosePuzzle("uva555")
	sorted, output := p.hands(), p.copiedOutput()
	p.Toggle(Walking)
	same(t, "at the start", p.hands(), "|||")
	p.Step(1)
	same(t, "after one card", p.hands(), "|CT||")
	p.Seek(6)
	same(t, "after six", p.hands(), "CJ|CT D4|CA C6|H8")
	same(t, "why", p.facts(), "6th, ♣6, South, East")
	same(t, "Copy", p.copiedOutput(), output)
	for i, line := range slices.Collect(strings.Lines(output)) {
		p.Seek(cards.DeckSize + cards.NumSeats + 1 + i)
		same(t, "lit", p.litOutput()[0]+"\n", line)
	}
	same(t, "at the end", p.hands(), sorted)
	p.paste("3\nDQ\nH3\nDQ\n")
	same(t, "after a new input", p.View().Lesson.Mode, Looking)
	p.Seek(3)
	same(t, "a repeat", p.facts(), "3rd, ♦Q, 2")
	p.Step(9)
	same(t, "the sum", p.litOutput()[0], "50")
}

func TestTraceFindsEveryCardInTheInputAndTheOutput(t *testing.T) {
	p := freshTab()
	p.paste(deals(3, 4))
	for _, id := range []string{"bridge", "uva555"} {
		p.ChoosePuzzle(id)
		for i := range 4 * cards.DeckSize {
			p.GoTo(i / cards.DeckSize)
			at := puzzle.Position{Group: i % cards.NumSeats, Spot: i % cards.HandSize}
			p.ChooseSpot(at)
			scene := p.View().Lesson.Scene
			card := scene.Board.Groups[at.Group].Spots[at.Spot].Card.String()
			same(t, "in the input", scene.Queue[scene.Lit[0]].Card.String(), card)
			want, rank := card, card[1:]+" "+card[1:]
			if id == "bridge" {
				want = rank + "| " + card[:1] + " |" + rank
			}
			same(t, "in the output", strings.Join(p.litOutput(), "|"), want)
		}
	}
}

func TestEditingRewritesOneDealAndCanBeUndone(t *testing.T) {
	p, input := freshTab(), deals(1, 3)
	p.paste("Sample Input\n" + input)
	p.GoTo(1)
	p.Toggle(Editing)
	groups := p.View().Table.Board.Groups
	one, other := groups[0].Spots[2].Card.String(), groups[3].Spots[7].Card.String()
	p.ChooseSpot(puzzle.Position{Group: 0, Spot: 2})
	p.ChooseSpot(puzzle.Position{Group: 3, Spot: 7})
	lines := strings.SplitAfter(input, "\n")
	for _, i := range []int{4, 5} {
		lines[i] = strings.NewReplacer(one, other, other, one).Replace(lines[i])
	}
	same(t, "after a swap", p.inputBox.text, strings.Join(lines, ""))
	p.UseTool("dealer-N")
	p.UseTool("dealer-W")
	lines[3] = "W\n"
	same(t, "with another dealer", p.inputBox.text, strings.Join(lines, ""))
	p.UseTool("add-deal")
	same(t, "the added deal", p.View().Table.Index, 2)
	p.UseTool("remove-deal")
	same(t, "without it again", p.inputBox.text, strings.Join(lines, ""))
	for range 6 {
		p.Undo()
		if strings.HasPrefix(p.inputBox.text, "Sample") {
			break
		}
	}
	same(t, "undone", p.inputBox.text, "Sample Input\n"+input)
}

func TestADeckCanBeBuiltFromNothing(t *testing.T) {
	p := freshTab()
	p.ChoosePuzzle("poker")
	p.Toggle(Editing)
	p.UseTool("remove-all")
	for _, at := range []puzzle.Position{{Group: 3}, {Spot: 12}, {Group: 3}} {
		p.ChooseSpot(at)
	}
	same(t, "added", p.inputBox.text, "3\nSA\nDK\nSA\n")
	p.ChooseQueued(1)
	same(t, "removed", p.inputBox.text+p.copiedOutput(), "2\nSA\nSA\n51\n")
}

func TestAChosenPuzzleIsNotOverruledInSilence(t *testing.T) {
	p := freshTab()
	p.ChoosePuzzle("poker")
	p.Clear()
	same(t, "with no input", p.View().Expected.PuzzleID, "poker")
	p.paste(deals(1, 1))
	same(t, "it is said", p.hasNotice(PuzzleChanged), true)
}

func TestComparisonMarksEachKindOfWrongCard(t *testing.T) {
	p := freshTab()
	p.ChoosePuzzle("uva555")
	p.pasteOutput("S: CA C6 D6 DJ S5 S6 S7 S9 H4 H5 H7 H9 HK\n")
	p.Toggle(Comparing)
	south := p.View().Table.Compared[cards.South]
	faulty := slices.DeleteFunc(south.Printed, func(card puzzle.PrintedCard) bool { return card.Fault == puzzle.NoFault })
	same(t, "printed", fmt.Sprint(faulty), "[{C A 1} {C 6 1} {H K 2}]")
	same(t, "right", fmt.Sprint(south.Faults), "[1 1 0 0 0 0 0 0 0 0 0 0 3]")
}

func TestComparisonFollowsThePager(t *testing.T) {
	p := freshTab()
	p.paste(deals(1, 3))
	p.pasteOutput(textbook.Right("bridge")(deals(1, 2)))
	p.Toggle(Comparing)
	for index, want := range []puzzle.Fault{puzzle.NoFault, puzzle.NoFault, puzzle.Missing} {
		p.GoTo(index)
		same(t, fmt.Sprint("deal ", index+1), fmt.Sprint(slices.Compact(p.View().Table.Compared[cards.East].Faults)), fmt.Sprint([]puzzle.Fault{want}))
	}
}

func TestAModeShowsOnlyWhereItApplies(t *testing.T) {
	for name, tc := range map[string]struct {
		lesson lesson
		input  string
		shows  bool
	}{
		"looking":                    {lesson{}, deals(1, 1), false},
		"a chosen card":              {lesson{Chosen: []puzzle.Position{{}}}, deals(1, 1), true},
		"walking":                    {lesson{Mode: Walking, Step: 3}, deals(1, 1), true},
		"walking without an answer":  {lesson{Mode: Walking}, "N", false},
		"editing":                    {lesson{Mode: Editing}, deals(1, 1), true},
		"comparing without an error": {lesson{Mode: Comparing}, deals(1, 1), false},
	} {
		p := tabWith(tc.input)
		p.lesson = tc.lesson
		same(t, name, p.View().Lesson.Scene != nil, tc.shows)
	}
}
