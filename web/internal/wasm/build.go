// Package wasm builds a Go program into as small a download as it can. The
// bundler and the benchmark's empty page share it, so that they are built alike.
package wasm

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// Build compiles the main package in dir. linkerFlags may be empty.
func Build(dir, linkerFlags string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "cardtable-wasm-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	path := filepath.Join(scratch, "app.wasm")
	cmd := exec.Command("go", "build", "-o", path, "-trimpath",
		// Without the commit's stamp, a change elsewhere leaves the wasm as it is.
		"-buildvcs=false",
		"-ldflags=-s -w "+linkerFlags,
		// Inlined code compresses badly. Only the packages that see every byte of input keep it.
		"-gcflags=all=-l",
		"-gcflags=cardtable/app/internal/cards=",
		"-gcflags=cardtable/app/internal/paste=",
		"-gcflags=cardtable/app/internal/text=",
		"-gcflags=cardtable/app/internal/puzzle/deal=",
		"-gcflags=cardtable/app/internal/puzzle/deal/format=",
	)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := cmd.Run(); err != nil {
		return nil, fmt.Errorf("building the wasm: %w", err)
	}
	module, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return joinData(module)
}
