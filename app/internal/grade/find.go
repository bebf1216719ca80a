package grade

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"cardtable/app/internal/puzzle"
	"cardtable/app/internal/run"
	"cardtable/app/internal/stress"
	"cardtable/app/internal/text"
)

// The files that a grading writes. A folder that holds them is no student's.
const (
	ReportFile = "report.html"
	ScoresFile = "scores.csv"
)

// A Student is a folder or a source file in the class's folder.
type Student struct {
	Name string
	// Files holds what the student handed in, relative to the class's folder.
	Files []string
	// Loose is set for a source file that lies in the class's folder itself.
	Loose bool
}

// Students lists a class in the order of its names.
func Students(folder string) ([]Student, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	var students []Student
	for _, entry := range entries {
		name := entry.Name()
		info, err := os.Stat(filepath.Join(folder, name))
		switch {
		case isHidden(name):
		case err == nil && info.IsDir():
			if files := listFiles(folder, name); !slices.Contains(files, filepath.Join(name, ScoresFile)) {
				students = append(students, Student{Name: readable(name), Files: files})
			}
		case run.IsSource(name):
			students = append(students, Student{Name: readable(strings.TrimSuffix(name, filepath.Ext(name))), Files: []string{name}, Loose: true})
		}
	}
	// Ann.cpp and Ann.py must not look like one student.
	taken := map[string]int{}
	for _, s := range students {
		taken[s.Name]++
	}
	for i, s := range students {
		if s.Loose && taken[s.Name] > 1 {
			students[i].Name = readable(s.Files[0])
		}
	}
	return students, nil
}

func isHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

// readable mends a name that a zip from Windows left in GBK.
func readable(name string) string {
	decoded, _ := text.Decode([]byte(name))
	return strings.ToValidUTF8(string(decoded), "\uFFFD")
}

func listFiles(folder, student string) (files []string) {
	const deepest = 4
	// What cannot be read is not handed in. The final separator follows a link.
	_ = filepath.WalkDir(filepath.Join(folder, student)+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		relative, _ := filepath.Rel(folder, path)
		switch {
		case err != nil:
		case entry.IsDir() && (isHidden(entry.Name()) || strings.Count(relative, string(filepath.Separator)) >= deepest):
			return fs.SkipDir
		case !entry.IsDir() && !isHidden(entry.Name()):
			files = append(files, relative)
		}
		return nil
	})
	return files
}

// Source returns the student's source for a puzzle, or "". all is needed to pass
// over what is for another puzzle. inPlace says whether a contest would find it.
func (s Student) Source(p *puzzle.Puzzle, all []*puzzle.Puzzle) (path string, inPlace bool) {
	const (
		unnamed = iota + 1
		named
		rightName
		rightPlace
	)
	best := 0
	for _, file := range s.filesFor(p, all) {
		rank, own := unnamed, s.ownPart(file)
		switch bare := filepath.ToSlash(strings.TrimSuffix(own, filepath.Ext(own))); {
		case !run.IsSource(file):
			continue
		case bare == p.Stem+"/"+p.Stem || s.Loose:
			rank = rightPlace
		case bare == p.Stem:
			rank = rightName
		case stress.Named(all, own) != nil:
			rank = named
		}
		if rank > best || rank == best && filepath.Ext(file) == ".cpp" && filepath.Ext(path) != ".cpp" {
			path, best = file, rank
		}
	}
	return path, best >= rightName
}

// filesFor returns the files whose names do not say that they are for another puzzle.
func (s Student) filesFor(p *puzzle.Puzzle, all []*puzzle.Puzzle) []string {
	return slices.DeleteFunc(slices.Clone(s.Files), func(file string) bool {
		named := stress.Named(all, s.ownPart(file))
		return named != nil && !slices.ContainsFunc(named, func(other *puzzle.Puzzle) bool { return other.Family == p.Family })
	})
}

// ownPart cuts the student's folder off a path.
func (s Student) ownPart(file string) string {
	if _, own, ok := strings.Cut(file, string(filepath.Separator)); ok {
		return own
	}
	return file
}

// UsesFiles reports whether most of a class's sources name the contest's input file.
func UsesFiles(folder string, students []Student, p *puzzle.Puzzle, all []*puzzle.Puzzle) bool {
	opens, balance := regexp.MustCompile(`(?m)^[^/#\n]*["']`+regexp.QuoteMeta(p.Stem)+`\.in["']`), 0
	for _, s := range students {
		if source, _ := s.Source(p, all); source == "" {
			continue
		} else if opens.Match(run.ReadSource(filepath.Join(folder, source))) {
			balance++
		} else {
			balance--
		}
	}
	return balance > 0
}
