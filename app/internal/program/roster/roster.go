// Package roster reads a class's folder or zip as it arrives, and says whose
// each file is. It goes by names alone, and runs nothing.
//
// Whose a source is follows from its own path, and from the list of names if there
// is one. Other files only decide how much of a name needs to be shown.
package roster

import (
	"path"
	"slices"
	"strings"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/run"
)

// A Roster is a class, in the order of its list or else of its paths.
type Roster struct {
	// Name is that of the folder or the zip.
	Name    string
	HasList bool
	// Students are followed by an entry for each source that is shown apart.
	Students []*Student
	Skipped  []Skipped
	// Data is a folder of test data as LemonLime keeps it, or nil.
	Data *Entry
}

// A Student is what one person handed in.
type Student struct {
	// Name starts with the student's group if there are several, as in 一班/甲.
	Name    string
	Sources []Source
	// OtherFiles are meant as the student's work, and are no source that can be read.
	OtherFiles []*Entry
	// Apart is set for a source that is nobody's, and says why. Name is then its path.
	Apart i18n.Phrase
}

// A Source is a student's source file.
type Source struct {
	*Entry
	// OwnPath leads to it from the student's folder. It is "" if no folder is surely the student's.
	OwnPath string
	// Loose is set if only the file's own name can be the student's.
	Loose bool
	// NamedFor has the puzzles that its path names.
	NamedFor []*puzzle.Puzzle
	// OtherProblem is set if it is named for a problem that is no puzzle of ours.
	OtherProblem bool
}

// Read returns the source's text. A header or module beside it may be a classmate's,
// unless the folder is its author's. That is open for Ann/any.cpp.
func (s Source) Read() (*run.Source, error) {
	source, err := run.ReadSource(s.Disk, s.Path)
	switch {
	case err != nil, s.OwnPath != "":
	case s.Loose, source.IsPython():
		source.Isolate()
	default:
		source.SearchFolderLast()
	}
	return source, err
}

// An owner is what a rule makes of one path.
type owner struct {
	// name is "" if the path does not tell, and doubt then says why.
	name  string
	doubt i18n.Phrase
	// part is the index of the part of the path that names the student.
	part int
	// belowPerson is set if a folder further up might be the student instead.
	belowPerson bool
}

type reader struct {
	Roster
	// rule says whose a file or a folder is, by the parts of its path.
	rule    func(parts []string, isFile bool) owner
	puzzles []*puzzle.Puzzle
	lists   []*Entry
	// byName has each student under the whole name, and under that of a folder that is theirs alone.
	byName map[string]*Student
	// shared is the groups that all students are in, with a final slash, or "".
	shared string
}

// Read finds the students in a class's tree, which it changes. puzzles are all that
// a file may be named for. names is the list of names, or nil.
func Read(top *Entry, puzzles []*puzzle.Puzzle, names []string) *Roster {
	paths := newPathRule(puzzles)
	r := &reader{Roster: Roster{Name: top.BareName(), HasList: names != nil}, rule: paths.ownerOf, puzzles: puzzles, byName: map[string]*Student{}}
	if r.HasList {
		r.rule = newListRule(paths, names).ownerOf
	}
	for _, name := range names {
		r.student(name)
	}
	r.lists = Lists(top)
	r.setAside(top)
	apart := r.addSources(top)
	if !r.HasList {
		r.shortenNames()
	}
	r.addOtherFiles(top)
	r.Students = append(r.Students, apart...)
	return &r.Roster
}

// ownerOf gives no model solution to a student, for whom it would count as the best version.
func (r *reader) ownerOf(parts []string, isFile bool) owner {
	if slices.ContainsFunc(parts, coachsName.MatchString) {
		return owner{doubt: looksCoachs}
	}
	return r.rule(parts, isFile)
}

// student returns the one of that name, who may be new.
func (r *reader) student(name string) *Student {
	if r.byName[name] == nil {
		r.byName[name] = &Student{Name: name}
		r.Students = append(r.Students, r.byName[name])
	}
	return r.byName[name]
}

func (r *reader) addSources(top *Entry) (apart []*Student) {
	for _, file := range top.Files() {
		if !file.isSource() {
			continue
		}
		parts := partsOf(file)
		o, source := r.ownerOf(parts, true), Source{Entry: file}
		source.NamedFor, source.OtherProblem = problemOf(r.puzzles, parts)
		if o.name == "" {
			apart = append(apart, &Student{Name: file.Path, Sources: []Source{source}, Apart: o.doubt})
			continue
		}
		source.OwnPath = pathBelow(file, o.part)
		isInWrapper := len(parts) == 2 && parts[0] == r.Name // as when 7A.zip holds the folder 7A
		source.Loose = source.OwnPath == "" && (!o.belowPerson || isInWrapper)
		student := r.student(o.name)
		student.Sources = append(student.Sources, source)
	}
	return apart
}

// pathBelow returns what follows one part of a file's path. Zipping a folder puts
// the folder itself in the zip, and that one does not count.
func pathBelow(file *Entry, part int) string {
	names := strings.Split(file.Path, "/")
	below := names[part+1:]
	if IsZip(names[part]) && len(below) > 1 && strings.HasPrefix(names[part], below[0]) {
		below = below[1:]
	}
	return path.Join(below...)
}

// shortenNames shows Ann/any.cpp as Ann if it is alone in its folder, and drops the
// groups that everyone is in. No two students get the same name by it.
func (r *reader) shortenNames() {
	within := map[string]int{}
	for _, s := range r.Students {
		for name := s.Name; name != "."; name = path.Dir(name) {
			within[name]++
		}
	}
	for _, s := range r.Students {
		folder, source := path.Dir(s.Name), s.Sources[0]
		if within[folder] == 1 && source.OwnPath == "" && !source.Loose {
			s.Name, r.byName[folder] = folder, s
		}
	}
	for i, s := range r.Students {
		if i == 0 {
			r.shared, _ = path.Split(s.Name)
		}
		for !strings.HasPrefix(s.Name, r.shared) {
			r.shared, _ = path.Split(strings.TrimSuffix(r.shared, "/"))
		}
	}
	for _, s := range r.Students {
		s.Name = strings.TrimPrefix(s.Name, r.shared)
	}
}

// addAttempt notes that somebody has handed in what is no source, or an empty
// folder. That makes a student only outside the folders of the others.
func (r *reader) addAttempt(e *Entry) {
	o := r.ownerOf(partsOf(e), !e.isFolder)
	if o.name == "" {
		return
	}
	student := r.byName[r.shared+o.name]
	for name := o.name; student == nil && name != "."; name = path.Dir(name) {
		student = r.byName[name]
	}
	if student == nil && strings.HasPrefix(r.shared, o.name+"/") {
		return // it is a group
	}
	if student == nil {
		student = r.student(o.name)
		student.Name = strings.TrimPrefix(o.name, r.shared)
		r.byName[r.shared+student.Name] = student
	}
	if !e.isFolder || e.isZip {
		student.OtherFiles = append(student.OtherFiles, e)
	}
}

// Sources returns all that are not skipped.
func (r *Roster) Sources() (sources []Source) {
	for _, student := range r.Students {
		sources = append(sources, student.Sources...)
	}
	return sources
}

// OwnSource returns nil unless the folder is no class but one student's own: it has one source, whose path names nobody.
func (r *Roster) OwnSource() *Source {
	sources := r.Sources()
	if r.HasList || len(sources) != 1 || r.Students[len(r.Students)-1].Apart == nil {
		return nil
	}
	return &sources[0]
}
