package main

import (
	"os"
	"path/filepath"

	"cardtable/web/internal/gocmd"
)

const wasmName = "app.wasm"

// A program is the page's Go code, compiled for the browser.
type program struct {
	wasm []byte
	// support is wasm_exec.js, which must come from the toolchain that built the wasm.
	support []byte
}

// buildProgram compiles the package wasm of the module in the folder root.
func buildProgram(root, version string) (program, error) {
	dir, err := os.MkdirTemp("", "cardtable-wasm-")
	if err != nil {
		return program{}, err
	}
	defer os.RemoveAll(dir)

	path := filepath.Join(dir, wasmName)
	_, err = gocmd.Run([]string{"GOOS=js", "GOARCH=wasm"},
		"build", "-C", root, "-o", path, "-trimpath",
		"-buildvcs=false", // or every commit would change the wasm, and visitors would download it again
		"-ldflags=-s -w -X cardtable/app.version="+version,
		"./wasm")
	if err != nil {
		return program{}, err
	}
	wasm, err := os.ReadFile(path)
	if err != nil {
		return program{}, err
	}

	goRoot, err := gocmd.Run(nil, "env", "GOROOT")
	if err != nil {
		return program{}, err
	}
	support, err := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return program{}, err
	}
	return program{wasm: wasm, support: support}, nil
}
