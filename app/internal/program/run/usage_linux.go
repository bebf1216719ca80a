package run

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

const pollInterval = 10 * time.Millisecond

// usage returns what the process has used so far, or nothing once it has ended.
func (p *process) usage() usage {
	// The fields of /proc/PID/stat, numbered as in proc(5).
	const (
		firstAfterName                               = 3
		userTime, systemTime, childUser, childSystem = 14, 15, 16, 17
		residentPages                                = 24
	)
	const clockTick = 10 * time.Millisecond

	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.cmd.Process.Pid)) // empty if it has ended
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	if len(fields) <= residentPages-firstAfterName {
		return usage{}
	}
	field := func(number int) int64 {
		value, _ := strconv.ParseInt(fields[number-firstAfterName], 10, 64)
		return value
	}
	ticks := field(userTime) + field(systemTime) + field(childUser) + field(childSystem)
	return usage{cpu: time.Duration(ticks) * clockTick, memory: field(residentPages) * int64(os.Getpagesize())}
}
