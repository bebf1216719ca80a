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

func says(t *testing.T, p *tab, words string) {
	t.Helper()
	if !strings.Contains(p.said(), words) {
		t.Errorf("the page says %q, want %q", p.said(), words)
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
	says(t, p.settle(), "Cancelled before it was done: opening the file b.in")
	same(t, "typed", p.inputBox.text, "1\nS")
	p.Generate("5000", "1")
	p.Clear()
	says(t, p, "Cancelled before it was done: random input, seed 1")
}

func TestGenerator(t *testing.T) {
	p := freshTab()
	p.ChoosePuzzle("uva555")
	p.paste("1\nSA\n")
	p.OpenGenerator()
	same(t, "opens on", p.View().Generator.PuzzleID, "poker")
	same(t, "too many", p.Generate("53", ""), false)
	says(t, p, "from 1 to 52")
	p.Generate("", "")

	p.ChooseGeneratorPuzzle("uva555")
	for _, size := range []int{456, 12_000} {
		p.Generate(fmt.Sprint(size), "０715")
		p.reload()
		p.settle().CopyInput()
		same(t, "input", p.settle().clipboard, deals(715, size))
		says(t, p, "seed 715")
		p.OpenGenerator()
		same(t, "dialog", p.View().Generator.PuzzleID+p.View().Generator.Seed, "uva555０715")
	}
	p.Undo()
	p.settle().CopyInput()
	same(t, "after Undo", p.settle().clipboard, deals(715, 456))
	same(t, "a size with a separator", p.Generate("1,000", ""), true)
	says(t, p.settle(), "1000 deals")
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
	says(t, p, "a part of the input")

	start := len(p.inputBox.before)
	p.typeText(&p.inputBox, p.inputBox.text[:start]+input[at:at+2]+p.inputBox.text[start+2:])
	same(t, "mended", p.copiedOutput(), answer(input))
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
	link := p.link()
	p.navigate(link[:len(link)/2])
	same(t, "a cut link is named", strings.Contains(p.said(), "cut off"), true)
	p.navigate(link)
	same(t, "and still after the whole one", strings.Contains(p.said(), "cut off"), false)

	p.notify(CopyFailed, copyFailed)
	p.copiedOutput()
	same(t, "copying has still failed", strings.Contains(p.said(), "failed"), false)

	for name, change := range map[string]func(){
		"a key":      func() { p.typeKeys(&p.inputBox, " ") },
		"the next":   func() { p.typeKeys(&p.inputBox, " ") },
		"the format": func() { p.ChoosePuzzle("uva555") },
	} {
		p.copiedOutput()
		says(t, p, "Copied")
		change()
		same(t, "Copied after "+name, strings.Contains(p.said(), "Copied"), false)
	}
}

func TestADealsNumberIsReadAsPeopleTypeIt(t *testing.T) {
	p := freshTab()
	p.paste(deals(1, 1100))
	same(t, "with a separator", p.settle().GoToNumber("1,073"), 1073)
	same(t, "no number", p.GoToNumber("7.5"), 1073)
	says(t, p, "not a whole number")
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
