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
	"cardtable/web"
)

var (
	exported = i18n.Text{
		EN: "Wrote the page to {0}; put that folder on any static host.",
		ZH: "网页已写入 {0}，把这个文件夹放到任意静态网站上即可。",
	}
	foreignSite = i18n.Text{
		EN: "{0} is another site's, or has been edited, and would be overwritten; move it away, or choose an empty folder",
		ZH: "{0} 是其他网站的文件，或者被改动过，导出会覆盖它；请先把它移走，或换一个空文件夹",
	}
)

func (c *console) exportCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "export DIR",
		Short: i18n.Text{EN: "Write the page's files for a static host", ZH: "导出网页文件，用于静态网站"}.In(c.lang),
		Args:  argumentCount(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			if web.Bundle() == nil {
				return notBuilt.With()
			}
			if err := export(web.Bundle(), args[0]); err != nil {
				return err
			}
			c.say(c.stdout, exported.With(args[0]))
			return nil
		},
	}
}

func export(bundle fs.FS, dir string) error {
	names, err := fs.Glob(bundle, "*")
	if err != nil {
		return err
	}
	// Nothing is written unless all can be.
	contents := map[string][]byte{}
	for _, name := range names {
		contents[name], err = fs.ReadFile(bundle, name)
		if err != nil {
			return err
		}
		path := filepath.Join(dir, name)
		old, _ := os.ReadFile(path) // a new folder has none
		if !bytes.Equal(old, contents[name]) && isUsers(path) {
			return foreignSite.With(path)
		}
	}
	if err := makeFolder(dir); err != nil {
		return err
	}
	// The folder may be live, so the files that refer to the others are written last.
	last := []string{"index.html", "sw.js"}
	rank := func(name string) int {
		return slices.IndexFunc(last, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
	}
	slices.SortStableFunc(names, func(a, b string) int { return rank(a) - rank(b) })
	for _, name := range names {
		if err := writeOwnBytes(filepath.Join(dir, name), contents[name]); err != nil {
			return err
		}
	}
	return nil
}
