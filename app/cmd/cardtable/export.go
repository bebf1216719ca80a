package main

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/run"
)

var (
	exported = i18n.Text{
		EN: "Wrote the page to {0}; put that folder on any static host.",
		ZH: "网页已写入 {0}，把这个文件夹放到任意静态网站上即可。",
	}
	foreignSite = i18n.Text{
		EN: "{0} is another site's page, and would be overwritten; choose an empty folder",
		ZH: "{0} 是其他网站的页面，导出会覆盖它；请换一个空文件夹",
	}
)

func (c *console) exportCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "export DIR",
		Short: i18n.Text{EN: "Write the page's files for a static host", ZH: "导出网页文件，用于静态网站"}.In(c.lang),
		Args:  argumentCount(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			if c.bundle == nil {
				return notBuilt.With()
			}
			if err := export(c.bundle, args[0]); err != nil {
				return err
			}
			c.say(c.stdout, exported.With(args[0]))
			return nil
		},
	}
}

func export(bundle fs.FS, dir string) error {
	index := filepath.Join(dir, "index.html")
	if page, err := os.ReadFile(index); err == nil && !bytes.Contains(page, []byte(`<meta name="application-name" content="Cardtable">`)) {
		return foreignSite.With(index)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return cannotWrite.With(dir, run.Reason(err))
	}
	names, err := fs.Glob(bundle, "*")
	if err != nil {
		return err
	}
	// The folder may be live, so the files that refer to the others are written last.
	last := []string{"index.html", "sw.js"}
	rank := func(name string) int {
		return slices.IndexFunc(last, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
	}
	slices.SortStableFunc(names, func(a, b string) int { return rank(a) - rank(b) })
	for _, name := range names {
		content, err := fs.ReadFile(bundle, name)
		if err != nil {
			return err
		}
		if err := writeBytes(filepath.Join(dir, name), content); err != nil {
			return err
		}
	}
	return nil
}
