//go:build compat

package compat

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A desktop is a screen of its own, with a real mouse, keyboard and clipboard.
// So a browser treats the test as it treats a user, and needs no driver.
type desktop struct {
	*testing.T
	env []string
}

func newDesktop(t *testing.T) desktop {
	number := start(t, command(nil, "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1366x860x24"))
	if !number.Scan() {
		t.Fatal("Xvfb did not start")
	}
	d := desktop{t, []string{"DISPLAY=:" + number.Text(), "WAYLAND_DISPLAY="}}
	start(t, command(d.env, "matchbox-window-manager", "-use_titlebar", "no"))
	return d
}

func (d desktop) xdotool(args ...any) {
	d.Helper()
	output(d.T, command(d.env, "xdotool", strings.Fields(fmt.Sprintln(args...))...))
}

func (d desktop) setClipboard(text string) {
	d.Helper()
	cmd := command(d.env, "xclip", "-selection", "clipboard")
	cmd.Stdin = strings.NewReader(text)
	must(d.T, cmd.Run()) // its child holds the text until the screen closes
}

func (d desktop) expectClipboard(want string) {
	d.Helper()
	eventually(d.T, "the clipboard", want, d.clipboard)
}

func (d desktop) clipboard() string {
	text, _ := command(d.env, "timeout", "20", "xclip", "-selection", "clipboard", "-out").Output() // it fails while that is empty
	return string(text)
}

func (d desktop) screenshot(name string) {
	if *screenshots != "" {
		must(d.T, os.MkdirAll(*screenshots, 0o777))
		name = strings.ReplaceAll(d.Name(), "/", "-") + "-" + name + ".png"
		output(d.T, command(d.env, "scrot", "--overwrite", filepath.Join(*screenshots, name)))
	}
}
