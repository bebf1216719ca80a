package run

import (
	"context"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"time"
)

// A Setup says how a program gets its input, where its output is looked for, and what it may use.
type Setup struct {
	// InputFile holds the input, unless it is "". OutputFile counts if the program writes to it.
	InputFile, OutputFile string
	// FilesOnly leaves standard input empty, and ignores standard output.
	FilesOnly bool
	// TimeLimit is CPU time. The other limits are in bytes.
	TimeLimit                time.Duration
	MemoryLimit, OutputLimit int64
}

// A Result is what a program did with one input.
type Result struct {
	Outcome
	// StaticSize is set if the program was not started, as its global variables
	// alone pass the memory limit. It is their size in bytes.
	StaticSize int64
	Output     []byte
	// UsedFiles is set if the output came from the output file.
	UsedFiles bool
	// ReadStdin and WroteStdout say whether it touched those at all.
	ReadStdin, WroteStdout bool
	// OtherFiles names the further files that it wrote.
	OtherFiles []string
	// Stderr is the end of what it wrote to standard error, as UTF-8.
	Stderr []byte
	// Fault is what a checked build or an interpreter reported, if anything.
	Fault *Fault
}

// memoryRefused matches the last words of a C++ or Python program that asked for more memory than there is.
var memoryRefused = regexp.MustCompile(`(?m)std::bad_alloc|^MemoryError`)

// Run runs the program on an input in a new folder, and leaves no process behind.
func (p *Program) Run(ctx context.Context, input []byte, setup Setup) (Result, error) {
	if p.staticSize > setup.MemoryLimit {
		return Result{Outcome: Outcome{Ending: OutOfMemory}, StaticSize: p.staticSize}, ctx.Err()
	}
	defer p.workspace.reserveDisk()()
	s, err := p.workspace.newScratch(input, setup)
	if err != nil {
		return Result{}, err
	}
	defer s.remove()
	outcome, stderr, err := p.runIn(ctx, s)
	if err != nil {
		return Result{}, err
	}
	if s.flooded() {
		outcome = Outcome{Ending: Flooded}
	}
	// A full disk may cut an output short, but it makes no program pass a limit.
	endedByItself := outcome.Ending == Finished || outcome.Ending == Crashed
	if endedByItself && p.workspace.isFull() {
		return Result{}, ErrDiskFull
	}
	const maxStderrKept = 1 << 10
	result := s.collect(outcome)
	result.Stderr = slices.Clone(lastLines(stderr, maxStderrKept))
	if result.Ending != Crashed {
		return result, nil
	}

	if err := launchError(stderr); err != nil {
		return Result{}, cannotRun(p.path, err)
	}
	if memoryRefused.Match(result.Stderr) {
		result.Outcome = Outcome{Ending: OutOfMemory}
	} else if p.Source != nil {
		result.Fault = findFault(string(stderr))
	}
	return result, nil
}

func (p *Program) runIn(ctx context.Context, s *scratch) (_ Outcome, stderr []byte, _ error) {
	messages, err := newCapture(keepEnd)
	if err != nil {
		return Outcome{}, nil, err
	}
	cmd := exec.Command(p.path, slices.Concat(p.interpreterArgs, p.userArgs)...)
	cmd.Dir, cmd.Env = s.workDir, append(os.Environ(), p.env...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = s.stdin, s.stdout, messages.writer
	l := limits{cpu: s.TimeLimit, memory: s.MemoryLimit, allocation: p.maxAllocation}
	outcome, err := supervise(ctx, cmd, l, s.flooded)
	return outcome, messages.finish(), err
}
