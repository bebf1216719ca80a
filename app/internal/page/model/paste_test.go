package model

import (
	"strings"
	"testing"

	"cardtable/app/internal/page/document"
	"cardtable/app/internal/textbook"
)

const (
	dealerLine = len("N\n")
	cardLine   = 53
	dealLength = dealerLine + 2*cardLine
)

func tabWith(input string) *tab {
	p := freshTab()
	p.Clear()
	p.paste(input)
	return p
}

func TestAWholeInputReplacesTheBoxWhereverTheCaretIs(t *testing.T) {
	one := deals(2, 1)
	for name, pasted := range map[string]string{
		"a deal":             one,
		"without its #":      unended(one),
		"with a slip":        one[:10] + "X" + one[11:],
		"with its output":    unended(one) + answer(one),
		"poker":              "1\nSA",
		"two cards of poker": "DQ\nH3\n",
	} {
		for _, old := range []string{deals(1, 2), unended(deals(1, 2)), "3\nSA\n"} {
			for _, at := range []int{0, dealerLine, len(old) - 2, len(old)} {
				p := tabWith(old)
				p.GoTo(1)
				p.insert(&p.inputBox, at, pasted)
				same(t, name, p.inputBox, box{text: pasted, caret: len(pasted)})
				same(t, name+": case on the table", p.View().Table.Index, 0)
				same(t, name+": offer", p.View().Notices[0].Code, PasteReplaced)
				p.Undo()
				same(t, name+", undone", p.inputBox.text, old)
			}
		}
	}
}

func TestAnyOtherPasteIsOrdinaryEditing(t *testing.T) {
	one, two := deals(2, 1), deals(1, 2)
	for name, tc := range map[string]struct {
		old        string
		start, end int
		pasted     string
	}{
		"a dealer's two lines":    {"N\n", 2, 2, one[dealerLine:]},
		"a missing line":          {one[:dealerLine] + one[dealerLine+cardLine:], dealerLine, dealerLine, one[dealerLine:][:cardLine]},
		"a card":                  {"2\nSA\n", 5, 5, "H3"},
		"the #":                   {unended(one), dealLength, dealLength, "#\n"},
		"a deal over a selection": {two, 0, dealLength, unended(one)},
		"cards over a selection":  {one, 2, 6, "CTCA"},
	} {
		p := freshTab()
		p.ChoosePuzzle("poker") // which must not make a deal's lines an input
		p.pasteOver(&p.inputBox, 0, len(p.inputBox.text), tc.old)
		p.pasteOver(&p.inputBox, tc.start, tc.end, tc.pasted)
		want := tc.old[:tc.start] + tc.pasted + tc.old[tc.end:]
		same(t, name, p.inputBox, box{text: want, caret: tc.start + len(tc.pasted)})
		same(t, name+": the input", string(p.input.Raw), want)
	}
}

func TestAReplacingPasteCanBeAddedInstead(t *testing.T) {
	old, one := deals(1, 2), deals(2, 1)
	for name, tc := range map[string]struct {
		old          string
		at           int
		pasted, want string
	}{
		"at the caret":       {"Input\n" + old, len("Input\n"), unended(one), "Input\n" + unended(one) + old},
		"behind the #":       {old, len(old), one, unended(old) + one},
		"within a line":      {old, 30, one, unended(old) + one},
		"the missing cards":  {"3\nSA\n", 5, "H3\nDQ\n", "3\nSA\nH3\nDQ\n"},
		"more than it says":  {"1\nSA\n", 5, "H3\nDQ\n", "3\nSA\nH3\nDQ\n"},
		"cards for the deal": {one[:2] + one[6:], 2, one[2:6], one},
	} {
		p := tabWith(tc.old)
		p.insert(&p.inputBox, tc.at, tc.pasted)
		p.AddInstead()
		same(t, name, p.inputBox.text, tc.want)
		same(t, name+": solved", p.View().Expected.Solved, true)
	}

	p := tabWith(old)
	p.paste(deals(3, 500))
	p.settle().AddInstead()
	same(t, "a large paste", p.copiedOutput(), answer(unended(old)+deals(3, 500)))

	p.paste(one)
	p.paste(old)
	p.typeKeys(&p.inputBox, "\n")
	p.AddInstead()
	same(t, "after a further change", p.inputBox.text, old+"\n")
}

func TestTheOutputBoxHasTheSameRule(t *testing.T) {
	input := deals(1, 4)
	lines := strings.SplitAfter(textbook.Right("uva555")(input), "\n")
	first, rest := strings.Join(lines[:4], ""), strings.Join(lines[4:], "")
	p := tabWith(input)
	p.ChoosePuzzle("uva555")
	for _, short := range []string{"S: C2\n", "S: C3\n", "S: C2\nW: C3\n", first} {
		p.pasteOutput(short)
		same(t, "a further short output", p.outputBox.text, short)
	}
	p.pasteOutput(rest)
	p.AddInstead()
	same(t, "in two parts", p.verdict(), "exact")

	p.pasteOver(&p.outputBox, 0, len(lines[0]), "\n")
	p.pasteOver(&p.outputBox, 0, 1, "x\ny\n")
	same(t, "over a selection", p.outputBox.text, "x\ny\n"+first[len(lines[0]):]+rest)
	p.typeText(&p.outputBox, first[len(lines[0]):]+rest)
	p.insert(&p.outputBox, 0, lines[0])
	same(t, "with its lost line", p.verdict(), "exact")

	p.showSample("poker", 4)
	p.pasteOutput("1")
	p.pasteOutput("0")
	same(t, "a number", p.outputBox.text, "0")
}

func TestAPasteWhileLoadingReplacesTheSampleAndKeepsSavedWork(t *testing.T) {
	p := freshTab()
	sample := p.inputBox.text
	p.paste(deals(1, 1))
	p.reload()
	p.EditEarly(&document.Edit{Before: sample, Inserted: "1\nSA\n"}, &document.Edit{Before: "51"})
	same(t, "output", p.copiedOutput()+p.verdict(), "51\naccepted")
	p.Undo()
	p.Undo()
	same(t, "input", p.inputBox.text, deals(1, 1))
}

func TestAPasteOvertakesAFileThatIsLoading(t *testing.T) {
	p := tabWith(deals(1, 1))
	p.OpenInput(file{"a.in", deals(2, 1)})
	p.paste(deals(3, 1))
	same(t, "the input", p.settle().inputBox.text, deals(3, 1))

	p.OpenInput(file{"a.in", deals(2, 1)})
	p.Undo()
	same(t, "after Undo of a file that has not come", p.settle().inputBox.text, deals(3, 1))
}

func TestAKeyDoesNotAttachAnOutputToAnotherInput(t *testing.T) {
	p := tabWith(deals(1, 1))
	p.pasteOutput(answer(deals(1, 1)))
	p.paste("1\nSA\n")
	p.typeKeys(&p.outputBox, "x\n")
	same(t, "after a key", p.View().Check.Detached, true)
	p.typeText(&p.outputBox, "51")
	same(t, "typed anew", p.verdict(), "accepted")
}

func TestAnEarlyPasteLeavesAnEarlierOneToUndo(t *testing.T) {
	p := freshTab()
	p.EditEarly(&document.Edit{Before: "1\nH3\n", Inserted: "1\nSA\n"}, nil)
	same(t, "the input", p.inputBox.text, "1\nSA\n")
	p.Undo()
	same(t, "after Undo", p.inputBox.text, "1\nH3\n1\nSA\n")
}
