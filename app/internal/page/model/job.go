package model

import (
	"context"
	"time"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/progress"
)

// timeSlice is how long a job keeps the thread at a time.
const timeSlice = 40 * time.Millisecond

// A Scheduler shares the browser's one thread.
type Scheduler interface {
	// Go runs work in the background. It must leave the page's state alone.
	Go(work func())
	// Post lets such work change that state. The page is then redrawn.
	Post(change func())
	// Yield blocks while the browser paints and handles the user's actions.
	Yield()
	// After posts a change later.
	After(delay time.Duration, change func())
}

// A task does a job's work. It leaves the page's state alone, and returns a
// function that changes it, which is called unless the job has been stopped.
type task func(progress.Func) (finish func())

// A JobStatus is what the page shows of a job. The zero value is no job.
type JobStatus struct {
	Label       i18n.Text
	Done, Total int
}

// Active reports whether there is a job.
func (s JobStatus) Active() bool { return s.Label != i18n.Text{} }

// A job is a task under way. A nil job has ended.
type job struct {
	// what names a job that the user asked for, so that its end is never silent.
	// It is nil for one that only keeps the page up to date.
	what i18n.Phrase

	status JobStatus
	ctx    context.Context
	stop   context.CancelFunc
}

// startJob runs a task in the background.
func startJob(scheduler Scheduler, label i18n.Text, what i18n.Phrase, do task) *job {
	j := &job{what: what, status: JobStatus{Label: label}}
	j.ctx, j.stop = context.WithCancel(context.Background())
	scheduler.Go(func() {
		sliceStart := time.Now()
		finish := do(func(done, total int) error {
			if time.Since(sliceStart) >= timeSlice {
				scheduler.Post(func() { j.status.Done, j.status.Total = done, total })
				scheduler.Yield()
				sliceStart = time.Now()
			}
			return j.ctx.Err()
		})
		scheduler.Post(func() {
			if j.Stop() {
				finish()
			}
		})
	})
	return j
}

// Running reports whether the job has neither finished nor been stopped.
func (j *job) Running() bool { return j != nil && j.ctx.Err() == nil }

// Stop ends the job, and reports whether it was running.
func (j *job) Stop() bool {
	wasRunning := j.Running()
	if wasRunning {
		j.stop()
	}
	return wasRunning
}

// Status returns how far a running job has come.
func (j *job) Status() JobStatus {
	if !j.Running() {
		return JobStatus{}
	}
	return j.status
}

var cancelled = i18n.Text{EN: "Cancelled before it was done: {0}.", ZH: "这项操作还没做完就被取消了：{0}。"}

// jobs holds the latest job of each kind. Downloads run side by side.
type jobs struct {
	loadInput, loadOutput, read, check, copy *job
	downloads                                []*job
}

// start runs a task in place of the job in a slot.
func (m *Model) start(slot **job, label i18n.Text, what i18n.Phrase, do task) {
	m.cancel(*slot)
	*slot = startJob(m.host.Scheduler, label, what, do)
}

// cancel stops a job, and says so if the user had asked for it.
func (m *Model) cancel(j *job) {
	if j.Stop() && j.what != nil {
		m.notify(Cancelled, cancelled.With(j.what))
	}
}
