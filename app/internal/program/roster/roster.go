// Package roster reads a class's folder or zip as it arrives, and says whose
// each file is. It goes by names alone, and runs nothing.
//
// Every source ends up with one student, or among the skipped files.
package roster

import (
	"path"
	"strings"
	"unicode"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

// A Roster is a class, in the order of its paths.
type Roster struct {
	Students []Student
	Skipped  []Skipped
	// Data is the folder of test data that LemonLime keeps beside the students, or nil.
	Data *Entry
	// Personal is set if the folder is no class, but one student's own.
	Personal bool
}

// A Student is a source file, or a folder, that one person handed in.
type Student struct {
	// Name starts with the student's group if there are several, as in 一班/甲.
	Name    string
	Sources []Source
	// OtherFiles has the paths, within the student's folder, of what is no source.
	OtherFiles []string
	// Loose is set for a source that is not in a folder of the student's own.
	Loose bool
}

// A Source is a student's source file.
type Source struct {
	*Entry
	// OwnPath leads to it from the student's folder.
	OwnPath string
	// NamedFor has the puzzles that OwnPath names, or else the student's group.
	NamedFor []*puzzle.Puzzle
	// OtherProblem is set if it is in the folder of a problem that is no puzzle of ours.
	OtherProblem bool
}

// Skipped is something that may be a student's work, and is not graded.
type Skipped struct {
	Path   string
	Reason i18n.Phrase
}

// Read finds the students in a class's tree, which it changes. puzzles are all that
// a file may be named for. dataDir, unless it is "", holds test data and no student.
func Read(top *Entry, puzzles []*puzzle.Puzzle, dataDir string) *Roster {
	r := newReader(top, puzzles, dataDir)
	r.addClass(top)
	return &r.Roster
}

// ReadClassOrStudent is [Read] for a tree that may also be one student's own folder.
func ReadClassOrStudent(top *Entry, puzzles []*puzzle.Puzzle) *Roster {
	r := newReader(top, puzzles, "")
	r.findProblems(top)
	r.Personal = r.isMostlyWork(top)
	if r.Personal {
		r.addStudent(top.BareName(), top)
	} else {
		r.addClass(top)
	}
	return &r.Roster
}

type reader struct {
	Roster
	layout
	puzzles []*puzzle.Puzzle
	dataDir string
}

// newReader returns a reader that has skipped all that is no student's source.
func newReader(top *Entry, puzzles []*puzzle.Puzzle, dataDir string) *reader {
	r := &reader{puzzles: puzzles, dataDir: dataDir, layout: layout{workName: workNamePattern(puzzles)}}
	r.setAside(top, true)
	r.skipOtherFiles(top)
	return r
}

func (r *reader) addClass(top *Entry) {
	r.findProblems(top.children...)
	places := r.students(top, nil)
	shared := sharedStart(places)
	places = withoutSharedEnd(places, len(shared))
	uses := map[string]int{}
	for _, p := range places {
		uses[p.name(shared)]++
	}
	for _, p := range places {
		name := p.name(shared)
		if uses[name] > 1 {
			name = p.entry().Path // Ann.cpp and Ann.py must not look like one student
		}
		r.addStudent(name, p.entry())
	}
}

func (r *reader) addStudent(name string, e *Entry) {
	student := Student{Name: name, Loose: !e.isFolder}
	for _, file := range e.Files() {
		own := ownPath(e, file)
		if !file.isSource() {
			student.OtherFiles = append(student.OtherFiles, own)
			continue
		}
		named := path.Dir(name) + "/" + own
		if student.Loose && !strings.ContainsFunc(file.BareName(), unicode.IsLetter) {
			named = path.Dir(name) // 1786.cpp is the work of student 1786
		}
		source := Source{Entry: file, OwnPath: own, NamedFor: NamedFor(r.puzzles, named)}
		source.OtherProblem = source.NamedFor == nil && r.inProblemFolder(source, e)
		student.Sources = append(student.Sources, source)
	}
	r.Students = append(r.Students, student)
}

// inProblemFolder reports whether a student's source lies as chain/chain.cpp does.
func (r *reader) inProblemFolder(source Source, student *Entry) bool {
	folder := path.Base(path.Dir(source.OwnPath))
	if strings.EqualFold(folder, student.BareName()) || r.workName.MatchString(folder) {
		return false
	}
	return strings.EqualFold(folder, source.BareName()) || r.problems[strings.ToLower(folder)]
}

// ownPath returns the path to a file from a student's entry. Zipping a folder
// puts the folder itself in the zip, and that one does not count.
func ownPath(student, file *Entry) string {
	if student == file {
		return file.Name
	}
	own := strings.TrimPrefix(file.Path, student.Path+"/")
	if student.isZip {
		own = strings.TrimPrefix(own, student.BareName()+"/")
	}
	return own
}

// Sources returns those of all students.
func (r *Roster) Sources() (sources []Source) {
	for _, student := range r.Students {
		sources = append(sources, student.Sources...)
	}
	return sources
}
