package model

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/page/document"
)

// A screen is what an Undo must bring back.
type screen struct {
	input, output string
	deal          int
}

func (t *tab) screen() screen { return screen{t.inputBox.text, t.outputBox.text, t.current} }

// An editor is the paste rule and the history of any text editor, for the model to be held to.
type editor struct {
	*tab
	undo, redo []screen
	seed       uint64
}

// change expects an action to be one step of the history, if it changes a box.
func (e *editor) change(act func(*rapid.T)) func(*rapid.T) {
	return func(t *rapid.T) {
		before := e.screen()
		act(t)
		if after := e.screen(); after.input != before.input || after.output != before.output {
			e.undo, e.redo = append(e.undo, before), nil
		}
	}
}

func (e *editor) travel(t *rapid.T, act func(), from, to *[]screen) {
	want := e.screen()
	if last := len(*from) - 1; last >= 0 {
		want, *from, *to = (*from)[last], (*from)[:last], append(*to, want)
	}
	act()
	if got := e.screen(); got != want {
		t.Fatalf("on show is %+v, want %+v", got, want)
	}
}

// paste pastes at a random caret or over a random selection, and holds the box to the rule.
func (e *editor) pasteAnywhere(t *rapid.T, b *box, text string, isWhole bool) {
	start := rapid.IntRange(0, len(b.text)).Draw(t, "start")
	end := start
	if rapid.Bool().Draw(t, "selects") {
		end = rapid.IntRange(start, len(b.text)).Draw(t, "end")
	}
	want := box{text: b.text[:start] + text + b.text[end:], caret: start + len(text)}
	if isWhole && start == end {
		want = box{text: text, caret: len(text)}
	}
	if want.text == b.text {
		t.Skip()
	}
	e.pasteOver(b, start, end, text)
	if *b != want {
		t.Fatalf("the box holds %+v, want %+v", *b, want)
	}
}

func (e *editor) newDeals() string {
	e.seed++
	return deals(e.seed, 3)
}

func (e *editor) actions() map[string]func(*rapid.T) {
	return map[string]func(*rapid.T){
		"": func(t *rapid.T) {
			if v := e.View().Input; v.CanUndo != (len(e.undo) > 0) || v.CanRedo != (len(e.redo) > 0) {
				t.Fatalf("Undo %t and Redo %t, with %d and %d steps", v.CanUndo, v.CanRedo, len(e.undo), len(e.redo))
			}
		},
		"paste an input": e.change(func(t *rapid.T) { e.pasteAnywhere(t, &e.inputBox, e.newDeals(), true) }),
		"paste a piece": e.change(func(t *rapid.T) {
			e.pasteAnywhere(t, &e.inputBox, rapid.SampledFrom([]string{"#\n", "E\n", "a remark"}).Draw(t, "piece"), false)
		}),
		"paste an output": e.change(func(t *rapid.T) { e.pasteAnywhere(t, &e.outputBox, answer(e.newDeals()), true) }),
		"type": e.change(func(t *rapid.T) {
			if e.history.lastKey != nil {
				t.Skip() // it would go on with the last run of keys
			}
			e.typeKeys(&e.inputBox, strings.Repeat(" ", rapid.IntRange(1, 3).Draw(t, "keys")))
		}),
		"add instead": e.change(func(*rapid.T) { e.AddInstead() }),
		"clear":       e.change(func(*rapid.T) { e.Clear() }),
		"sample":      e.change(func(t *rapid.T) { e.ChooseSample(rapid.IntRange(0, 3).Draw(t, "sample")) }),
		"generate":    e.change(func(*rapid.T) { e.OpenGenerator(); e.Generate("2", "") }),
		"swap on the table": e.change(func(t *rapid.T) {
			if s := e.solution(); s == nil || s.Puzzle.Stem != "bridge" || s.Cases() == 0 || len(e.reading.Diagnostics) > 0 {
				t.Skip()
			}
			e.lesson = lesson{Mode: Editing}
			e.ChooseSpot(puzzle.Position{Group: 0})
			e.ChooseSpot(puzzle.Position{Group: 1})
		}),
		"move":   func(t *rapid.T) { e.GoTo(rapid.IntRange(0, 3).Draw(t, "deal")) },
		"undo":   func(t *rapid.T) { e.travel(t, e.Undo, &e.undo, &e.redo) },
		"redo":   func(t *rapid.T) { e.travel(t, e.Redo, &e.redo, &e.undo) },
		"reload": func(*rapid.T) { e.reload() },
		"forget": func(*rapid.T) {
			e.Forget()
			e.Clear() // or a reload would show the opening sample
			e.undo, e.redo = nil, nil
		},
	}
}

func TestPastesAndUndoWorkAsInAnEditor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := &editor{tab: freshTab()}
		t.Repeat(e.actions())
		for range slices.Clone(e.undo) {
			e.travel(t, e.Undo, &e.undo, &e.redo)
		}
	})
}

func TestARunOfKeysIsOneChange(t *testing.T) {
	p := tabWith("SA\n")
	p.typeKeys(&p.inputBox, "H3\nDQ")
	p.keystroke(&p.inputBox, document.Edit{Before: "SA\nH3\nD", Deletes: true})
	p.keystroke(&p.inputBox, document.Edit{Before: "SA\nH3\n", Deletes: true})
	p.inputBox.caret = 0
	p.typeKeys(&p.inputBox, "2\n")
	for _, want := range []box{{text: "SA\nH3\n"}, {text: "SA\nH3\nDQ", caret: 8}, {text: "SA\n", caret: 3}} {
		p.Undo()
		same(t, "after Undo", p.inputBox, want)
	}
}

func TestTypingOverASelectionIsOneChange(t *testing.T) {
	p := tabWith("2\nSA\nH3\n")
	p.keystroke(&p.inputBox, document.Edit{Before: "2\nSA\nH", After: "\n"})
	p.typeKeys(&p.inputBox, "4")
	p.Undo()
	same(t, "after Undo", p.inputBox.text, "2\nSA\nH3\n")
}
