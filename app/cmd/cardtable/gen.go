package main

import (
	"archive/zip"
	"io"
	"math"
	"os"

	"github.com/spf13/cobra"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/pack"
	"cardtable/app/internal/core/puzzle"
)

var (
	seedUsed    = i18n.Text{EN: "seed {0}", ZH: "种子 {0}"}
	packWritten = i18n.Text{EN: "wrote {0} tests to {1}, seed {2}", ZH: "已将 {0} 个测试点写入 {1}，种子 {2}"}
	notAPack    = i18n.Text{
		EN: "{0} exists and is no test pack, so it was not replaced; choose another name, such as tests.zip",
		ZH: "{0} 已存在，而且不是数据包，所以没有覆盖；请换一个文件名，如 tests.zip",
	}
	sizeIgnored = i18n.Text{EN: "note: a pack has fixed sizes, so --size is not used", ZH: "note: 数据包里每个测试点的大小是固定的，--size 不起作用"}
)

func (c *console) genCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "gen --puzzle ID [--seed N] [--size N] [--pack FILE.zip]",
		Short:   i18n.Text{EN: "Make a random input, or a pack of ten tests", ZH: "生成随机输入，或含 10 个测试点的数据包"}.In(c.lang),
		Example: "cardtable gen --puzzle poker --seed 7 --pack poker.zip",
		Args:    argumentCount(0, 0),
	}
	chosen, seed := c.addRequiredPuzzle(cmd), c.addSeed(cmd)
	size := addNumber(cmd, "size", 0, math.MaxInt32, i18n.Text{
		EN: "make `N` deals or cards (default: 4 deals, 52 cards)",
		ZH: "生成 `N` 组或 N 张牌（默认 4 组、52 张）",
	}.In(c.lang))
	packPath := cmd.Flags().String("pack", "", i18n.Text{
		EN: "write ten tests to `FILE.zip`, ready to upload",
		ZH: "把 10 个测试点写入 `FILE.zip`，可直接上传",
	}.In(c.lang))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		p, seed, sized := chosen.puzzle, *seed, cmd.Flags().Changed("size")
		if cmd.Flags().Changed("pack") {
			if sized {
				c.say(c.stderr, sizeIgnored)
			}
			return c.writePack(*packPath, p, seed)
		}
		if !sized {
			*size = uint64(p.DefaultSize)
		}
		if err := p.CheckSize(int(*size)); err != nil {
			return usageError(cmd, badValue.With("size", *size, err))
		}
		c.say(c.stderr, seedUsed.With(seed))
		return p.Generate(seed, int(*size)).WriteInput(c.stdout)
	}
	return cmd
}

func (c *console) writePack(path string, p *puzzle.Puzzle, seed uint64) error {
	if holdsSomethingElse(path) {
		return notAPack.With(path)
	}
	if err := writeFile(path, func(w io.Writer) error { return pack.Write(w, p, seed) }); err != nil {
		return err
	}
	c.say(c.stderr, packWritten.With(puzzle.PackSize, path, seed))
	return nil
}

// holdsSomethingElse reports whether path is a file with content that is no test pack.
func holdsSomethingElse(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return false
	}
	archive, err := zip.OpenReader(path)
	if err != nil {
		return true
	}
	defer archive.Close()
	return !pack.IsPack(&archive.Reader)
}
