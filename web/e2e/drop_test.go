package e2e

import (
	"bufio"
	"runtime"
	"strings"
	"testing"
)

func TestADroppedSourceOpensItsFailingCase(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("would open the user's own browser")
	}
	source := writeTemp(t, "poker.c", "#include <stdio.h>\nint main(void) { int n; scanf(\"%d\", &n); printf(\"%d\\n\", 52 - n); }\n")
	cmd := command(source)
	cmd.Env = append(cmd.Environ(), "BROWSER=true")
	keyboard, err := cmd.StdinPipe()
	must(t, err)
	window, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	t.Cleanup(func() {
		must(t, keyboard.Close())
		if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != 1 {
			t.Errorf("it ended with %v", cmd.ProcessState)
		}
	})
	for lines := bufio.NewScanner(window); lines.Scan(); {
		if _, link, ok := strings.Cut(lines.Text(), "on the page: "); ok {
			p := newTab(t).open(link)
			p.expectValue("#input", "2\nDQ\nDQ\n")
			p.expectValue("#mine", "50\n")
			p.waitFor("#verdict[data-verdict=wrong]")
			return
		}
	}
	t.Error("no link was printed")
}
