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
	Finished Ending = iota
	Crashed         // by a signal, or with a status other than 0
	TimedOut
	Flooded // its output had no end
)

// A Setup says how a program gets its input, and where its output is looked for.
type Setup struct {
	// InputFiles all hold the input. OutputFile counts if the program writes to it.
	InputFiles []string
	OutputFile string
	// FilesOnly leaves standard input empty, and ignores standard output.
	FilesOnly   bool
	Timeout     time.Duration
	OutputLimit int64
}

// A Result is what a program did with one input.
type Result struct {
	Ending Ending
	// Exit is a crash's status, or the name of its signal.
	Exit   string
	Output []byte
	// UsedFiles is set if the output came from the output file.
	UsedFiles bool
	// ReadStdin and WroteStdout say whether it touched those at all.
	ReadStdin, WroteStdout bool
	// OtherFiles names the further files that it wrote.
	OtherFiles []string
	// Stderr is the end of what it wrote to standard error.
	Stderr []byte
	// Fault is what a checked build or an interpreter reported, if anything.
	Fault *Fault
}

// Run runs the program on an input in a new folder, and leaves no process behind.
func (p *Program) Run(ctx context.Context, input []byte, setup Setup) (Result, error) {
	s, err := p.workshop.newScratch(input, setup)
	if err != nil {
		return Result{}, err
	}
	defer s.remove()

	cmd := exec.Command(p.path, p.args...)
	// Files, unlike pipes, cannot be held open against us by a child.
	cmd.Dir, cmd.Env, cmd.Stdin, cmd.Stdout, cmd.Stderr = s.workDir, append(os.Environ(), p.env...), s.stdin, s.stdout, s.stderr
	result, err := supervise(ctx, cmd, p.memory, setup.Timeout, s.flooded)
	if err != nil {
		return Result{}, err
	}
	if s.flooded() {
		result.Ending = Flooded
	}
	s.collect(&result)
	if result.Ending == Crashed && p.Source != "" {
		result.Fault = findFault(string(s.stderrEnd(64 << 10)))
	}
	return result, nil
}

// supervise starts a command, waits for it to end or ends it, and then ends its children.
func supervise(ctx context.Context, cmd *exec.Cmd, memory uint64, timeout time.Duration, flooded func() bool) (Result, error) {
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	killAll, err := startGroup(cmd, memory)
	if err != nil {
		return Result{}, cannotRun(cmd.Path, err)
	}
	exited := make(chan error, 1)
	go func() { exited <- cmd.Wait() }()
	stop := func(ending Ending) (Result, error) {
		killAll()
		<-exited
		return Result{Ending: ending}, ctx.Err()
	}
	for deadline, poll := time.After(timeout), time.Tick(10*time.Millisecond); ; {
		select {
		case err := <-exited:
			if killAll(); err != nil {
				return Result{Ending: Crashed, Exit: exitOf(cmd.ProcessState)}, ctx.Err()
			}
			return Result{}, ctx.Err()
		case <-ctx.Done():
			return stop(Finished)
		case <-deadline:
			return stop(TimedOut)
		case <-poll:
			if flooded() {
				return stop(Flooded)
			}
		}
	}
}

func exitOf(state *os.ProcessState) string {
	if signal, ok := strings.CutPrefix(state.String(), "signal: "); ok {
		return strings.TrimSuffix(signal, " (core dumped)")
	}
	return strconv.FormatUint(uint64(uint32(state.ExitCode())), 10)
}
