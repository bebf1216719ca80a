package main

import (
	"os"

	"github.com/spf13/cobra"

	"cardtable/app/internal/check/judge"
	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
)

var bothStandardInput = i18n.Text{
	EN: "INPUT and OUTPUT cannot both be standard input",
	ZH: "INPUT 和 OUTPUT 不能都是标准输入",
}

func (c *console) checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "check [--puzzle ID] [--exact] [--json] INPUT OUTPUT",
		Short:   i18n.Text{EN: "Judge your output, and say where and why it is wrong", ZH: "评判你的输出，指出错在哪里、为什么错"}.In(c.lang),
		Example: "./a.out < deals.in | cardtable check deals.in -",
		Args:    argumentCount(2, 2),
	}
	chosen := c.addOptionalPuzzle(cmd)
	exact := cmd.Flags().Bool("exact", false, i18n.Text{EN: "accept only the same bytes", ZH: "每个字符都一样才算通过"}.In(c.lang))
	asJSON := cmd.Flags().Bool("json", false, i18n.Text{EN: "print the report as JSON", ZH: "以 JSON 输出结果"}.In(c.lang))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if args[0] == standardInput && args[1] == standardInput {
			return usageError(cmd, bothStandardInput)
		}
		solution, err := c.readInput(args[0], catalog.Options{Puzzle: chosen.puzzle})
		if err != nil {
			return err
		}
		var report *judge.Report
		err = c.readFrom(args[1], func(f *os.File) (err error) {
			report, err = judge.Check(solution, f, judge.Options{Exact: *exact, Families: catalog.All, FindInput: catalog.FindInput})
			return err
		})
		if err != nil {
			return err
		}
		if *asJSON {
			c.printJSON(c.jsonReport(report))
		} else {
			c.printEvidence(report)
			c.printDiagnosis(report)
		}
		if !report.Passed {
			return statusRejected
		}
		return nil
	}
	return cmd
}
