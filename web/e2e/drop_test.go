package e2e

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// countingWhere returns a poker program that counts the cards for which a condition holds.
func countingWhere(condition string) string {
	return fmt.Sprintf(`#include <stdio.h>
int seen[128][128];
int main(void) {
    int n, missing = 52;
    char suit, rank;
    scanf("%%d", &n);
    while (n-- && scanf(" %%c%%c", &suit, &rank) == 2) {
        if (%s) missing--;
    }
    printf("%%d\n", missing);
    return 0;
}
`, condition)
}

var (
	countsEveryCard = countingWhere("1")
	countsRightly   = countingWhere("!seen[suit][rank]++")
)

// startWatching starts a command, and returns the address of its report, and its keyboard.
func startWatching(t *testing.T, cmd *exec.Cmd) (reportURL string, keyboard io.Writer) {
	if runtime.GOOS == "windows" {
		t.Skip("would open the user's own browser")
	}
	cmd.Env = append(cmd.Environ(), "BROWSER=true")
	keyboard, err := cmd.StdinPipe()
	must(t, err)
	window, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Signal(os.Interrupt) // the test may have ended it
		_ = cmd.Wait()
	})
	line, err := bufio.NewReader(window).ReadString('\n')
	must(t, err)
	return regexp.MustCompile(`http://\S+`).FindString(line), keyboard
}

func save(t *testing.T, path, content string) {
	must(t, os.WriteFile(path+".new", []byte(content), 0o600))
	must(t, os.Rename(path+".new", path))
}

// awaitRenewal does what makes the tab load a page anew, and waits for that page.
func (p *tab) awaitRenewal(cause func()) {
	p.Helper()
	loaded := make(chan struct{}, 1)
	must(p, chromedp.Listen(p.ctx, func(event any) {
		if _, ok := event.(*page.EventLoadEventFired); ok && len(loaded) == 0 {
			loaded <- struct{}{}
		}
	}))
	cause()
	select {
	case <-loaded:
	case <-time.After(patience):
		p.Fatal("the page was not renewed")
	}
}

func TestADroppedSourceIsTestedAtEachSave(t *testing.T) {
	source := writeTemp(t, "poker.c", countsEveryCard)
	cmd := command(source)
	reportURL, keyboard := startWatching(t, cmd)
	p := newTab(t)
	p.do(chromedp.Navigate(reportURL))
	p.waitFor("#verdict[data-verdict=wrong]")
	p.waitFor(".cause [data-code=duplicates-counted]")

	p.awaitRenewal(func() { p.eval("setTimeout(() => location.reload())") })
	p.waitFor(`html[data-revision="1"][data-state=watching]`) // asking for the report tests nothing

	table := p.sibling().open(p.eval(`$("a.to-table").href`))
	table.expectValue("#input", "2\nDQ\nDQ\n")
	table.expectValue("#mine", "50\n")
	table.waitFor("#verdict[data-verdict=wrong]")
	table.expect("false", `/someone else|Possible cause|Cause/.test(document.body.innerText)`)

	p.awaitRenewal(func() { save(t, source, strings.Replace(countsEveryCard, "missing--;", "missing--", 1)) })
	p.waitFor("#verdict[data-verdict=compile-error]")
	p.waitFor(`.source [data-line="8"].marked`)

	p.awaitRenewal(func() { save(t, source, countingWhere("!seen[suit][rank]++ && rank != 'T'")) })
	p.waitFor(".cause [data-code=card-ignored]")
	cause := p.eval(`$(".cause [data-code=card-ignored] .what").textContent`)
	p.expect("3", `$$("#mended li").length`) // it compiles, the first cause is gone, and its input passes
	p.expectWords("#left", cause)

	p.awaitRenewal(func() { save(t, source, countsRightly) })
	p.waitFor("#verdict[data-verdict=accepted]")
	p.expectWords("#mended", cause)
	p.waitFor(`html[data-revision="4"]`)
	left, err := filepath.Glob(filepath.Join(filepath.Dir(source), "*"))
	must(t, err)
	same(t, "the folder", strings.Join(left, " "), source)

	fmt.Fprintln(keyboard)
	must(t, cmd.Wait())
	p.waitFor("html[data-state=closed]")
}
