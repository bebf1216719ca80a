package model

import (
	"time"

	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/persist"
	"cardtable/app/internal/core/progress"
	"cardtable/app/internal/page/document"
)

var checkingOutput = i18n.Text{EN: "Checking your output…", ZH: "正在对比你的输出…"}

// noInput stands for the digest of an input that was never read.
const noInput = "none"

// detachOutput keeps an output that is still waiting for its input from being checked against the next.
func (m *Model) detachOutput() {
	if !m.output.IsAbsent() && m.outputFor == "" {
		m.outputFor = noInput
		m.saveOutputFor()
	}
	m.cancel(m.jobs.loadOutput)
}

// isOutputDetached reports whether the user's output was given for another input.
func (m *Model) isOutputDetached() bool {
	return !m.output.IsAbsent() && m.outputFor != "" && m.outputFor != m.digest
}

// CheckOutputAnyway takes the user's output for one of the input on show.
func (m *Model) CheckOutputAnyway() {
	m.remember()
	m.outputFor, m.jumpsToDifference = "", true
	m.check()
}

// RemoveOutput empties the box of the user's output.
func (m *Model) RemoveOutput() { m.replaceOutput(document.Document{}) }

// OpenOutput puts a file in place of the user's output.
func (m *Model) OpenOutput(file document.File) { m.loadOutput(file, m.replaceOutput) }

// loadOutput reads a file in the background, and hands it to then. One that is
// too large to store is not read: it is checked as a stream.
func (m *Model) loadOutput(file document.File, then func(document.Document)) {
	d := document.Of(file)
	if file.Size() > persist.MaxText {
		then(d)
		return
	}
	givenFor := ""
	if m.solution() != nil {
		givenFor = m.digest
	}
	m.start(&m.jobs.loadOutput, checkingOutput, opening.With(d.Source()), func(progress.Func) func() {
		loaded, err := d.Load()
		if err != nil {
			return func() { m.notify(FileFailed, cannotOpen.With(d.Source(), err)) }
		}
		return func() {
			then(loaded)
			// The input may have been edited meanwhile.
			if givenFor != "" && givenFor != m.outputFor {
				m.outputFor = givenFor
				m.check()
				m.saveOutputFor()
			}
		}
	})
}

func (m *Model) replaceOutput(d document.Document) {
	if !d.Equal(m.output) {
		m.remember()
	}
	m.host.OutputBox.Show(document.Edit{Inserted: d.BoxText()})
	m.setOutput(d)
}

func (m *Model) setOutput(d document.Document) {
	m.cancel(m.jobs.loadOutput)
	m.output, m.outputFor, m.jumpsToDifference = d, "", true
	if m.solution() != nil {
		m.outputFor = m.digest
	}
	m.check()
	m.saveOutput()
}

// check brings the report on the user's output up to date.
func (m *Model) check() {
	m.report = nil
	m.cancel(m.jobs.check)
	solution, output, families := m.solution(), m.output, m.catalog
	if solution == nil || output.IsAbsent() || m.isOutputDetached() {
		return
	}
	if m.outputFor == "" {
		m.outputFor = m.digest
		m.saveOutputFor()
	}
	origin := judge.Pasted
	if output.Origin == document.Reported {
		origin = judge.Captured
	}
	verdictOnly := m.awaitsPause
	check := func(progress progress.Func) func() {
		options := judge.Options{Origin: origin, VerdictOnly: verdictOnly, Families: families, FindInput: catalog.FindInput, Progress: progress}
		report, err := judge.Check(solution, output.Open(), options)
		return func() {
			m.report = report
			if err != nil {
				m.notify(FileFailed, cannotOpen.With(output.Source(), err))
			}
			if m.jumpsToDifference && m.quizStage() != Asking {
				m.ShowDifference()
			}
			m.jumpsToDifference = m.jumpsToDifference && verdictOnly
		}
	}
	if m.input.IsLarge() || output.IsLarge() {
		m.start(&m.jobs.check, checkingOutput, nil, check)
	} else {
		check(nil)()
	}
}

// putOffCauses is called at a key in the output. In a long output the search for causes
// would make typing lag, so until the user pauses the report has only the verdict and the difference.
func (m *Model) putOffCauses(edit document.Edit) {
	const longOutput, pause = 4 << 10, 250 * time.Millisecond
	m.awaitsPause = edit.Inserted == "" && len(edit.Text()) > longOutput && m.lesson.Mode != Comparing
	if !m.awaitsPause {
		return
	}
	m.keysPressed++
	key := m.keysPressed
	m.host.Scheduler.After(pause, func() {
		if key == m.keysPressed && m.awaitsPause {
			m.awaitsPause = false
			m.check()
		}
	})
}

// ShowDifference goes to the case where the user's output first differs.
func (m *Model) ShowDifference() {
	if d := failingDifference(m.report); d != nil && d.Case > 0 {
		m.GoTo(d.Case - 1)
	}
}

// failingDifference returns the first difference of an output that has not passed, or nil.
func failingDifference(r *judge.Report) *judge.Difference {
	if r == nil || r.Passed {
		return nil
	}
	return r.Difference
}
