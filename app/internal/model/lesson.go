package model

import (
	"time"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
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

const timePerStep = 900 * time.Millisecond

var besideYours = i18n.Text{EN: "Below each right hand is what your program printed for it.", ZH: "每一家上面是正确的牌，下面是你的程序输出的牌。"}

// A lesson is what is being done with the case on the table.
type lesson struct {
	mode   Mode
	step   int
	chosen []puzzle.Position
	// play is nil while the walk-through is paused. Each start has its own, so that the timer of an earlier one does nothing.
	play *int
}

func (m *Model) teacher() puzzle.Teacher {
	teacher, _ := m.answerOnTable().(puzzle.Teacher)
	return teacher
}

func (m *Model) editor() puzzle.Editor {
	editor, _ := m.answerOnTable().(puzzle.Editor)
	return editor
}

func (m *Model) canCompare() bool {
	r := m.reportOnShow()
	return r != nil && r.Comparison != nil && m.answerOnTable() != nil
}

// resetLesson keeps the mode for a new input, but ends a walk-through, so that the answer is on show.
func (m *Model) resetLesson() {
	m.lesson = lesson{mode: m.lesson.mode}
	if m.lesson.mode == Walking {
		m.lesson.mode = Looking
	}
}

func (m *Model) answerOnTable() puzzle.Answer {
	if s := m.solution(); s != nil && s.Cases() > 0 {
		return s.Answer
	}
	return nil
}

// Toggle turns a mode on, or off if it is on.
func (m *Model) Toggle(mode Mode) {
	if mode == m.lesson.mode {
		mode = Looking
	}
	m.lesson = lesson{mode: mode}
}

// Seek stops the walk-through at a step, or at the nearest that there is.
func (m *Model) Seek(step int) {
	if t := m.teacher(); t != nil {
		m.lesson = lesson{mode: Walking, step: max(0, min(step, t.LastStep(m.current)))}
	}
}

// Step goes forward or back in the walk-through.
func (m *Model) Step(by int) { m.Seek(m.lesson.step + by) }

// Advance steps through a walk-through, and else moves among the cases.
func (m *Model) Advance(by int) {
	if m.lesson.mode == Walking {
		m.Step(by)
	} else {
		m.Move(by)
	}
}

// PlayOrPause lets the walk-through run, from its start if it has ended, or stops it.
func (m *Model) PlayOrPause() {
	t := m.teacher()
	if t == nil || m.lesson.play != nil {
		m.lesson.play = nil
		return
	}
	play, last := new(int), t.LastStep(m.current)
	var advance func()
	advance = func() {
		if m.lesson.play != play {
			return
		}
		m.Step(1)
		if m.lesson.step < last {
			m.lesson.play = play
			m.host.Scheduler.After(timePerStep, advance)
		}
	}
	m.lesson.play = play
	if m.lesson.step == last {
		m.lesson.step = -1
	}
	advance()
}

// A LessonView is what is said beside the table. Its zero value shows nothing.
type LessonView struct {
	Mode           Mode
	Scene          *puzzle.Scene
	Step, LastStep int
	Playing        bool
	Tools          []ToolView
}

// A ToolView is a [puzzle.Tool] as plain data.
type ToolView struct {
	Option
	Choice i18n.Phrase
	Chosen bool
}

func (m *Model) lessonView() LessonView {
	l, teacher, editor := m.lesson, m.teacher(), m.editor()
	switch {
	case l.mode == Walking && teacher != nil:
		scene := teacher.Step(m.current, l.step)
		return LessonView{Mode: Walking, Scene: &scene, Step: l.step, LastStep: teacher.LastStep(m.current), Playing: l.play != nil}
	case l.mode == Editing && editor != nil:
		v := LessonView{Mode: Editing, Scene: new(editor.Editing(m.current))}
		v.Scene.Focus = l.chosen
		for _, tool := range editor.Tools(m.current) {
			v.Tools = append(v.Tools, ToolView{Option{tool.ID, tool.Label}, tool.Choice, tool.Chosen})
		}
		return v
	case l.mode == Comparing && m.canCompare():
		scene := &puzzle.Scene{Board: m.answerOnTable().Board(m.current), Sentence: besideYours, Compared: m.reportOnShow().Comparison.Beside(m.current)}
		return LessonView{Mode: Comparing, Scene: scene}
	case len(l.chosen) > 0 && teacher != nil:
		return LessonView{Scene: new(teacher.Trace(m.current, l.chosen[0]))}
	}
	return LessonView{}
}
