// Package lesson says what the table shows while it walks through a case, traces a
// card, is edited, or sets the user's hands beside the right ones.
package lesson

import (
	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

// A Mode says what the table is being used for.
type Mode uint8

// The modes.
const (
	Looking Mode = iota // a chosen card is traced
	Walking
	Editing
	Comparing
)

var besideYours = i18n.Text{EN: "Below each right hand is what your program printed for it.", ZH: "每一家上面是正确的牌，下面是你的程序输出的牌。"}

// A Lesson is what is being done with the case on the table.
type Lesson struct {
	Mode   Mode
	Step   int
	Chosen []puzzle.Position
	// PlayID is 0 while the walk-through is paused. Each start has its own, so
	// that the timer of an earlier one does nothing.
	PlayID int
}

// A View is what is said beside the table. Its zero value shows nothing.
type View struct {
	Mode           Mode
	Scene          *puzzle.Scene
	Step, LastStep int
	Playing        bool
	Tools          []Tool
}

// A Tool is a [puzzle.Tool] as plain data.
type Tool struct {
	ID            string
	Label, Choice i18n.Phrase
	Chosen        bool
}

// View shows the lesson on one case of an answer. The answer and the comparison may be nil.
func (l Lesson) View(answer puzzle.Answer, index int, comparison finding.Comparison) View {
	teacher, teaches := answer.(puzzle.Teacher)
	editor, edits := answer.(puzzle.Editor)
	switch {
	case l.Mode == Walking && teaches:
		scene := teacher.Step(index, l.Step)
		return View{Mode: Walking, Scene: &scene, Step: l.Step, LastStep: teacher.LastStep(index), Playing: l.PlayID != 0}
	case l.Mode == Editing && edits:
		v := View{Mode: Editing, Scene: new(editor.Editing(index))}
		v.Scene.Focus = l.Chosen
		for _, tool := range editor.Tools(index) {
			v.Tools = append(v.Tools, Tool{ID: tool.ID, Label: tool.Label, Choice: tool.Choice, Chosen: tool.Chosen})
		}
		return v
	case l.Mode == Comparing && answer != nil && comparison != nil:
		return View{Mode: Comparing, Scene: &puzzle.Scene{Board: answer.Board(index), Sentence: besideYours, Compared: comparison.Beside(index)}}
	case len(l.Chosen) > 0 && teaches:
		return View{Scene: new(teacher.Trace(index, l.Chosen[0]))}
	}
	return View{}
}
