// Package progress lets long work be watched and stopped.
package progress

import "io"

// A Func is told, every few milliseconds of long work, how far the current pass
// has come. It may block, which is how the page stays responsive. If it returns
// an error, the work ends with that error. A nil Func never does.
type Func func(done, total int) error

// Tell calls f unless it is nil.
func (f Func) Tell(done, total int) error {
	if f == nil {
		return nil
	}
	return f(done, total)
}

// Step is Tell for a loop of short steps: it passes on only one in many.
func (f Func) Step(done, total int) error {
	if done%1024 != 1023 {
		return nil
	}
	return f.Tell(done, total)
}

// Writer returns a writer that tells f how much of total bytes have gone to w.
func (f Func) Writer(w io.Writer, total int64) io.Writer {
	return &writer{Writer: w, progress: f, total: total}
}

type writer struct {
	io.Writer
	progress    Func
	done, total int64
}

func (w *writer) Write(p []byte) (int, error) {
	w.done += int64(len(p))
	// Kilobytes, as an int may have 32 bits.
	if err := w.progress.Tell(int(w.done>>10), int(w.total>>10)); err != nil {
		return 0, err
	}
	return w.Writer.Write(p)
}
