package model

import (
	"fmt"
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
		"without its dealer": unended(one)[dealerLine:],
	} {
		for _, old := range []string{deals(1, 2), unended(deals(1, 2))} {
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
		"cards in a gap":          {two[:dealLength+10] + two[dealLength+16:], dealLength + 10, dealLength + 10, two[dealLength+10:][:6]},
		"cards after a count":     {"3\nSA\n", 5, 5, "H3\nDQ\n"},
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
	slip := func(input string) string { return input[:10] + "X" + input[11:] }
	for name, tc := range map[string]struct {
		old          string
		at           int
		pasted, want string
	}{
		"under a heading": {"Input\n" + old, 0, "Input\n" + one + answer(one), "Input\n" + unended(old) + one},
		"behind the #":    {old, len(old), one, unended(old) + one},
		"within a line":   {old, 30, one, unended(old) + one},
		"without a #":     {strings.TrimSpace(unended(old)), 0, one, unended(old) + one},
		"a slip in each":  {slip(old), 0, slip(one), unended(slip(old)) + slip(one)},
		"poker":           {"1\nSA\n", 5, "2\nH3\nDQ\n", "3\nSA\nH3\nDQ\n"},
		"bare cards":      {"SA\n", 3, "H3\nDQ\n", "SA\nH3\nDQ\n"},
	} {
		p := tabWith(tc.old)
		p.insert(&p.inputBox, tc.at, tc.pasted)
		p.AddInstead()
		same(t, name, p.inputBox.text, tc.want)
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

func TestAddingIsOfferedOnlyForOwnTextOfTheSamePuzzle(t *testing.T) {
	for name, p := range map[string]*tab{
		"the sample": freshTab(),
		"poker":      tabWith("1\nSA\n"),
		"a link":     newTab(newStore(false), tabWith(deals(2, 1)).shared()),
		"a round":    quizTab("bridge"),
	} {
		p.paste(deals(1, 1))
		same(t, "over "+name, fmt.Sprint(p.inputBox.text, p.hasNotice(PasteReplaced)), fmt.Sprint(deals(1, 1), false))
	}
}

func TestBareCardsReplaceOnlyTheSampleOrTheirLike(t *testing.T) {
	p := freshTab()
	for _, bare := range []string{"SA H3", "DQ DT C2"} {
		p.paste(bare)
		same(t, "the box", p.inputBox.text, bare)
	}
	p.paste(deals(1, 1))
	p.paste("SA H3")
	same(t, "behind a deal", p.inputBox.text, deals(1, 1)+"SA H3")
}

func TestASelectionThatThePageMadeDoesNotCount(t *testing.T) {
	one := deals(1, 1)
	for pasted, want := range map[string]string{deals(2, 1): deals(2, 1), one[10:12]: one} {
		p := tabWith(one[:10] + "X" + one[11:])
		p.ShowMessage(0, 0)
		start := len(p.inputBox.before)
		p.pasteOver(&p.inputBox, start, start+len(p.inputBox.selected), pasted)
		same(t, "the box", p.inputBox.text, want)
	}
}

func TestAPastedLinkOpens(t *testing.T) {
	link, own := tabWith("1\nSA\n").shared(), deals(1, 1)
	for _, paste := range []func(*tab, string){(*tab).paste, (*tab).pasteOutput} {
		p := tabWith(own)
		paste(p, "老师，请看：http://class/#"+link+"。\n")
		same(t, "on show", p.fragment+p.texts(), link+"1\nSA\n|")
		p.LeaveLink()
		same(t, "behind it", p.texts(), own+"|")
	}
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
	same(t, "the deals", p.textsOf("bridge"), deals(1, 1)+"|")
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
	p.paste(deals(2, 1))
	p.typeKeys(&p.outputBox, "x\n")
	same(t, "after a key", p.View().Check.Detached, true)
	p.typeText(&p.outputBox, "51")
	same(t, "typed anew", p.verdict(), "wrong")
}

func TestAnEarlyPasteLeavesAnEarlierOneToUndo(t *testing.T) {
	p := freshTab()
	p.EditEarly(&document.Edit{Before: "1\nH3\n", Inserted: "1\nSA\n"}, nil)
	same(t, "the input", p.inputBox.text, "1\nSA\n")
	p.Undo()
	same(t, "after Undo", p.inputBox.text, "1\nH3\n1\nSA\n")
}

func TestTheOfferToAddEndsWithTheWorkThatItIsFor(t *testing.T) {
	p := tabWith("1\nH3\n")
	p.pasteOutput("51")
	p.StartQuiz()
	p.pasteOutput("1")
	p.pasteOutput("2")
	p.StopQuiz()
	p.AddInstead()
	same(t, "the user's own", p.texts(), "1\nH3\n|51")
}

func TestAClickOnPokerTakesNoDeckFromTheDeals(t *testing.T) {
	p, deck := tabWith(deals(1, 1)), unended(deals(2, 1))[dealerLine:]
	p.typeKeys(&p.inputBox, " ")
	p.ChoosePuzzle("poker")
	p.Undo()
	p.paste(deck)
	same(t, "puzzle and answer", fmt.Sprint(p.puzzle.ID, p.View().Expected.Solved), "bridgefalse")
}

func TestACutLinkThatIsPastedWhileLoadingIsNamed(t *testing.T) {
	p := freshTab()
	p.EditEarly(&document.Edit{Inserted: "http://class/#v1.cut"}, nil)
	same(t, "it is named", p.hasNotice(LinkFailed), true)
}

func TestWhatWasPastedTwiceIsAddedOnce(t *testing.T) {
	p := tabWith(deals(1, 1))
	p.paste(deals(2, 1))
	p.paste(deals(2, 1))
	p.AddInstead()
	for _, output := range []string{"a\nb\n", "c\nd\n", "c\nd\n"} {
		p.pasteOutput(output)
	}
	p.AddInstead()
	same(t, "both boxes", p.texts(), unended(deals(1, 1))+deals(2, 1)+"|a\nb\nc\nd\n")
}

func TestAddingToAnInputWithoutCasesIsNoChange(t *testing.T) {
	p := tabWith("#\n")
	p.paste(deals(1, 1))
	p.AddInstead()
	same(t, "still offered", p.hasNotice(PasteReplaced), false)
	p.Undo()
	same(t, "after Undo", p.inputBox.text, "#\n")
}
