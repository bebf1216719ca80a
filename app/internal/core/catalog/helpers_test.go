package catalog

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/text"
)

const (
	line1 = "CTCAH8CJD4C6D9SQC7S5HAD2HJH9CKD3H6D6D7H3HQH4C5DKHKS9"
	line2 = "SJDTS3S7S4C4CQHTSAH2D8DJSTSKS2H5D5DQDAH7C9S8C8S6C2C3"
	deck  = line1 + "\n" + line2 + "\n"

	blogFooter = "————————————————\n版权声明：本文为博主原创文章，遵循 CC 4.0 BY-SA 版权协议，转载请附上链接。\n" +
		"原文链接：https://blog.example.com/h3/article/details/1024\n"
)

var bridge, counting = All.ByID("bridge"), All.ByID("poker")

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func glob(t testing.TB, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(pattern)
	if err != nil || len(paths) == 0 {
		t.Fatalf("no files match %s: %v", pattern, err)
	}
	return paths
}

func outputOf(s *puzzle.Solution) string { return string(s.Output()) }

func inputOf(s *puzzle.Solution) string {
	if s == nil {
		return "(no solution)"
	}
	return puzzle.InputText(s.Input)
}

func listed(diagnostics []text.Diagnostic, lang i18n.Lang) string {
	var b strings.Builder
	for _, d := range diagnostics {
		fmt.Fprintf(&b, "%s: %s: %s\n", d.From.String(), d.Severity, d.Message.In(lang))
	}
	return b.String()
}

// drawInput draws a valid input without the product's own generator.
func drawInput(t *rapid.T, p *puzzle.Puzzle) string {
	var all []string
	for _, suit := range "CDHS" {
		for _, rank := range "23456789TJQKA" {
			all = append(all, string(suit)+string(rank))
		}
	}
	if p == counting {
		held := rapid.SliceOfN(rapid.SampledFrom(all), 1, 52).Draw(t, "cards")
		return fmt.Sprintf("%d\n%s\n", len(held), strings.Join(held, "\n"))
	}
	var b strings.Builder
	for range rapid.IntRange(1, 4).Draw(t, "deals") {
		dealer := rapid.SampledFrom([]string{"N", "E", "S", "W"}).Draw(t, "dealer")
		order := rapid.Permutation(all).Draw(t, "deck")
		fmt.Fprintf(&b, "%s\n%s\n%s\n", dealer, strings.Join(order[:26], ""), strings.Join(order[26:], ""))
	}
	return b.String() + "#\n"
}
