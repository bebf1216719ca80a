package roster

import (
	"regexp"
	"slices"
	"strings"
)

// A layout tells students from the groups that hold them.
//
// The students are the entries on the first level at which work is handed in, and
// the folders above that level are groups. Where a folder may be either, it is
// taken for a group: that only lengthens a name, while a group that is taken for
// a student merges people.
type layout struct {
	// workName matches the names that say what a program is, and not whose.
	workName *regexp.Regexp
	// problems has the names of the other problems' folders, such as chain, in lower case.
	problems map[string]bool
}

// findProblems collects the folders like chain/chain.cpp within the entries. A student's
// own can look the same, so one counts only if it stands beside a puzzle's folder.
func (l *layout) findProblems(entries ...*Entry) {
	problems := map[string]bool{}
	for _, e := range entries {
		for folder := range e.all() {
			if !slices.ContainsFunc(folder.children, l.isWorkFolder) {
				continue
			}
			for _, problem := range folder.childrenThat(holdsNamesake) {
				problems[strings.ToLower(problem.BareName())] = true
			}
		}
	}
	l.problems = problems
}

// holdsNamesake reports whether a folder holds a source of its own name.
func holdsNamesake(folder *Entry) bool {
	return slices.ContainsFunc(folder.children, func(e *Entry) bool {
		return e.isSource() && strings.EqualFold(e.BareName(), folder.BareName())
	})
}

// programs returns the entries in a folder that are sources, or hold any.
func programs(folder *Entry) []*Entry { return folder.childrenThat((*Entry).holdsSource) }

func holdsOneSource(folder *Entry) bool {
	inside := programs(folder)
	return len(inside) == 1 && inside[0].isSource()
}

// isWork reports whether e is a source or a folder whose name does not say whose it is.
func (l *layout) isWork(e *Entry) bool {
	if e.isSource() {
		return l.workName.MatchString(e.BareName())
	}
	return l.isWorkFolder(e) || l.problems[strings.ToLower(e.BareName())] && holdsNamesake(e)
}

// isWorkFolder reports whether e is a folder such as poker, with one person's sources in it.
func (l *layout) isWorkFolder(e *Entry) bool {
	return l.workName.MatchString(e.BareName()) && (holdsOneSource(e) || l.isMostlyWork(e))
}

func (l *layout) holdsWork(folder *Entry) bool { return slices.ContainsFunc(folder.children, l.isWork) }

// isMostlyWork is stricter than holdsWork, since a whole class may also hold one poker.cpp.
func (l *layout) isMostlyWork(folder *Entry) bool {
	work := len(folder.childrenThat(l.isWork))
	return work > 0 && 2*work >= len(programs(folder))
}

// isStudentLevel reports whether work is handed in directly in a group: a folder in it is
// plainly one person's, most hold some work, or half of the sources are an entry each.
func (l *layout) isStudentLevel(group *Entry) bool {
	isOnePersons := func(e *Entry) bool { return l.isMostlyWork(e) || holdsNamesake(e) }
	mostHoldWork := 2*len(group.childrenThat(l.holdsWork)) > len(programs(group))
	if slices.ContainsFunc(group.children, isOnePersons) || mostHoldWork {
		return true
	}
	sources := slices.DeleteFunc(group.Files(), func(e *Entry) bool { return !e.isSource() })
	single := group.childrenThat(func(e *Entry) bool { return e.isSource() || holdsOneSource(e) })
	return 2*len(single) >= len(sources)
}

// isGroupAmongStudents reports whether a folder on the students' level is a group
// all the same. alone says that no other entry on that level has a source.
func (l *layout) isGroupAmongStudents(folder *Entry, alone bool) bool {
	const maxOwnPrograms = 10
	switch count := len(programs(folder)); {
	case l.isMostlyWork(folder):
		return false
	case alone && count > 1, count > maxOwnPrograms:
		return true
	}
	isPerson := func(e *Entry) bool {
		mayBeProblem := l.isWork(e) || holdsNamesake(e)
		return !mayBeProblem && (l.holdsWork(e) || holdsOneSource(e))
	}
	return len(folder.childrenThat(isPerson)) > 1
}

// A place is a student's source or folder, and the groups that lead to it.
type place []*Entry

func (p place) entry() *Entry { return p[len(p)-1] }

// students returns the place of each student in a group.
func (l *layout) students(group *Entry, above place) (places []place) {
	studentLevel, alone := l.isStudentLevel(group), len(programs(group)) == 1
	for _, e := range group.children {
		here := append(slices.Clone(above), e)
		if len(programs(e)) > 0 && (!studentLevel || l.isGroupAmongStudents(e, alone)) {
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
