package main

import (
	"cmp"
	"path/filepath"

	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/watch"
)

// The endings of a saved failure's files.
const inputEnding, expectedEnding, actualEnding = ".in", ".expected.out", ".actual.out"

// failureName returns the path of a failure's files, less their endings. The three stay together,
// as they belong to one input, and are never the contest's own files, which may be the user's.
func failureName(dir string, p *puzzle.Puzzle) string {
	return firstUnedited(filepath.Join(dir, "stress-"+p.ID), inputEnding, expectedEnding, actualEnding)
}

// saveFailure returns the [failureName] of the files that it has written, or "".
func saveFailure(o *watch.Outcome, dir string) (string, error) {
	f := o.Result.Failure
	if f == nil {
		return "", nil
	}
	if err := makeFolder(dir); err != nil {
		return "", err
	}
	name := failureName(dir, o.Puzzle)
	err := cmp.Or(writeOwnBytes(name+inputEnding, f.Input), writeOwn(name+expectedEnding, f.Solution.WriteOutput), writeOwnBytes(name+actualEnding, f.Output))
	if err != nil {
		return "", err
	}
	return name, nil
}

// removeFailures removes what this run or an earlier one has saved for a program that now
// passes. That may have been taken for another puzzle of the family.
func removeFailures(dir string, family *puzzle.Family) {
	for _, p := range family.Puzzles {
		name := failureName(dir, p)
		removeOwn(name + actualEnding)
		removeOwn(name + expectedEnding)
		removeOwn(name + inputEnding)
	}
}
