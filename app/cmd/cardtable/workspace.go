package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"golang.org/x/term"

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

// statusLine returns a function that rewrites one line of a terminal, and does
// nothing if standard error is not one.
func (c *console) statusLine() func(i18n.Phrase) {
	if !term.IsTerminal(int(c.stderr.Fd())) {
		return func(i18n.Phrase) {}
	}
	shown := 0
	return func(phrase i18n.Phrase) {
		line := phrase.In(c.lang)
		// Spaces erase the last one, since old Windows consoles know no escape codes.
		fmt.Fprintf(c.stderr, "\r%*s\r%s", shown, "", line)
		shown = columns(line)
	}
}
