//go:build unix

package stress

import (
	"os/exec"
	"syscall"
)

// startGroup starts cmd in a process group of its own, and returns a function
// that ends the group.
func startGroup(cmd *exec.Cmd) (killAll func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return func() {
		// Either may be gone already, and the program may have left its group.
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Process.Kill()
	}, nil
}
