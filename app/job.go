package app

import (
	"io"
	"runtime"
	"sync/atomic"
	"time"

	"cardtable/app/internal/browser"
	"cardtable/app/internal/i18n"
	"cardtable/app/internal/progress"
)

// timeSlice is how long a job keeps the browser's one thread at a time.
const timeSlice = 40 * time.Millisecond

// A jobSlot holds the latest job of one kind. A newer one cancels it.
type jobSlot struct {
	cancelled *atomic.Bool
	busy      busy
}

// busy is what the page shows of a job. The zero value is no job.
type busy struct {
	Label       i18n.Text
	Done, Total int
}

func (b busy) active() bool { return b.Label != i18n.Text{} }

func (s *jobSlot) cancel() {
	if s.cancelled != nil {
		s.cancelled.Store(true)
	}
	*s = jobSlot{}
}

// work runs a job, at once or in the background. The job must leave the model
// alone, and return a function that changes it.
func (m *model) work(slot *jobSlot, label i18n.Text, inBackground bool, job func(progress.Func) (apply func())) {
	slot.cancel()
	if !inBackground {
		job(nil)()
		return
	}
	cancelled := new(atomic.Bool)
	*slot = jobSlot{cancelled, busy{Label: label}}
	unlessCancelled := func(change func()) {
		m.dispatch(func() {
			if !cancelled.Load() {
				change()
			}
		})
	}
	go func() {
		sliceStart := time.Now()
		apply := job(func(done, total int) error {
			if time.Since(sliceStart) >= timeSlice {
				unlessCancelled(func() { slot.busy.Done, slot.busy.Total = done, total })
				browser.Yield()
				sliceStart = time.Now()
			}
			if cancelled.Load() {
				// The core holds nothing but memory, so it needs no way to say "stop".
				runtime.Goexit()
			}
			return nil
		})
		unlessCancelled(func() {
			slot.cancel()
			apply()
		})
	}()
}

// progressWriter tells how much of total has been written.
type progressWriter struct {
	io.Writer
	progress    progress.Func
	done, total int64
}

func (w *progressWriter) Write(p []byte) (int, error) {
	w.done += int64(len(p))
	w.progress.Tell(int(w.done>>10), int(w.total>>10))
	return w.Writer.Write(p)
}
