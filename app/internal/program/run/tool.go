package run

import (
	"context"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"time"
)

// toolLimits are reached only by a compiler that has run away. Tests shorten them.
var toolLimits = limits{cpu: 30 * time.Second, allocation: 2 << 30}

// A toolResult is how a compiler or another tool ended, and what it printed.
type toolResult struct {
	ending Ending
	log    string
	// err is set if the fault is the machine's, and not that of what the tool was given.
	err error
}

var noSpace = regexp.MustCompile(`(?m)^\S.*(?:No space left on device|Disk quota exceeded)`)

func (r toolResult) ok() bool { return r.ending == Finished }

func failedToStart(err error) toolResult { return toolResult{Crashed, "error: " + err.Error(), err} }

func (w *Workspace) runTool(ctx context.Context, dir string, env, command []string) toolResult {
	return w.runLimited(ctx, dir, env, command, toolLimits)
}

func (w *Workspace) runLimited(ctx context.Context, dir string, env, command []string, l limits) toolResult {
	defer w.reserveDisk()()
	log, err := newCapture(keepStart)
	if err != nil {
		return failedToStart(err)
	}
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, log.writer, log.writer
	// Its temporary files go with the folder, also if it is killed.
	cmd.Env = slices.Concat(os.Environ(), env, []string{"TMPDIR=" + dir, "TMP=" + dir, "TEMP=" + dir})
	outcome, err := supervise(ctx, cmd, l, func() bool { return false })
	result := toolResult{ending: outcome.Ending, log: string(log.finish())}
	if err != nil {
		return failedToStart(err)
	}
	if !result.ok() && (noSpace.MatchString(result.log) || w.isFull()) {
		result.err = ErrDiskFull
	}
	return result
}
