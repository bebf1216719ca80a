package main

import (
	"cmp"
	"fmt"
	"path/filepath"

	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/watch"
)

// caseFiles are the paths of a saved failure. They are never those of the
// contest's own files, which may be the user's.
type caseFiles struct{ input, expected, actual string }

// caseFilesIn returns the first of stress-ID, stress-ID-2 and so on in which the
// user has edited no file. The three stay together, as they belong to one input.
func caseFilesIn(dir string, p *puzzle.Puzzle) caseFiles {
	first := filepath.Join(dir, "stress-"+p.ID)
	for base, next := first, 2; ; base, next = fmt.Sprintf("%s-%d", first, next), next+1 {
		f := caseFiles{base + ".in", base + ".expected.out", base + ".actual.out"}
		if !isUsers(f.input) && !isUsers(f.expected) && !isUsers(f.actual) {
			return f
		}
	}
}

// saveFailure returns the files that it has written, or nil.
func saveFailure(o *watch.Outcome, dir string) (*caseFiles, error) {
	f := o.Result.Failure
	if f == nil {
		return nil, nil
	}
	if err := makeFolder(dir); err != nil {
		return nil, err
	}
	files := caseFilesIn(dir, o.Puzzle)
	err := cmp.Or(writeOwnBytes(files.input, f.Input), writeOwn(files.expected, f.Solution.WriteOutput), writeOwnBytes(files.actual, f.Output))
	if err != nil {
		return nil, err
	}
	return &files, nil
}

// removeFailures removes what this run or an earlier one has saved for a program that now
// passes. That may have been taken for another puzzle of the family.
func removeFailures(dir string, family *puzzle.Family) {
	for _, p := range family.Puzzles {
		files := caseFilesIn(dir, p)
		removeOwn(files.actual)
		removeOwn(files.expected)
		removeOwn(files.input)
	}
}
