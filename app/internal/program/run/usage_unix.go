//go:build unix && !linux

package run

import (
	"fmt"
	"os/exec"
	"strconv"
	"time"
)

// Each poll starts ps, which most runs end too soon to need.
const pollInterval = 100 * time.Millisecond

// usage returns what the process has used so far, or nothing once it has ended.
// macOS tells that only to C libraries and to ps.
func (p *process) usage() usage {
	line, _ := exec.Command("/bin/ps", "-o", "rss=", "-o", "time=", "-p", strconv.Itoa(p.cmd.Process.Pid)).Output()
	var (
		kibibytes, minutes int64
		seconds            float64
	)
	if _, err := fmt.Sscanf(string(line), "%d %d:%f", &kibibytes, &minutes, &seconds); err != nil {
		return usage{}
	}
	cpu := time.Duration(minutes)*time.Minute + time.Duration(seconds*float64(time.Second))
	return usage{cpu: cpu, memory: kibibytes << 10}
}
