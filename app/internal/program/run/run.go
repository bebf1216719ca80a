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
	// InputFiles all hold the input. OutputFile counts if the program writes to it.
	InputFiles []string
	OutputFile string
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
	// Stderr is the end of what it wrote to standard error.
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
	s, err := p.workspace.newScratch(input, setup)
	if err != nil {
		return Result{}, err
	}
	defer s.remove()

	cmd := exec.Command(p.path, slices.Concat(p.interpreterArgs, p.userArgs)...)
	cmd.Dir, cmd.Env = s.workDir, append(os.Environ(), p.env...)
	// These are files, as a child that outlives the program could hold a pipe open.
	cmd.Stdin, cmd.Stdout, cmd.Stderr = s.stdin, s.stdout, s.stderr
	l := limits{cpu: setup.TimeLimit, memory: setup.MemoryLimit, allocation: p.maxAllocation}
	outcome, err := supervise(ctx, cmd, l, s.flooded)
	if err != nil {
		return Result{}, err
	}
	if s.flooded() {
		outcome = Outcome{Ending: Flooded}
	}
	result := s.collect(outcome)
	if result.Ending != Crashed {
		return result, nil
	}

	if err := launchError(result.Stderr); err != nil {
		return Result{}, cannotRun(p.path, err)
	}
	const maxFaultReport = 64 << 10
	if memoryRefused.Match(result.Stderr) {
		result.Outcome = Outcome{Ending: OutOfMemory}
	} else if p.Source != nil {
		result.Fault = findFault(string(readEnd(s.stderr.Name(), maxFaultReport)))
	}
	return result, nil
}
