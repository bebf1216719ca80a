package main

import (
	"bytes"
	"os"
	"path/filepath"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/run"
	"cardtable/app/internal/program/watch"
)

// caseFiles are the paths of a saved failure. They are never those of the
// contest's own files, which may be the user's.
type caseFiles struct{ input, expected, actual string }

func caseFilesIn(dir string, p *puzzle.Puzzle) caseFiles {
	base := filepath.Join(dir, "stress-"+p.ID)
	return caseFiles{base + ".in", base + ".expected.out", base + ".actual.out"}
}

// saveFailure returns the files that it has written, or nil.
func saveFailure(o *watch.Outcome, dir string) (*caseFiles, error) {
	f := o.Result.Failure
	if f == nil {
		return nil, nil
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, cannotWrite.With(dir, run.Reason(err))
	}
	files := caseFilesIn(dir, o.Puzzle)
	if err := writeBytes(files.input, f.Input); err != nil {
		return nil, err
	}
	if err := writeFile(files.expected, f.Solution.WriteOutput); err != nil {
		return nil, err
	}
	if err := writeBytes(files.actual, f.Output); err != nil {
		return nil, err
	}
	return &files, nil
}

// removeFailures removes what this run or an earlier one has saved for a program that now
// passes. That may have been taken for another puzzle of the family.
func removeFailures(dir string, family *puzzle.Family) {
	for _, p := range family.Puzzles {
		files := caseFilesIn(dir, p)
		if !files.areOurs(p) {
			continue
		}
		for _, path := range []string{files.actual, files.expected, files.input} {
			_ = os.Remove(path) // an editor may have it locked, and it does no harm
		}
	}
}

// areOurs reports whether the files are as saveFailure writes them: an input in the
// judge's exact format, its exact answer, and another output.
func (f caseFiles) areOurs(p *puzzle.Puzzle) bool {
	input, expected := readPlainFile(f.input), readPlainFile(f.expected)
	solution := catalog.All.Read(input, catalog.Options{Puzzle: p}).Solution
	if solution == nil || !isPlainFile(f.actual) {
		return false
	}
	return string(input) == puzzle.InputText(solution.Input) && bytes.Equal(expected, solution.Output())
}

// isPlainFile is false for a link, a folder or a pipe.
func isPlainFile(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode().IsRegular()
}

// readPlainFile returns nil for what is no plain file, or cannot be read.
func readPlainFile(path string) []byte {
	if !isPlainFile(path) {
		return nil
	}
	content, _ := os.ReadFile(path)
	return content
}
