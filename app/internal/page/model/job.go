package model

import (
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/page/job"
)

var cancelled = i18n.Text{EN: "Cancelled before it was done: {0}.", ZH: "还没做完就取消了：{0}。"}

// jobs holds the latest job of each kind. Downloads run side by side.
type jobs struct {
	loadInput, loadOutput, read, check, copy *job.Job
	downloads                                []*job.Job
}

// start runs a task in place of the job in a slot.
func (m *Model) start(slot **job.Job, label i18n.Text, what i18n.Phrase, task job.Task) {
	m.cancel(*slot)
	*slot = job.Start(m.host.Scheduler, label, what, task)
}

// cancel stops a job, and says so if the user had asked for it.
func (m *Model) cancel(j *job.Job) {
	if j.Stop() && j.What != nil {
		m.warn(cancelled.With(j.What))
	}
}
