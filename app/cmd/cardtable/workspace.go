package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/run"
)

var scratchLeft = i18n.Text{EN: "warning: the scratch folder {0} could not be deleted: {1}", ZH: "warning: 临时文件夹 {0} 没能删除：{1}"}

// inWorkspace calls work with a scratch folder. A signal cancels its context, so
// that no program is left running and no file behind.
func (c *console) inWorkspace(ctx context.Context, work func(context.Context, *run.Workspace) error) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	// Writing to a closed pipe would end us at once. With this it only fails.
	closedPipe := make(chan os.Signal, 1)
	signal.Notify(closedPipe, syscall.SIGPIPE)
	defer signal.Stop(closedPipe)

	w, err := run.NewWorkspace(ctx)
	if err != nil {
		return cannotWrite.With(os.TempDir(), run.Reason(err))
	}
	defer func() {
		if err := w.Close(); err != nil {
			c.say(c.stderr, scratchLeft.With(w.Dir(), run.Reason(err)))
		}
	}()
	err = work(ctx, w)
	if ctx.Err() != nil {
		return statusInterrupted
	}
	return err
}
