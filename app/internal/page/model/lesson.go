package model

import (
	"time"

	"cardtable/app/internal/check/finding"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/page/lesson"
)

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
	m.lesson = lesson.Lesson{Mode: m.lesson.Mode}
	if m.lesson.Mode == lesson.Walking {
		m.lesson.Mode = lesson.Looking
	}
}

func (m *Model) answerOnTable() puzzle.Answer {
	if s := m.solution(); s != nil && s.Cases() > 0 {
		return s.Answer
	}
	return nil
}

// Toggle turns a mode on, or off if it is on.
func (m *Model) Toggle(mode lesson.Mode) {
	if mode == m.lesson.Mode {
		mode = lesson.Looking
	}
	m.lesson = lesson.Lesson{Mode: mode}
}

// Seek stops the walk-through at a step, or at the nearest that there is.
func (m *Model) Seek(step int) {
	if t := m.teacher(); t != nil {
		m.lesson = lesson.Lesson{Mode: lesson.Walking, Step: max(0, min(step, t.LastStep(m.current)))}
	}
}

// Step goes forward or back in the walk-through.
func (m *Model) Step(by int) { m.Seek(m.lesson.Step + by) }

// Advance steps through a walk-through, and else moves among the cases.
func (m *Model) Advance(by int) {
	if m.lesson.Mode == lesson.Walking {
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
