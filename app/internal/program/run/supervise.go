package run

import (
	"context"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// An Ending says how a run of a program ended.
type Ending uint8

// The endings.
const (
	Finished    Ending = iota
	Crashed            // by a signal, or with a status other than 0
	TimedOut           // it used too much CPU time, or waited too long
	Flooded            // its output had no end
	OutOfMemory        // it passed the memory limit
)

// An Outcome is how a process ended.
type Outcome struct {
	Ending Ending
	// Exit is a crash's status, or the name of its signal.
	Exit string
}

// supervise starts a command, waits for it to end or ends it, and then ends its children.
func supervise(ctx context.Context, cmd *exec.Cmd, l limits, flooded func() bool) (Outcome, error) {
	if ctx.Err() != nil {
		return Outcome{}, ctx.Err()
	}
	path := cmd.Path
	p, err := startProcess(cmd, l)
	if err != nil {
		return Outcome{}, cannotRun(path, err)
	}
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // cmd.ProcessState says how it ended
		close(exited)
	}()
	defer func() {
		p.killAll()
		<-exited
	}()

	started, poll := time.Now(), time.Tick(pollInterval)
	for {
		select {
		case <-ctx.Done():
			return Outcome{}, ctx.Err()
		case <-exited:
			return outcomeOf(cmd.ProcessState, l.exceededBy(p.finalUsage())), ctx.Err()
		case <-poll:
		}
		used := p.usage()
		switch ending := l.exceededBy(used); {
		case flooded():
			return Outcome{Ending: Flooded}, nil
		case ending != Finished:
			return Outcome{Ending: ending}, nil
		case time.Since(started) > l.wallClock(used):
			return Outcome{Ending: TimedOut}, nil
		}
	}
}

// outcomeOf describes a process that ended by itself. A limit that it passed comes before a crash.
func outcomeOf(state *os.ProcessState, exceeded Ending) Outcome {
	if exceeded != Finished || state.Success() {
		return Outcome{Ending: exceeded}
	}
	if signal, ok := strings.CutPrefix(state.String(), "signal: "); ok {
		return Outcome{Ending: Crashed, Exit: strings.TrimSuffix(signal, " (core dumped)")}
	}
	// Windows' statuses are known by their unsigned values.
	return Outcome{Ending: Crashed, Exit: strconv.FormatUint(uint64(uint32(state.ExitCode())), 10)}
}
