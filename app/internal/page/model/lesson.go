package model

import (
	"time"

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

// A lesson is what is being done with the case on the table.
type lesson struct {
	Mode   Mode
	Step   int
	Chosen []puzzle.Position
	// PlayID is 0 while the walk-through is paused. Each start has its own, so
	// that the timer of an earlier one does nothing.
	PlayID int
}

// A LessonView is what is said beside the table. Its zero value shows nothing.
type LessonView struct {
	Mode           Mode
	Scene          *puzzle.Scene
	Step, LastStep int
	Playing        bool
	Tools          []puzzle.Tool
}

func (m *Model) lessonView() LessonView {
	l, index := m.lesson, m.current
	switch teacher, editor, comparison := m.teacher(), m.editor(), m.comparison(); {
	case l.Mode == Walking && teacher != nil:
		scene := teacher.Step(index, l.Step)
		return LessonView{Mode: Walking, Scene: &scene, Step: l.Step, LastStep: teacher.LastStep(index), Playing: l.PlayID != 0}
	case l.Mode == Editing && editor != nil:
		scene := editor.Editing(index)
		scene.Focus = l.Chosen
		return LessonView{Mode: Editing, Scene: &scene, Tools: editor.Tools(index)}
	case l.Mode == Comparing && comparison != nil && m.answerOnTable() != nil:
		scene := puzzle.Scene{Board: m.answerOnTable().Board(index), Sentence: besideYours, Compared: comparison.Beside(index)}
		return LessonView{Mode: Comparing, Scene: &scene}
	case len(l.Chosen) > 0 && teacher != nil:
		return LessonView{Scene: new(teacher.Trace(index, l.Chosen[0]))}
	}
	return LessonView{}
}

const timePerStep = 900 * time.Millisecond

func (m *Model) teacher() puzzle.Teacher {
	teacher, _ := m.answerOnTable().(puzzle.Teacher)
	return teacher
}

func (m *Model) editor() puzzle.Editor {
	editor, _ := m.answerOnTable().(puzzle.Editor)
	return editor
}

// comparison returns the user's cards beside the right ones, or nil.
func (m *Model) comparison() finding.Comparison {
	if r := m.reportOnShow(); r != nil {
		return r.Comparison
	}
	return nil
}

// resetLesson keeps the mode for a new input, but ends a walk-through, so that the answer is on show.
func (m *Model) resetLesson() {
	m.lesson = lesson{Mode: m.lesson.Mode}
	if m.lesson.Mode == Walking {
		m.lesson.Mode = Looking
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
	if mode == m.lesson.Mode {
		mode = Looking
	}
	m.lesson = lesson{Mode: mode}
}

// Seek stops the walk-through at a step, or at the nearest that there is.
func (m *Model) Seek(step int) {
	if t := m.teacher(); t != nil {
		m.lesson = lesson{Mode: Walking, Step: max(0, min(step, t.LastStep(m.current)))}
	}
}

// Step goes forward or back in the walk-through.
func (m *Model) Step(by int) { m.Seek(m.lesson.Step + by) }

// Advance steps through a walk-through, and else moves among the cases.
func (m *Model) Advance(by int) {
	if m.lesson.Mode == Walking {
		m.Step(by)
	} else {
		m.Move(by)
	}
}

// PlayOrPause lets the walk-through run, from its start if it has ended, or stops it.
func (m *Model) PlayOrPause() {
	t := m.teacher()
	if t == nil || m.lesson.PlayID != 0 {
		m.lesson.PlayID = 0
		return
	}
	if m.lesson.Step == t.LastStep(m.current) {
		m.lesson.Step = -1
	}
	m.lastPlayID++
	m.play(m.lastPlayID)
}

// play takes a step, and the next after a while, unless the user has done anything else by then.
func (m *Model) play(id int) {
	m.Step(1)
	if m.lesson.Step == m.teacher().LastStep(m.current) {
		return
	}
	m.lesson.PlayID = id
	m.host.Scheduler.After(timePerStep, func() {
		if m.lesson.PlayID == id && m.teacher() != nil {
			m.play(id)
		}
	})
}
