package run

import (
	"context"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"time"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/text"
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

var diskFull = regexp.MustCompile(`(?m)^\S.*No space left on device`)

var noRoom = i18n.Text{EN: "the disk with the temporary folder is full", ZH: "临时文件夹所在的磁盘已满"}

func (r toolResult) ok() bool { return r.ending == Finished }

func failedToStart(err error) toolResult { return toolResult{Crashed, "error: " + err.Error(), err} }

func runTool(ctx context.Context, dir string, env, command []string) toolResult {
	return runLimited(ctx, dir, env, command, toolLimits)
}

func runLimited(ctx context.Context, dir string, env, command []string, l limits) toolResult {
	const maxLogWritten, maxLogRead = 64 << 20, 1 << 20
	log, err := os.CreateTemp(dir, "log-")
	if err != nil {
		return failedToStart(err)
	}
	defer log.Close()
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = dir, log, log
	// Its temporary files go with the folder, also if it is killed.
	cmd.Env = slices.Concat(os.Environ(), env, temporaryEnv(dir))
	outcome, err := supervise(ctx, cmd, l, func() bool { return fileSize(log.Name()) > maxLogWritten })
	if err != nil {
		return failedToStart(err)
	}
	decoded, _ := text.Decode(readStart(log.Name(), maxLogRead))
	result := toolResult{ending: outcome.Ending, log: string(decoded)}
	if diskFull.Match(decoded) {
		result.err = noRoom.With()
	}
	return result
}
