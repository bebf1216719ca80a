package main

import (
	"os"

	"github.com/spf13/cobra"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
)

func (c *console) solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "solve [--puzzle ID] [--strict] [FILE]",
		Short:   i18n.Text{EN: "Print the judge's output for a file or standard input", ZH: "读取文件或标准输入，给出期望输出"}.In(c.lang),
		Example: "cardtable solve --puzzle uva555 deals.in",
		Args:    argumentCount(0, 1),
	}
	chosen := c.addOptionalPuzzle(cmd)
	strict := cmd.Flags().Bool("strict", false, i18n.Text{
		EN: "accept only the judge's exact format, within the statement's limits",
		ZH: "只接受评测机的标准格式，且必须符合题目的数据范围",
	}.In(c.lang))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		path := standardInput
		if len(args) == 1 {
			path = args[0]
		}
		solution, err := c.readInput(path, catalog.Options{Puzzle: chosen.puzzle, Strict: *strict})
		if err != nil {
			return err
		}
		widenPipe(os.Stdout)
		return solution.WriteOutput(c.stdout)
	}
	return cmd
}
