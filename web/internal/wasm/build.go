// Package wasm builds a Go program into as small a download as it can. The
// bundler and the benchmark's empty pages share it, so that they are built alike.
package wasm

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// Options adjust a build.
type Options struct {
	LinkerFlags string
	// KeepServer links go-app as it is shipped, with its HTTP handler.
	KeepServer bool
}

// Build compiles the main package in dir.
func Build(dir string, options Options) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "cardtable-wasm-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	path := filepath.Join(scratch, "app.wasm")
	args := []string{"build", "-o", path, "-trimpath",
		// Without the commit's stamp, a change elsewhere leaves the wasm as it is.
		"-buildvcs=false",
		"-ldflags=-s -w " + options.LinkerFlags,
		// Inlined code compresses badly. Only the packages that see every byte of input keep it.
		"-gcflags=all=-l",
		"-gcflags=cardtable/app/internal/cards=",
		"-gcflags=cardtable/app/internal/paste=",
		"-gcflags=cardtable/app/internal/text=",
		"-gcflags=cardtable/app/internal/puzzle/deal=",
		"-gcflags=cardtable/app/internal/puzzle/deal/format=",
	}
	if !options.KeepServer {
		overlay, err := overlayWithoutServer(dir, scratch)
		if err != nil {
			return nil, err
		}
		args = append(args, "-overlay", overlay)
	}
	if _, err := Go(dir, args...); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return joinData(module)
}

// Go runs the go command for js/wasm in dir, and returns what it prints.
func Go(dir string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = dir, os.Stderr
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm")
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}
