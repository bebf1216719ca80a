package run

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
)

// A scratch is the folder of one run. The program works in a folder inside it
// that holds only the input file.
type scratch struct {
	Setup
	root, workDir string
	stdin, stdout *os.File
}

func (w *Workspace) newScratch(input []byte, setup Setup) (*scratch, error) {
	root, err := w.newFolder("run")
	if err != nil {
		return nil, err
	}
	s := &scratch{Setup: setup, root: root, workDir: filepath.Join(root, "work")}
	if err := s.prepare(input); err != nil {
		s.remove()
		return nil, err
	}
	return s, nil
}

func (s *scratch) prepare(input []byte) error {
	if err := os.Mkdir(s.workDir, 0o700); err != nil {
		return err
	}
	if s.InputFile != "" {
		if err := os.WriteFile(filepath.Join(s.workDir, s.InputFile), input, 0o600); err != nil {
			return err
		}
	}
	if s.FilesOnly {
		input = nil
	}
	stdinPath := filepath.Join(s.root, "stdin")
	if err := os.WriteFile(stdinPath, input, 0o600); err != nil {
		return err
	}
	var stdinErr, stdoutErr error
	s.stdin, stdinErr = os.Open(stdinPath)
	s.stdout, stdoutErr = os.Create(filepath.Join(s.root, "stdout"))
	return errors.Join(stdinErr, stdoutErr)
}

// remove leaves what it cannot delete to [Workspace.Close], which reports it.
func (s *scratch) remove() {
	// We wrote nothing to these, and closing nil does no harm.
	s.stdin.Close()
	s.stdout.Close()
	_ = removeAll(s.root)
}

// written returns the names of the files that the program has put something in.
func (s *scratch) written() (names []string) {
	entries, _ := os.ReadDir(s.workDir) // the program may have removed it
	for _, entry := range entries {
		name := entry.Name()
		if name != s.InputFile && fileSize(filepath.Join(s.workDir, name)) > 0 {
			names = append(names, name)
		}
	}
	return names
}

// maxDebugOutput is the room for what a program writes besides its output, which judges ignore.
const maxDebugOutput = 64 << 20

// flooded reports whether the program has written too much.
func (s *scratch) flooded() bool {
	output, stdout := fileSize(filepath.Join(s.workDir, s.OutputFile)), fileSize(s.stdout.Name())
	if output == 0 && !s.FilesOnly {
		output = stdout
	}
	other := stdout
	for _, name := range s.written() {
		other += fileSize(filepath.Join(s.workDir, name))
	}
	return output > s.OutputLimit || other > maxDebugOutput+s.OutputLimit
}

// collect reads what the program wrote. Of an endless output it keeps the start.
func (s *scratch) collect(outcome Outcome) Result {
	const maxFloodKept = 1 << 20
	result := Result{Outcome: outcome, OtherFiles: s.written()}
	// The output file is looked for in the listing, so that letter case counts on Windows too.
	if i := slices.Index(result.OtherFiles, s.OutputFile); i >= 0 {
		result.UsedFiles = true
		result.OtherFiles = slices.Delete(result.OtherFiles, i, i+1)
	}
	length := s.OutputLimit
	if outcome.Ending == Flooded {
		length = maxFloodKept
	}
	if result.UsedFiles {
		result.Output = ReadStart(filepath.Join(s.workDir, s.OutputFile), length)
	} else if !s.FilesOnly {
		result.Output = ReadStart(s.stdout.Name(), length)
	}
	// The program's standard input shares its position with ours.
	position, _ := s.stdin.Seek(0, io.SeekCurrent)
	result.ReadStdin = position > 0
	result.WroteStdout = fileSize(s.stdout.Name()) > 0
	return result
}

// ReadStart returns the first bytes of a file, as far as they can be read.
func ReadStart(path string, length int64) []byte {
	length = min(length, fileSize(path))
	if length == 0 {
		return nil
	}
	f, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer f.Close()
	start := make([]byte, length)
	n, _ := io.ReadFull(f, start) // n says how far it got
	return start[:n]
}

// fileSize is 0 for what is no regular file, as reading that might block.
func fileSize(path string) int64 {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return 0
	}
	return info.Size()
}
