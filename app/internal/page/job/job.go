// Package job runs long work in the page, which has one thread, without freezing it.
package job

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

// A Task does a job's work. It leaves the page's state alone, and returns a
// function that changes it, which is called unless the job has been stopped.
type Task func(progress.Func) (finish func())

// A Status is what the page shows of a job. The zero value is no job.
type Status struct {
	Label       i18n.Text
	Done, Total int
}

// Active reports whether there is a job.
func (s Status) Active() bool { return s.Label != i18n.Text{} }

// A Job is a task under way. A nil Job has ended.
type Job struct {
	// What names a job that the user asked for, so that its end is never silent.
	// It is nil for one that only keeps the page up to date.
	What i18n.Phrase

	status Status
	ctx    context.Context
	stop   context.CancelFunc
}

// Start runs a task in the background.
func Start(scheduler Scheduler, label i18n.Text, what i18n.Phrase, task Task) *Job {
	j := &Job{What: what, status: Status{Label: label}}
	j.ctx, j.stop = context.WithCancel(context.Background())
	scheduler.Go(func() {
		sliceStart := time.Now()
		finish := task(func(done, total int) error {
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
func (j *Job) Running() bool { return j != nil && j.ctx.Err() == nil }

// Stop ends the job, and reports whether it was running.
func (j *Job) Stop() bool {
	wasRunning := j.Running()
	if wasRunning {
		j.stop()
	}
	return wasRunning
}

// Status returns how far a running job has come.
func (j *Job) Status() Status {
	if !j.Running() {
		return Status{}
	}
	return j.status
}
