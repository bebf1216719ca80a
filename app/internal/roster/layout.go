package roster

import (
	"regexp"
	"slices"
	"strings"
)

// A layout tells students from the groups that hold them.
//
// A folder's entries are students as soon as one of them is a source, or plainly
// one person's folder. The folders above that level are groups.
type layout struct {
	workName *regexp.Regexp
	// problems has the names of the other problems' folders, such as chain.
	problems map[string]bool
}

// findProblems collects the folders like chain/chain.cpp. A student's own can look
// the same, so one counts only if it stands beside a puzzle's folder, or recurs.
func (l *layout) findProblems(top *Entry) {
	seen := map[string]bool{}
	for folder := range top.all() {
		besidePuzzle := slices.ContainsFunc(folder.children, l.isWorkFolder)
		for _, e := range folder.childrenThat(holdsNamesake) {
			name := strings.ToLower(e.BareName())
			if !l.workName.MatchString(name) && (besidePuzzle || seen[name]) {
				l.problems[name] = true
			}
			seen[name] = true
		}
	}
}

// holdsNamesake reports whether a folder holds a source of its own name.
func holdsNamesake(folder *Entry) bool {
	return slices.ContainsFunc(folder.children, func(e *Entry) bool {
		return e.isSource() && strings.EqualFold(e.BareName(), folder.BareName())
	})
}

// isWorkFolder reports whether e is a folder such as poker, with one person's sources in it.
func (l *layout) isWorkFolder(e *Entry) bool {
	return l.workName.MatchString(e.BareName()) && (holdsOneSource(e) || l.isMostlyWork(e))
}

// isWork reports whether e is a source or a folder whose name does not say whose it is.
func (l *layout) isWork(e *Entry) bool {
	if e.isSource() {
		return l.workName.MatchString(e.BareName())
	}
	return l.isWorkFolder(e) || l.problems[strings.ToLower(e.BareName())] && holdsNamesake(e)
}

// isPersonal reports whether a folder is plainly one person's: it holds work
// such as poker.cpp, or one source and no other programs.
func (l *layout) isPersonal(folder *Entry) bool {
	return holdsOneSource(folder) || slices.ContainsFunc(folder.children, l.isWork)
}

func holdsOneSource(folder *Entry) bool {
	programs := folder.childrenThat((*Entry).holdsSource)
	return len(programs) == 1 && programs[0].isSource()
}

// isMostlyWork is the stricter test for a folder with no other beside it, since
// a whole class may also hold one poker.cpp.
func (l *layout) isMostlyWork(folder *Entry) bool {
	work := len(folder.childrenThat(l.isWork))
	return work > 0 && 2*work >= len(folder.childrenThat((*Entry).holdsSource))
}

// holdsStudents reports whether several people's folders are in a folder.
func (l *layout) holdsStudents(folder *Entry) bool {
	people := folder.childrenThat(func(e *Entry) bool { return l.isPersonal(e) && !l.isWork(e) })
	return len(people) > 1 && !l.isMostlyWork(folder)
}

// isGroup reports whether a folder holds students, and is none itself. studentLevel
// says that a student stands on its level, and alone that no other source does.
func (l *layout) isGroup(folder *Entry, studentLevel, alone bool) bool {
	programs := len(folder.childrenThat((*Entry).holdsSource))
	switch {
	case programs == 0:
		return false
	case !studentLevel, l.holdsStudents(folder):
		return true
	}
	return alone && programs > 1 && !l.isMostlyWork(folder)
}

// A place is a student's source or folder, and the groups that lead to it.
type place []*Entry

func (p place) entry() *Entry { return p[len(p)-1] }

// students returns the place of each student in a group.
func (l *layout) students(group *Entry, above place) (places []place) {
	studentLevel := slices.ContainsFunc(group.children, func(e *Entry) bool { return e.isSource() || l.isPersonal(e) })
	alone := len(group.childrenThat((*Entry).holdsSource)) == 1
	for _, e := range group.children {
		here := append(slices.Clone(above), e)
		if l.isGroup(e, studentLevel, alone) {
			places = append(places, l.students(e, here)...)
		} else if e.isFolder || e.isSource() {
			places = append(places, here)
		}
	}
	return places
}

func withSources(places []place) []place {
	return slices.DeleteFunc(slices.Clone(places), func(p place) bool { return !p.entry().holdsSource() })
}

// sharedStart returns the groups that all who have a source are in, such as download in download/Ann.
func sharedStart(places []place) place {
	places = withSources(places)
	if len(places) == 0 {
		return nil
	}
	shared := places[0]
	for _, p := range places {
		length := 0
		for length < min(len(shared), len(p)-1) && p[length] == shared[length] {
			length++
		}
		shared = shared[:length]
	}
	return shared
}

// withoutSharedEnd cuts off a folder that all who have a source have below their
// own, such as homework in Ann/homework. The first start entries are no student's.
func withoutSharedEnd(places []place, start int) []place {
	for {
		working := withSources(places)
		differs := func(p place) bool { return len(p) <= start+1 || p.entry().Name != working[0].entry().Name }
		if len(working) == 0 || slices.ContainsFunc(working, differs) {
			return places
		}
		cut := map[*Entry]bool{}
		for _, p := range working {
			cut[p[len(p)-2]] = true
		}
		for i, p := range places {
			if len(p) > 1 && cut[p[len(p)-2]] {
				places[i] = p[:len(p)-1]
			}
		}
		places = slices.CompactFunc(places, func(a, b place) bool { return a.entry() == b.entry() })
	}
}

// name returns the path of a place, without the groups that everyone is in.
func (p place) name(shared place) string {
	var names []string
	for i, e := range p {
		if i >= len(shared) || e != shared[i] {
			names = append(names, e.BareName())
		}
	}
	// Unpacking often leaves Ann/Ann.
	return strings.Join(slices.Compact(names), "/")
}
