package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/run"
)

const defaultTimeout = 2 * time.Second

var scratchLeft = i18n.Text{EN: "warning: the scratch folder {0} could not be deleted: {1}", ZH: "warning: 临时文件夹 {0} 没能删除：{1}"}

// rules are what the commands that run programs have in common.
type rules struct {
	puzzle          *puzzle.Puzzle
	seed            uint64
	timeout         time.Duration
	contest, asJSON bool
}

// addRules returns a function that gives the rules once the flags are parsed.
func (c *console) addRules(cmd *cobra.Command) func() (rules, error) {
	var r rules
	chosen, seed, flags := c.addRequiredPuzzle(cmd), c.addSeed(cmd), cmd.Flags()
	flags.DurationVar(&r.timeout, "timeout", defaultTimeout, i18n.Text{EN: "stop a run after the time `D`", ZH: "每次运行的时限 `D`"}.In(c.lang))
	flags.BoolVar(&r.contest, "contest", false, i18n.Text{EN: "count only the contest's files, as CSP does", ZH: "按 CSP 的规则，只认文件读写"}.In(c.lang))
	flags.BoolVar(&r.asJSON, "json", false, i18n.Text{EN: "print the result as JSON", ZH: "以 JSON 输出结果"}.In(c.lang))
	return func() (rules, error) {
		if r.puzzle, r.seed = chosen.puzzle, seed(); r.timeout <= 0 {
			return r, usageError(cmd, badValue.With("timeout", r.timeout, positiveTime))
		}
		return r, nil
	}
}

// inWorkshop calls work with a scratch folder. A signal cancels its context, so
// that no program is left running.
func (c *console) inWorkshop(ctx context.Context, contest, many bool, work func(context.Context, *run.Workshop) error) error {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	w, err := run.NewWorkshop(ctx, contest, many)
	if err != nil {
		return err
	}
	if err = work(ctx, w); ctx.Err() != nil {
		err = statusInterrupted
	}
	if err := w.Close(); err != nil {
		c.say(c.stderr, scratchLeft.With(w.Dir(), run.Reason(err)))
	}
	return err
}

// statusLine returns a function that rewrites one line of a terminal, and does
// nothing if standard error is not one.
func (c *console) statusLine() func(i18n.Phrase) {
	isTerminal, shown := term.IsTerminal(int(c.stderr.Fd())), 0
	return func(phrase i18n.Phrase) {
		if text := phrase.In(c.lang); isTerminal {
			// Spaces, since old Windows consoles know no escape codes.
			fmt.Fprintf(c.stderr, "\r%*s\r%s", shown, "", text)
			shown = columns(text)
		}
	}
}
