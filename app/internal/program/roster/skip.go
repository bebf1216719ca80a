package roster

import (
	"os"
	"slices"
	"strings"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/run"
)

// The files that a grading saves. A folder with nothing else in it is no student's.
const (
	ReportFile = "report.html"
	ScoresFile = "scores.csv"
)

// The folders of a LemonLime contest.
const lemonData, lemonSources = "data", "source"

// InputExtension is that of a test's input.
const InputExtension = ".in"

var (
	isTestData   = i18n.Text{EN: "it holds test data, and is no student", ZH: "这是测试数据，不是学生"}
	isHidden     = i18n.Text{EN: "it is hidden", ZH: "它是隐藏的"}
	isToolFolder = i18n.Text{EN: "an IDE made this folder and the sources in it", ZH: "这个文件夹和里面的源文件是 IDE 自动生成的"}
	isUnreadable = i18n.Text{EN: "it cannot be read: {0}", ZH: "无法读取：{0}"}
	isEmptyZip   = i18n.Text{EN: "the zip holds no C++, C or Python source", ZH: "压缩包里没有 C++、C 或 Python 源文件"}
	isArchive    = i18n.Text{EN: "only zips are opened; unpack it, and grade again", ZH: "只能打开 zip 压缩包；请先解压，再重新评测"}
	isProgram    = i18n.Text{EN: "it is a compiled program, and only sources are graded", ZH: "这是编译好的程序，评测只认源文件"}
	isMisnamed   = i18n.Text{EN: "its name ends in {0}; if it is a source, rename it to {1}", ZH: "文件名以 {0} 结尾；如果它是源文件，请改名为 {1}"}
	isNoSource   = i18n.Text{EN: "it is no source file (.cpp, .c or .py)", ZH: "它不是源文件（.cpp、.c 或 .py）"}
)

var (
	archiveExtensions = []string{".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2"}
	programExtensions = []string{".exe", ".jar", ".class"}
	dataExtensions    = []string{InputExtension, ".out", ".ans"}
	// companionExtensions are those of headers, and of what an IDE leaves beside a source.
	companionExtensions = []string{"", ".exe", ".o", ".obj", ".pyc", ".h", ".hpp", ".dev", ".layout", ".win", ".cbp", ".depend"}
)

// toolMark returns the index of the file by which Python's or CMake's folder is known,
// among the names in a folder, or -1. A folder with a source directly in it is a person's.
func toolMark(names []string) int {
	if slices.ContainsFunc(names, run.IsSource) {
		return -1
	}
	return slices.IndexFunc(names, func(name string) bool { return name == "pyvenv.cfg" || name == "CMakeCache.txt" })
}

func namesOf[T any](items []T, nameOf func(T) string) (names []string) {
	for _, item := range items {
		names = append(names, nameOf(item))
	}
	return names
}

func (r *reader) skip(e *Entry, reason i18n.Phrase) {
	r.Skipped = append(r.Skipped, Skipped{e.Path, reason})
}

// setAside takes out of the tree all that must not be taken for a student.
// holdsClass says that every source of the class is in the folder.
func (r *reader) setAside(folder *Entry, holdsClass bool) {
	isWrapper := holdsClass && len(programs(folder)) == 1
	sources := folder.child(lemonSources)
	isContest := sources != nil && (holdsClass || len(programs(sources)) > 1)
	isClassData := func(e *Entry) bool {
		if !isDataFolder(e) {
			return false
		}
		return isContest || holdsClass && holdsInputs(e)
	}
	folder.children = slices.DeleteFunc(folder.children, func(e *Entry) bool {
		switch {
		case r.isNamedData(e), isClassData(e):
			r.Data = e
			r.skip(e, isTestData)
		case toolMark(namesOf(e.children, func(inner *Entry) string { return inner.Name })) >= 0:
			r.skip(e, isToolFolder)
		case strings.HasPrefix(e.Name, ".") && e.Err == nil:
			if e.holdsSource() {
				r.skip(e, isHidden)
			}
		case e.isZip && !e.holdsSource():
			r.skip(e, isEmptyZip)
		case isEarlierReport(e):
		default:
			r.setAside(e, isWrapper && e.holdsSource())
			return false
		}
		return true
	})
}

// isNamedData reports whether e is the folder that the user named as data.
func (r *reader) isNamedData(e *Entry) bool {
	return e.isFolder && r.dataDir != "" && isSameFolder(e.Disk, r.dataDir)
}

func isDataFolder(e *Entry) bool { return e.isFolder && strings.EqualFold(e.Name, lemonData) }

func holdsInputs(folder *Entry) bool {
	return slices.ContainsFunc(folder.Files(), func(file *Entry) bool { return file.Extension() == InputExtension })
}

func isSameFolder(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func isReportFile(e *Entry) bool { return e.Name == ReportFile || e.Name == ScoresFile }

func isEarlierReport(e *Entry) bool {
	return len(e.children) > 0 && len(e.childrenThat(isReportFile)) == len(e.children)
}

// skipOtherFiles lists each file that is no source, and may be a student's work.
// That is not poker.exe beside poker.cpp, but it is Bo.exe beside Ann.cpp.
func (r *reader) skipOtherFiles(folder *Entry) {
	sourceNames := map[string]bool{}
	for _, source := range folder.childrenThat((*Entry).isSource) {
		sourceNames[strings.ToLower(source.BareName())] = true
	}
	onePerson := r.isMostlyWork(folder)
	for _, e := range folder.children {
		besideItsSource := onePerson || sourceNames[strings.ToLower(e.BareName())]
		if e.isFolder {
			r.skipOtherFiles(e)
		} else if !e.isSource() && !isByProduct(e, besideItsSource) {
			r.skip(e, whyNoSource(e))
		}
	}
}

func isByProduct(file *Entry, besideItsSource bool) bool {
	switch {
	case file.Err != nil:
		return false
	case isReportFile(file), slices.Contains(dataExtensions, file.Extension()):
		return true
	}
	return besideItsSource && slices.Contains(companionExtensions, file.Extension())
}

func whyNoSource(file *Entry) i18n.Phrase {
	if file.Err != nil {
		return isUnreadable.With(run.Reason(file.Err))
	}
	if advice, ok := run.AdviceOnLanguage(file.Name); ok {
		return advice
	}
	switch extension := file.Extension(); {
	case slices.Contains(archiveExtensions, extension):
		return isArchive
	case slices.Contains(programExtensions, extension):
		return isProgram
	case run.IsSource(file.BareName()):
		return isMisnamed.With(extension, file.BareName())
	}
	return isNoSource
}
