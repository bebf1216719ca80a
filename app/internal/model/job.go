package model

import (
	"context"
	"slices"
	"time"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/progress"
)

// timeSlice is how long a job keeps the browser's one thread at a time.
const timeSlice = 40 * time.Millisecond

var cancelled = i18n.Text{EN: "Cancelled before it was done: {0}.", ZH: "还没做完就取消了：{0}。"}

// A job is work in the background.
type job struct {
	Busy
	// what names a job that the user asked for, so that its end is never silent.
	// It is nil for one that only keeps the page up to date.
	what i18n.Phrase
	stop context.CancelFunc
}

// jobs holds the latest job of each kind, or nil. Downloads run side by side.
type jobs struct {
	loadInput, loadOutput, read, check, copy *job
	downloads                                []*job
}

// Busy is what the page shows of a job. The zero value is no job.
type Busy struct {
	Label       i18n.Text
	Done, Total int
}

// Active reports whether there is a job.
func (b Busy) Active() bool { return b.Label != i18n.Text{} }

func (j *job) busy() Busy {
	if j == nil {
		return Busy{}
	}
	return j.Busy
}

// A task does a job's work. It leaves the model alone, and returns a function
// that changes it, which is called unless the job has been cancelled.
type task func(progress.Func) (finish func())

// start runs a task in place of the job in a slot.
func (m *Model) start(slot **job, label i18n.Text, what i18n.Phrase, run task) {
	m.cancel(slot)
	*slot = m.launch(label, what, run, func(*job) { *slot = nil })
}

// startDownload runs a task beside all others. Nothing cancels it.
func (m *Model) startDownload(label i18n.Text, run task) {
	m.jobs.downloads = append(m.jobs.downloads, m.launch(label, nil, run, func(done *job) {
		m.jobs.downloads = slices.DeleteFunc(m.jobs.downloads, func(j *job) bool { return j == done })
	}))
}

func (m *Model) launch(label i18n.Text, what i18n.Phrase, run task, remove func(*job)) *job {
	ctx, stop := context.WithCancel(context.Background())
	j, scheduler := &job{Busy{Label: label}, what, stop}, m.host.Scheduler
	scheduler.Go(func() {
		sliceStart := time.Now()
		finish := run(func(done, total int) error {
			if time.Since(sliceStart) >= timeSlice {
				scheduler.Post(func() { j.Done, j.Total = done, total })
				scheduler.Yield()
				sliceStart = time.Now()
			}
			return ctx.Err()
		})
		scheduler.Post(func() {
			if ctx.Err() == nil {
				stop()
				remove(j)
				finish()
			}
		})
	})
	return j
}

// cancel stops the job in a slot, if there is one.
func (m *Model) cancel(slot **job) {
	j := *slot
	if j == nil {
		return
	}
	*slot = nil
	j.stop()
	if j.what != nil {
		m.warn(cancelled.With(j.what))
	}
}
