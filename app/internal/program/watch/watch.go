package watch

import (
	"context"
	"sync"

	"cardtable/app/internal/core/i18n"
)

// A Viewer shows the tests of a watched program.
type Viewer interface {
	// Begin is called when a save has been seen.
	Begin()
	// Show is called at the end of a test. It may block until ctx ends, which it does at the next save.
	Show(ctx context.Context, o *Outcome) error
}

// Watch tests the program now and after each save of its file, until ctx ends or
// the viewer returns an error. A save during a test begins that anew.
//
// An error in the first test ends it too. A later one, such as a missing file, is
// shown as an outcome without a verdict, since the next save may mend it.
func (t *Tester) Watch(ctx context.Context, viewer Viewer) error {
	w := watcher{Tester: t, viewer: viewer}
	ctx, cancel := context.WithCancel(ctx)
	defer w.precompiling.Wait()
	defer cancel()

	for {
		version, err := Settled(ctx, t.Command[0])
		if err != nil {
			return err
		}
		if err := w.testAndWait(ctx, version); err != nil {
			return err
		}
		if ctx.Err() == nil {
			viewer.Begin()
		}
	}
}

type watcher struct {
	*Tester
	viewer       Viewer
	hasShown     bool
	precompiling sync.WaitGroup
}

// testAndWait tests one version of the file, and returns once there is another.
func (w *watcher) testAndWait(ctx context.Context, version Version) error {
	current, stop := version.WhileCurrent(ctx)
	defer stop()
	o, err := w.Test(current)
	// A test that has run to its end is in the history, and so has to be shown.
	if current.Err() != nil && (err != nil || o.Interruption != nil) {
		return nil
	}
	if err != nil {
		if !w.hasShown {
			return err
		}
		o = w.newOutcome()
		o.NotTested = i18n.Describe(err)
	}
	// This uses the time in which the user reads and edits.
	if o.Source != nil && o.Source.CanUsePrecompiled() {
		w.precompiling.Go(func() { w.Workspace.Precompile(ctx, w.Contest) })
	}
	w.hasShown = true
	if err := w.viewer.Show(current, o); err != nil {
		return err
	}
	<-current.Done()
	return nil
}
