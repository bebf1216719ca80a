package model

import (
	"fmt"
	"strings"
	"testing"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/textbook"
)

func deals(seed uint64, size int) string {
	return puzzle.InputText(catalog.All.Default().Generate(seed, size))
}

func unended(input string) string { return strings.TrimSuffix(input, "#\n") }

var answer = textbook.Right("bridge")

func freshTab() *tab { return newTab(newStore(false), "") }

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %.400q, want %.400q", what, fmt.Sprint(got), fmt.Sprint(want))
	}
}

func TestAnOutputBelongsToItsInput(t *testing.T) {
	p := freshTab()
	p.showSample("poker", 0)
	p.pasteOutput("51\n")
	p.showSample("poker", 2)
	p.reload()
	same(t, "after another input", fmt.Sprint(p.verdict(), p.View().Check.Detached), "true")
	p.paste("1 sa")
	same(t, "after the same, typed otherwise", p.verdict(), "exact")
	p.showSample("poker", 2)
	p.CheckOutputAnyway()
	same(t, "all the same", p.verdict(), "exact")

	p.Clear()
	same(t, "after Clear", p.outputBox.text, "51\n")
	p.pasteOutput("49\n")
	p.showSample("poker", 1)
	same(t, "given before its input", p.verdict(), "exact")
}

func TestNothingIsCancelledInSilence(t *testing.T) {
	p, input := freshTab(), deals(1, 3)
	p.OpenInput(file{"a.in", input})
	same(t, "while loading", p.View().Expected.Solved, false)
	p.ChoosePuzzle("uva555")
	same(t, "after a format click", p.copiedOutput(), textbook.Right("uva555")(input))

	p.DownloadOutput()
	p.DownloadInput()
	p.DownloadPack("7")
	p.showSample("poker", 0)
	same(t, "downloads", len(p.settle().files), 3)
	same(t, "input", p.files["a.in"], input)

	p.OpenInput(file{"b.in", input})
	p.typeText(&p.inputBox, "1\nS")
	same(t, "the file is said to be cancelled", p.settle().hasNotice(Cancelled), true)
	same(t, "typed", p.inputBox.text, "1\nS")
}

func TestALinkOverAGeneratedInputCancelsNothing(t *testing.T) {
	p := freshTab()
	p.Generate("5000", "1")
	p.navigate(tabWith("1\nSA\n").shared())
	same(t, "notices", len(p.View().Notices), 0)
	p.LeaveLink()
	same(t, "deals", p.settle().View().Table.Count, 5000)
}

func TestCausesWaitForAPauseInTyping(t *testing.T) {
	p := tabWith(deals(1, 5))
	p.typeText(&p.outputBox, answer(deals(1, 4)))
	for _, hasPaused := range []bool{false, true} {
		r := p.View().Check.Report
		same(t, "verdict, difference and causes", fmt.Sprint(r.Passed, r.Difference != nil, r.Causes != nil), fmt.Sprint(false, true, hasPaused))
		p.timers[len(p.timers)-1]()
	}
}

func TestGenerator(t *testing.T) {
	p := freshTab()
	p.ChoosePuzzle("uva555")
	p.paste("1\nSA\n")
	p.OpenGenerator()
	same(t, "opens on", p.View().Generator.Puzzle.ID, "poker")
	same(t, "too many", p.Generate("53", ""), false)
	same(t, "and that is said", p.View().Generator.Problem != nil, true)
	p.Generate("", "")

	p.ChooseGeneratorPuzzle("uva555")
	for _, size := range []int{456, 12_000} {
		p.Generate(fmt.Sprint(size), "０715")
		p.reload()
		p.settle().CopyInput()
		same(t, "input", p.settle().clipboard, deals(715, size))
		same(t, "seed", p.input.Recipe.Seed, 715)
		p.OpenGenerator()
		same(t, "dialog", p.View().Generator.Puzzle.ID+p.View().Generator.Seed, "uva555０715")
	}
	p.Undo()
	p.settle().CopyInput()
	same(t, "after Undo", p.settle().clipboard, deals(715, 456))
	same(t, "a size with a separator", p.Generate("1,000", ""), true)
	same(t, "deals", p.settle().View().Table.Count, 1000)
}

