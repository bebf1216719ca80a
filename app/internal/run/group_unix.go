//go:build unix

package run

import (
	"os/exec"
	"syscall"
)

// startGroup starts cmd in a process group of its own, and returns a function
// that ends the group. memory limits each process, in bytes, unless it is 0.
func startGroup(cmd *exec.Cmd, memory uint64) (killAll func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	if memory > 0 {
		limitMemory(cmd.Process.Pid, memory)
	}
	return func() {
		// Either may be gone already, and the program may have left its group.
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Process.Kill()
	}, nil
}
