package run

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// A Program is a command that works from any folder.
type Program struct {
	workshop *Workshop
	path     string
	args     []string
	env      []string
	// memory is the most that it may take, in bytes, or 0.
	memory uint64

	// Source is the file that it was built from, or "".
	Source string
	// Text is the source, or else the start of the files that the command names.
	Text []byte
	// checked returns the build that watches itself. It is nil if there can be none.
	checked func() *Program
}

// IsSource reports whether a path names a source file, by its extension.
func IsSource(path string) bool { return languageOf(path) != "" }

// Prepare builds a source file, or finds a program. What follows either in
// command is its arguments. stem names the contest's files. A source that does
// not compile gives a [*CompileError].
func (w *Workshop) Prepare(ctx context.Context, command []string, stem string) (*Program, error) {
	var args []string
	for _, arg := range command[1:] {
		args = append(args, anchor(arg, stem))
	}
	if IsSource(command[0]) {
		return w.build(ctx, command[0], args)
	}
	path, err := findProgram(command[0])
	if err != nil {
		return nil, cannotRun(command[0], err)
	}
	p := &Program{workshop: w, path: path, args: args}
	// A script or a jar says more about file names than its interpreter does.
	files := slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return !filepath.IsAbs(arg) })
	for _, file := range append(files, path)[:max(1, len(files))] {
		p.Text = append(p.Text, readStart(file, 8<<20)...)
	}
	return p, nil
}

// Checked returns a build at -O0 that watches itself as far as the compiler
// allows, or nil. It is built at the first call.
func (p *Program) Checked() *Program {
	if p.checked == nil {
		return nil
	}
	return p.checked()
}

// findProgram takes a bare name from the current folder first, as Windows does.
func findProgram(name string) (string, error) {
	path, err := exec.LookPath("." + string(filepath.Separator) + name)
	if err != nil {
		path, err = exec.LookPath(name)
	}
	if err != nil {
		return "", err
	}
	return filepath.Abs(path)
}

// anchor makes an argument absolute if it, or what follows its "=", is the
// relative path of something that exists. The contest's own files stay
// relative, as they are in the scratch folder.
func anchor(arg, stem string) string {
	prefix, path := "", arg
	if flag, value, ok := strings.Cut(arg, "="); ok && strings.HasPrefix(flag, "-") {
		prefix, path = flag+"=", value
	}
	if _, err := os.Stat(path); err != nil || path == stem+".in" || path == stem+".out" {
		return arg
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return arg
	}
	return prefix + absolute
}

// readStart returns nothing for what is no regular file, which might block.
func readStart(path string, length int64) []byte { return readPart(path, 0, length) }

func readPart(path string, offset, length int64) []byte {
	size := fileSize(path)
	if size <= offset {
		return nil
	}
	f, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer f.Close()
	part := make([]byte, min(length, size-offset))
	n, _ := io.ReadFull(io.NewSectionReader(f, offset, length), part) // what could be read is all there is
	return part[:n]
}

func fileSize(path string) int64 {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return 0
	}
	return info.Size()
}