func TestChangingTheFormatDoesNotReadAgain(t *testing.T) {
	p, input := freshTab(), deals(1, 500)
	p.paste(input)
	p.settle().ChoosePuzzle("poj1786")
	same(t, "jobs", len(p.waiting), 0)
	same(t, "output", p.copiedOutput(), textbook.Right("poj1786")(input))
}

func TestMessagesLeadToTheirPlaces(t *testing.T) {
	p, input := freshTab(), deals(1, 1000)
	const at = 700*108 + 2
	damaged := strings.ReplaceAll(input[:at]+input[at+2:at+4]+input[at+2:], "\n", "\r\n")
	p.OpenInput(file{"big.in", damaged})
	p.settle().ShowMessage(0, 1)
	same(t, "case", p.View().Table.Index, 700)
	same(t, "the other copy", p.inputBox.selected, input[at+2:at+4])
	same(t, "the box has a part", len(p.inputBox.text) < 2000, true)

	start := len(p.inputBox.before)
	p.typeText(&p.inputBox, p.inputBox.text[:start]+input[at:at+2]+p.inputBox.text[start+2:])
	same(t, "mended", p.copiedOutput(), answer(input))
}

func TestTheTableShowsTheDealThatWasMended(t *testing.T) {
	p, input := freshTab(), deals(1, 1000)
	const at = 700*dealLength + dealerLine
	p.OpenInput(file{"big.in", input[:at] + "Z" + input[at+1:]})
	p.settle().ShowMessage(0, 0)
	p.typeText(&p.inputBox, strings.Replace(p.inputBox.text, "Z", input[at:at+1], 1))
	same(t, "the deal", p.settle().View().Table.Index, 700)
}

func TestOtherInputsAndFormatsAreOneClickAway(t *testing.T) {
	p := freshTab()
	p.paste(deals(1, 1) + "Output\n" + textbook.Right("uva555")(deals(1, 1)) + "Input\n1\nSA\n")
	same(t, "offer", p.View().Expected.Offer.ID, "uva555")
	p.ChoosePuzzle("uva555")
	same(t, "offer after", p.View().Expected.Offer, nil)
	p.ChooseInput(2)
	p.reload()
	same(t, "second input", p.copiedOutput(), "51\n")
}

func TestNoticesGoWhenTheyStopBeingTrue(t *testing.T) {
	p := freshTab()
	link := p.shared()
	p.navigate(link[:len(link)/2])
	same(t, "a cut link is named", p.hasNotice(LinkFailed), true)
	p.navigate(link)
	same(t, "and still after the whole one", p.hasNotice(LinkFailed), false)

	p.notify(CopyFailed, copyFailed)
	p.copiedOutput()
	same(t, "copying has still failed", p.hasNotice(CopyFailed), false)

	for name, change := range map[string]func(){
		"a key":      func() { p.typeKeys(&p.inputBox, " ") },
		"the next":   func() { p.typeKeys(&p.inputBox, " ") },
		"the format": func() { p.ChoosePuzzle("uva555") },
	} {
		p.copiedOutput()
		same(t, "Copied", p.hasNotice(Copied), true)
		change()
		same(t, "Copied after "+name, p.hasNotice(Copied), false)
	}
}

func TestADealsNumberIsReadAsPeopleTypeIt(t *testing.T) {
	p := freshTab()
	p.paste(deals(1, 1100))
	same(t, "with a separator", p.settle().GoToNumber("1,073"), 1073)
	same(t, "no number", p.GoToNumber("7.5"), 1073)
	same(t, "and that is said", p.hasNotice(BadNumber), true)
	same(t, "too high", p.GoToNumber("99999999999"), 1100)
}

func TestChoosingPokerReadsManyCardsWithoutACount(t *testing.T) {
	bare := strings.Split(deals(1, 1), "\n")[1]
	for name, act := range map[string]func(*tab){
		"before": func(p *tab) { p.ChoosePuzzle("poker"); p.paste(bare) },
		"after":  func(p *tab) { p.Clear(); p.paste(bare); p.ChoosePuzzle("poker") },
	} {
		p := freshTab()
		act(p)
		same(t, name, fmt.Sprint(p.View().Expected.Cases), "[26\n]")
		p.reload()
		same(t, name+", and reloaded", fmt.Sprint(p.View().Expected.Cases), "[26\n]")
		p.pasteOver(&p.inputBox, 0, len(bare), "N\n"+bare+"\n#\n")
		same(t, name+": half a deal is solved", p.View().Expected.Solved, false)
	}
}
