//go:build unix

package main

import "syscall"

const errAddressInUse = syscall.EADDRINUSE

// The locale is in the environment, and nobody starts us by a double-click.

func systemLanguages() []string  { return nil }
func openIfDoubleClicked(string) {}
func (*console) keepWindowOpen() {}
