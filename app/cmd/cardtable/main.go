// Cardtable solves and checks card puzzles from online judges, makes test data
// for them, and serves the page that does the same in a browser.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/run"
)

// version is set by the linker in a release.
var version string

// An exitStatus ends a command that has already said all there is to say.
type exitStatus int

const (
	statusDone        exitStatus = 0
	statusRejected    exitStatus = 1 // the checked output or program is not accepted
	statusBadInput    exitStatus = 2 // bad input or usage
	statusInterrupted exitStatus = 130
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// Scripts look for the words "warning" and "note", so they are never translated.
var (
	asWarning = i18n.Text{EN: "warning: {0}", ZH: "warning: {0}"}
	asNote    = i18n.Text{EN: "note: {0}", ZH: "note: {0}"}
)

// A console is what every command works with.
type console struct {
	stdin, stderr *os.File
	stdout        *output
	lang          i18n.Lang
	// owesEnter is set from a drop until the user has pressed Enter to close its window.
	owesEnter bool
	// typed has the lines of standard input, once one has been awaited.
	typed chan string
}

func (c *console) say(w io.Writer, phrase i18n.Phrase) { fmt.Fprintln(w, phrase.In(c.lang)) }

func main() {
	args := os.Args[1:]
	c := &console{stdin: os.Stdin, stdout: &output{file: os.Stdout}, stderr: os.Stderr, lang: chooseLanguage(args)}
	root := c.rootCommand()
	root.SetArgs(args)
	root.SetOut(c.stdout)
	err := root.Execute()
	status := c.conclude(cmp.Or(c.stdout.err, err))
	if c.mustStayOpen(status) {
		c.say(c.stderr, pressEnter)
		c.awaitLine(context.Background())
	}
	os.Exit(int(status))
}

// mustStayOpen reports whether to wait for Enter. A window that Explorer opened
// closes when we end, before it can be read.
func (c *console) mustStayOpen(status exitStatus) bool {
	if c.owesEnter {
		return status != statusInterrupted
	}
	return status == statusBadInput && mousetrap.StartedByExplorer()
}

// conclude prints an error that has not been reported yet.
func (c *console) conclude(err error) exitStatus {
	status, reported := errors.AsType[exitStatus](err)
	if err != nil && !reported {
		fmt.Fprintf(c.stderr, "cardtable: %s\n", i18n.Describe(err).In(c.lang))
		return statusBadInput
	}
	return status
}

func (c *console) rootCommand() *cobra.Command {
	root := c.serveCommand()
	root.Use = "cardtable [SOURCE|PROGRAM|FOLDER|FILE.zip]"
	root.Short = i18n.Text{
		EN: "Solve and check card puzzles from online judges. With no command, serve the page; with a path, test that program or grade that class.",
		ZH: "求解、检查在线评测中的扑克牌题目。不带命令时启动网页；给出路径时，对拍该程序或评测该班级。",
	}.In(c.lang)
	root.Args = checkDropped
	serve := root.RunE
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return serve(cmd, args)
		}
		c.owesEnter = true
		return c.drop(cmd.Context(), args[0])
	}
	root.AddCommand(c.serveCommand(), c.solveCommand(), c.checkCommand(), c.genCommand(), c.stressCommand(), c.gradeCommand(), c.exportCommand())
	c.addCommonFlags(root)
	return root
}

// checkDropped accepts no argument, or one path that exists.
func checkDropped(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	_, err := os.Stat(args[0])
	isBareWord := filepath.Base(args[0]) == args[0] && filepath.Ext(args[0]) == ""
	switch {
	case err != nil && isBareWord:
		return usageError(cmd, unknownCommand.With(args[0]))
	case err != nil:
		return run.CannotRead(args[0], err)
	case len(args) > 1:
		return oneAtATime.With()
	}
	return nil
}

// buildName returns the release's version, or else the one that Go has recorded.
func buildName() string {
	const unversioned = "(devel)"
	recorded := ""
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != unversioned {
		recorded = info.Main.Version
	}
	return cmp.Or(version, recorded, "dev")
}
