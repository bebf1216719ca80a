//go:build unix

package main

import (
	"cmp"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"time"
)

const errAddressInUse = syscall.EADDRINUSE

// systemLanguages has nothing to add, as the locale is in the environment.
func systemLanguages() []string { return nil }

// openInBrowser may fail in silence: the address is on the screen.
func openInBrowser(target string) {
	opener := "xdg-open"
	if runtime.GOOS == "darwin" {
		opener = "open"
	}
	cmd := exec.Command(cmp.Or(os.Getenv("BROWSER"), opener), target)
	ended := make(chan error, 1)
	go func() { ended <- cmd.Run() }()
	// An opener ends at once, and a browser only when it is closed.
	const patience = 2 * time.Second
	select {
	case <-ended:
	case <-time.After(patience):
	}
}
