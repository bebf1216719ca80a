// Cardtable solves and checks card puzzles from online judges, makes test data
// for them, and serves the page that does the same in a browser.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"cardtable/app/internal/i18n"
	"cardtable/web"
)

// version is set by the linker in a release.
var version string

// An exitStatus ends a command that has already said all there is to say.
type exitStatus int

const (
	statusRejected    exitStatus = 1 // the checked output or program is not accepted
	statusBadInput    exitStatus = 2 // bad input or usage
	statusInterrupted exitStatus = 130
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// A console is what every command works with.
type console struct {
	stdin, stderr *os.File
	stdout        *output
	lang          i18n.Lang
	// bundle is nil if the page had not been built when this binary was.
	bundle fs.FS
}

func (c *console) say(w io.Writer, phrase i18n.Phrase) { fmt.Fprintln(w, phrase.In(c.lang)) }

func main() {
	args := os.Args[1:]
	c := &console{stdin: os.Stdin, stdout: &output{file: os.Stdout}, stderr: os.Stderr, lang: chooseLanguage(args), bundle: web.Bundle()}
	root := c.rootCommand()
	root.SetArgs(args)
	root.SetOut(c.stdout)
	err := root.Execute()
	err = cmp.Or(c.stdout.err, err)
	if err == nil {
		return
	}
	status, ok := errors.AsType[exitStatus](err)
	if !ok {
		status = statusBadInput
		fmt.Fprintf(c.stderr, "cardtable: %s\n", i18n.Describe(err).In(c.lang))
		c.keepWindowOpen()
	}
	os.Exit(int(status))
}

func (c *console) rootCommand() *cobra.Command {
	root := c.serveCommand()
	root.Use = "cardtable"
	root.Short = i18n.Text{
		EN: "Solve and check card puzzles from online judges. With no command, serve the page.",
		ZH: "求解、检查在线评测中的扑克牌题目。不带命令时启动网页。",
	}.In(c.lang)
	root.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			return usageError(cmd, unknownCommand.With(args[0]))
		}
		return nil
	}
	root.AddCommand(c.serveCommand(), c.solveCommand(), c.checkCommand(), c.genCommand(), c.stressCommand(), c.exportCommand())
	c.addCommonFlags(root)
	return root
}

func buildName() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}
