package stress

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"cardtable/app/internal/i18n"
)

var cannotRun = i18n.Text{EN: "cannot run {0}: {1}", ZH: "无法运行 {0}：{1}"}

// An Ending says how a run of the program ended.
type Ending uint8

// The endings.
const (
	Finished Ending = iota
	Crashed         // by a signal, or with a status other than 0
	TimedOut
	Flooded // its output had no end
)

// A Run is what the program did with one input.
type Run struct {
	Ending Ending
	// Exit is the system's word for a crash, such as "signal: segmentation fault".
	Exit   string
	Output []byte
	// UsedFiles is set if the output came from the contest's .out file.
	UsedFiles bool
	// Stderr is the end of what it wrote to standard error.
	Stderr []byte
}

// A program is the user's command line, made to work from any folder.
type program struct {
	path    string
	args    []string
	stem    string
	timeout time.Duration
}

func newProgram(command []string, stem string, timeout time.Duration) (*program, error) {
	path, err := exec.LookPath(command[0])
	if errors.Is(err, exec.ErrDot) {
		// On Windows a.exe means .\a.exe, and the user named it.
		err = nil
	}
	if err == nil {
		path, err = filepath.Abs(path)
	}
	if err != nil {
		return nil, cannotRun.With(command[0], rootCause(err))
	}
	p := &program{path: path, stem: stem, timeout: timeout}
	for _, arg := range command[1:] {
		p.args = append(p.args, p.anchor(arg))
	}
	return p, nil
}

func rootCause(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

// anchor makes an argument absolute if it, or what follows its "=", is the
// relative path of something that exists. The contest's own files stay
// relative, as they are in the scratch folder.
func (p *program) anchor(arg string) string {
	prefix, path := "", arg
	if flag, value, ok := strings.Cut(arg, "="); ok && strings.HasPrefix(flag, "-") {
		prefix, path = flag+"=", value
	}
	if _, err := os.Stat(path); err != nil || slices.Contains([]string{p.stem + ".in", p.stem + ".out"}, path) {
		return arg
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return arg
	}
	return prefix + absolute
}

// run runs the program on input in a new scratch folder, and leaves neither
// processes nor files behind.
func (p *program) run(ctx context.Context, input []byte, outputLimit int64) (_ Run, err error) {
	s, err := newScratch(p.stem, input)
	if err != nil {
		return Run{}, err
	}
	defer func() { err = errors.Join(err, s.remove()) }()

	cmd := exec.Command(p.path, p.args...)
	// Files, unlike pipes, cannot be held open against us by a child.
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = s.workDir, s.stdin, s.stdout, s.stderr
	killAll, err := startGroup(cmd)
	if err != nil {
		return Run{}, cannotRun.With(p.path, rootCause(err))
	}
	exited := make(chan error, 1)
	go func() { exited <- cmd.Wait() }()
	run := p.supervise(ctx, exited, killAll, func() bool { return s.flooded(outputLimit) })
	if ctx.Err() != nil {
		return Run{}, ctx.Err()
	}
	if s.flooded(outputLimit) {
		run.Ending = Flooded
	}
	if err := s.collect(&run); err != nil {
		return Run{}, err
	}
	return run, nil
}

// supervise waits for the program to end or ends it, and then ends its children.
func (p *program) supervise(ctx context.Context, exited <-chan error, killAll func(), flooded func() bool) Run {
	deadline := time.After(p.timeout)
	poll := time.Tick(10 * time.Millisecond)
	stop := func(ending Ending) Run {
		killAll()
		<-exited
		return Run{Ending: ending}
	}
	for {
		select {
		case err := <-exited:
			killAll()
			if err != nil {
				return Run{Ending: Crashed, Exit: err.Error()}
			}
			return Run{}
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
