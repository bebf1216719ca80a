// Package gocmd runs the go command for the programs that build the page and a release.
package gocmd

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
)

// Run runs go with env added to the environment, and returns its standard
// output without the final newline. Its error messages go to standard error.
func Run(env []string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", strings.Join(args, " "), err)
	}
	return strings.TrimSuffix(string(output), "\n"), nil
}
