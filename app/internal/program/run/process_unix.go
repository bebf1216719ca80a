//go:build unix

package run

import (
	"bytes"
	"errors"
	"fmt"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// launcherName is what the shell that starts a program calls itself in its errors.
const launcherName = "cardtable-launcher"

// A process is a running command, in a process group of its own.
type process struct{ cmd *exec.Cmd }

// startProcess starts cmd with its limits in force. Go cannot set them between
// fork and exec, so a shell does, and then replaces itself with the command.
func startProcess(cmd *exec.Cmd, l limits) (*process, error) {
	cmd.Args = append([]string{"sh", "-c", launchScript(l), launcherName, cmd.Path}, cmd.Args[1:]...)
	cmd.Path = "/bin/sh"
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return &process{cmd}, cmd.Start()
}

// launchScript sets each limit as far as the system allows it.
func launchScript(l limits) string {
	const kibibyte = 1 << 10
	// supervise ends a program sooner. This ends its children, and it too if we are killed.
	seconds := int64(l.cpu/time.Second) + 2
	settings := fmt.Sprintf(`ulimit -c 0; ulimit -t %d; ulimit -s %d || ulimit -s "$(ulimit -H -s)";`, seconds, stackSize/kibibyte)
	if l.allocation > 0 {
		settings += fmt.Sprintf(" ulimit -d %d;", l.allocation/kibibyte)
	}
	return `{ ` + settings + ` } 2>/dev/null; exec "$@"`
}

// launchError returns the shell's error if it could not start the command, or else nil.
func launchError(stderr []byte) error {
	if !bytes.HasPrefix(stderr, []byte(launcherName+": ")) {
		return nil
	}
	reason := stderr[bytes.LastIndex(stderr, []byte(": "))+len(": "):]
	return errors.New(strings.TrimSpace(string(reason)))
}

// finalUsage returns what a process that has ended used, with the children that it waited for.
func (p *process) finalUsage() usage {
	state := p.cmd.ProcessState
	used := usage{cpu: state.UserTime() + state.SystemTime()}
	// A child inherits its parent's peak, so only a higher one is the child's own.
	var ours syscall.Rusage
	if peak := state.SysUsage().(*syscall.Rusage).Maxrss; syscall.Getrusage(syscall.RUSAGE_SELF, &ours) == nil && peak > ours.Maxrss {
		used.memory = int64(peak) * maxRSSUnit()
	}
	return used
}

func (p *process) killAll() {
	// Either may be gone already, and the program may have left its group.
	_ = syscall.Kill(-p.cmd.Process.Pid, syscall.SIGKILL)
	_ = p.cmd.Process.Kill()
}

// maxRSSUnit returns the number of bytes that Rusage.Maxrss counts as one.
func maxRSSUnit() int64 {
	if runtime.GOOS == "darwin" {
		return 1
	}
	return 1 << 10
}
