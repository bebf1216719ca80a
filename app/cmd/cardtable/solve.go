package main

import (
	"io"
	"os"

	"github.com/spf13/cobra"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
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
		return writeOutput(c.stdout, solution)
	}
	return cmd
}

// writeOutput is the tuned form of [puzzle.Solution.WriteOutput]: one goroutine
// formats the next chunks while this one writes. With smaller chunks, passing
// them between the two would cost more than it gains.
func writeOutput(w io.Writer, answer puzzle.Answer) error {
	const (
		chunks    = 3
		chunkSize = 960 << 10
		capacity  = 1 << 20 // leaves room for the case that fills a chunk
	)
	empty, full := make(chan []byte, chunks), make(chan []byte, chunks)
	defer close(empty)
	for range chunks {
		empty <- make([]byte, 0, capacity)
	}
	go func() {
		defer close(full)
		index, cases := 0, answer.Cases()
		for chunk := range empty {
			for ; index < cases && len(chunk) < chunkSize; index++ {
				chunk = answer.AppendOutput(chunk, index)
			}
			if len(chunk) == 0 {
				return
			}
			full <- chunk
		}
	}()
	for chunk := range full {
		if _, err := w.Write(chunk); err != nil {
			return err
		}
		empty <- chunk[:0]
	}
	return nil
}
