package run

import (
	"io"
	"os"
	"path/filepath"
	"slices"
)

// A scratch is the folder of one run. The program works in a folder inside it
// that holds only the input files.
type scratch struct {
	Setup
	root, workDir         string
	stdin, stdout, stderr *os.File
}

func (w *Workshop) newScratch(input []byte, setup Setup) (*scratch, error) {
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

func (s *scratch) prepare(input []byte) (err error) {
	if err = os.Mkdir(s.workDir, 0o700); err != nil {
		return err
	}
	for _, name := range s.InputFiles {
		if err = os.WriteFile(filepath.Join(s.workDir, name), input, 0o600); err != nil {
			return err
		}
	}
	if s.FilesOnly {
		input = nil
	}
	stdin := filepath.Join(s.root, "stdin")
	if err = os.WriteFile(stdin, input, 0o600); err != nil {
		return err
	}
	if s.stdin, err = os.Open(stdin); err != nil {
		return err
	}
	if s.stdout, err = os.Create(filepath.Join(s.root, "stdout")); err != nil {
		return err
	}
	s.stderr, err = os.Create(filepath.Join(s.root, "stderr"))
	return err
}

// remove leaves what it cannot delete to [Workshop.Close], which reports it.
func (s *scratch) remove() {
	for _, f := range []*os.File{s.stdin, s.stdout, s.stderr} {
		f.Close() // only read by us, and nil if prepare failed
	}
	_ = removeAll(s.root)
}

// written returns the names of the files that the program has put something in.
func (s *scratch) written() (names []string) {
	entries, _ := os.ReadDir(s.workDir) // the program may have removed it
	for _, entry := range entries {
		if name := entry.Name(); !slices.Contains(s.InputFiles, name) && fileSize(filepath.Join(s.workDir, name)) > 0 {
			names = append(names, name)
		}
	}
	return names
}

// flooded reports whether the program has written too much. Judges ignore
// standard error and other files, so debug lines there get far more room.
func (s *scratch) flooded() bool {
	const otherLimit = 256 << 20
	other := fileSize(s.stderr.Name())
	for _, name := range s.written() {
		other += fileSize(filepath.Join(s.workDir, name))
	}
	return max(fileSize(s.stdout.Name()), fileSize(filepath.Join(s.workDir, s.OutputFile))) > s.OutputLimit || other > otherLimit+s.OutputLimit
}

// collect reads what the program wrote. Of an endless output it keeps the start.
func (s *scratch) collect(result *Result) {
	// By the listing, so that letter case counts on Windows too.
	result.OtherFiles = s.written()
	if i := slices.Index(result.OtherFiles, s.OutputFile); i >= 0 {
		result.UsedFiles, result.OtherFiles = true, slices.Delete(result.OtherFiles, i, i+1)
	}
	length := s.OutputLimit
	if result.Ending == Flooded {
		length = 1 << 20
	}
	if result.UsedFiles {
		result.Output = readStart(filepath.Join(s.workDir, s.OutputFile), length)
	} else if !s.FilesOnly {
		result.Output = readStart(s.stdout.Name(), length)
	}
	// The program's standard input shares its position with ours.
	position, _ := s.stdin.Seek(0, io.SeekCurrent)
	result.ReadStdin, result.WroteStdout, result.Stderr = position > 0, fileSize(s.stdout.Name()) > 0, s.stderrEnd(1<<10)
}

func (s *scratch) stderrEnd(length int64) []byte {
	return readPart(s.stderr.Name(), max(0, fileSize(s.stderr.Name())-length), length)
}
