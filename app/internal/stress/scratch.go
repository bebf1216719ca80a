package stress

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"time"
)

// A scratch is the temporary folder of one run. The program works in a folder
// inside it that holds only the contest's input file.
type scratch struct {
	root, workDir         string
	contestOutput         string
	stdin, stdout, stderr *os.File
}

func newScratch(stem string, input []byte) (*scratch, error) {
	root, err := os.MkdirTemp("", "cardtable-")
	if err != nil {
		return nil, err
	}
	s := &scratch{root: root, workDir: filepath.Join(root, "work")}
	s.contestOutput = filepath.Join(s.workDir, stem+".out")
	if err := s.prepare(filepath.Join(s.workDir, stem+".in"), input); err != nil {
		return nil, errors.Join(err, s.remove())
	}
	return s, nil
}

func (s *scratch) prepare(contestInput string, input []byte) (err error) {
	if err = os.Mkdir(s.workDir, 0o700); err != nil {
		return err
	}
	if err = os.WriteFile(contestInput, input, 0o600); err != nil {
		return err
	}
	if s.stdin, err = os.Open(contestInput); err != nil {
		return err
	}
	if s.stdout, err = os.Create(filepath.Join(s.root, "stdout")); err != nil {
		return err
	}
	s.stderr, err = os.Create(filepath.Join(s.root, "stderr"))
	return err
}

func (s *scratch) remove() error {
	for _, f := range []*os.File{s.stdin, s.stdout, s.stderr} {
		f.Close() // only read by us, and nil if prepare failed
	}
	// Windows keeps a killed process's files locked for a moment.
	err := os.RemoveAll(s.root)
	for tries := 0; err != nil && tries < 20; tries++ {
		time.Sleep(50 * time.Millisecond)
		err = os.RemoveAll(s.root)
	}
	return err
}

func fileSize(path string) int64 {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return 0
	}
	return info.Size()
}

// flooded reports whether the program has written too much. Judges ignore
// standard error, so debug lines there get far more room.
func (s *scratch) flooded(outputLimit int64) bool {
	const stderrLimit = 256 << 20
	return max(fileSize(s.stdout.Name()), fileSize(s.contestOutput)) > outputLimit || fileSize(s.stderr.Name()) > stderrLimit
}

// collect reads what the program wrote. Of an endless output it keeps the start.
func (s *scratch) collect(run *Run) (err error) {
	const keptOfFlood, keptOfStderr = 1 << 20, 1 << 10
	path := s.stdout.Name()
	if run.UsedFiles = fileSize(s.contestOutput) > 0; run.UsedFiles {
		path = s.contestOutput
	}
	size := fileSize(path)
	if run.Ending == Flooded {
		size = min(size, keptOfFlood)
	}
	if run.Output, err = readPart(path, 0, size); err != nil {
		return err
	}
	run.Stderr, err = readPart(s.stderr.Name(), max(0, fileSize(s.stderr.Name())-keptOfStderr), keptOfStderr)
	return err
}

func readPart(path string, offset, length int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.NewSectionReader(f, offset, length))
}
