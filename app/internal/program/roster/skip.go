package roster

import (
	"regexp"
	"slices"
	"strings"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/run"
)

// The files that a grading saves.
const (
	ReportFile = "report.html"
	ScoresFile = "scores.csv"
)

// InputExtension is that of a test's input.
const InputExtension = ".in"

var (
	isTestData   = i18n.Text{EN: "it holds test data, and is no student", ZH: "这是测试数据，不是学生"}
	isHidden     = i18n.Text{EN: "it is hidden", ZH: "这是隐藏的文件或文件夹"}
	isToolFolder = i18n.Text{EN: "an IDE made this folder and the sources in it", ZH: "这个文件夹和里面的源文件是 IDE 自动生成的"}
	isUnreadable = i18n.Text{EN: "it cannot be read: {0}", ZH: "无法读取（{0}）"}
	isEmptyZip   = i18n.Text{EN: "the zip holds no C++, C or Python source", ZH: "压缩包里没有 C++、C 或 Python 源文件"}
	isArchive    = i18n.Text{EN: "only zips are opened; unpack it, and grade again", ZH: "只能打开 zip 压缩包；请先解压，再重新评测"}
	isProgram    = i18n.Text{EN: "it is a compiled program, and only sources are graded", ZH: "这是编译好的程序，评测只认源文件"}
	isMisnamed   = i18n.Text{EN: "its name ends in {0}; if it is a source, rename it to {1}", ZH: "文件名以 {0} 结尾；如果它是源文件，请改名为 {1}"}
	isUnusedList = i18n.Text{
		EN: "it is not used as the list of names, which must be roster.txt or roster.csv in the class's folder",
		ZH: "这个文件没有用作名单；名单应是班级文件夹里的 名单.txt 或 名单.csv",
	}
	isNoSource = i18n.Text{EN: "it is no source file (.cpp, .c or .py)", ZH: "它不是源文件（.cpp、.c 或 .py）"}
)

var (
	archiveExtensions = []string{".rar", ".7z", ".tar", ".gz", ".tgz", ".xz", ".bz2"}
	programExtensions = []string{".exe", ".jar", ".class"}
	dataExtensions    = []string{InputExtension, ".out", ".ans"}
	// companionExtensions are those of headers, and of what an IDE leaves beside a source.
	companionExtensions = []string{"", ".exe", ".o", ".obj", ".pyc", ".h", ".hpp", ".dev", ".layout", ".win", ".cbp", ".depend"}
)

// toolFolder matches the folders in which Python and CMake keep sources of their own.
var toolFolder = regexp.MustCompile(`^(?:\.?venv|site-packages|__pycache__|CMakeFiles|cmake-build-.*)$`)

// Skipped is something that may be a student's work, and is not graded.
type Skipped struct {
	Path   string
	Reason i18n.Phrase
}

func (r *reader) skip(e *Entry, reason i18n.Phrase) {
	r.Skipped = append(r.Skipped, Skipped{e.Path, reason})
}

// setAside takes out of the tree all that must not be taken for a student.
func (r *reader) setAside(folder *Entry) {
	folder.children = slices.DeleteFunc(folder.children, func(e *Entry) bool {
		isData := strings.EqualFold(e.Name, "data") && holdsInputs(e)
		if isData && r.Data == nil {
			r.Data = e
		}
		switch {
		case isData && !e.holdsSource():
			r.skip(e, isTestData)
		case e.isFolder && toolFolder.MatchString(e.Name):
			r.skip(e, isToolFolder)
		case strings.HasPrefix(e.Name, ".") && e.Err == nil:
			if e.holdsSource() {
				r.skip(e, isHidden)
			}
		default:
			r.setAside(e)
			return false
		}
		return true
	})
}

func holdsInputs(folder *Entry) bool {
	return slices.ContainsFunc(folder.Files(), func(file *Entry) bool { return file.Extension() == InputExtension })
}

// addOtherFiles lists each file that is no source, and may be a student's work.
func (r *reader) addOtherFiles(folder *Entry) {
	isStudents := slices.ContainsFunc(folder.children, func(e *Entry) bool { return e.isSource() && r.isInOwnFolder(e) })
	sourceNames := map[string]bool{}
	for _, source := range folder.childrenThat((*Entry).isSource) {
		sourceNames[strings.ToLower(source.BareName())] = true
	}
	for _, e := range folder.children {
		switch {
		case e.isZip && !e.holdsSource():
			r.skip(e, isEmptyZip)
			if !holdsInputs(e) {
				r.addAttempt(e)
			}
		case e.isFolder:
			r.addOtherFiles(e)
			if len(e.children) == 0 || !e.holdsSource() && r.isProblemFolder(e) {
				r.addAttempt(e)
			}
		case e.isSource(), slices.Contains(r.lists, e), isByProduct(e, isStudents || sourceNames[strings.ToLower(e.BareName())]):
		default:
			reason, isAttempt := whyNoSource(e)
			r.skip(e, reason)
			if isAttempt {
				r.addAttempt(e)
			}
		}
	}
}

func (r *reader) isInOwnFolder(file *Entry) bool {
	parts := partsOf(file)
	return r.ownerOf(parts, true).part < len(parts)-1
}

// isProblemFolder reports whether a folder is named as a contest wants it, as Ann/poker is.
func (r *reader) isProblemFolder(e *Entry) bool {
	return slices.ContainsFunc(r.puzzles, func(p *puzzle.Puzzle) bool { return p.Stem == e.Name })
}

// isByProduct holds for poker.exe beside poker.cpp, but not for Bo.exe beside Ann.cpp.
func isByProduct(file *Entry, besideItsSource bool) bool {
	switch {
	case file.Err != nil:
		return false
	case file.Name == ReportFile, file.Name == ScoresFile, slices.Contains(dataExtensions, file.Extension()):
		return true
	}
	return besideItsSource && slices.Contains(companionExtensions, file.Extension())
}

// whyNoSource also reports whether the file is an attempt to hand in a program, which a statement's PDF is not.
func whyNoSource(file *Entry) (reason i18n.Phrase, isAttempt bool) {
	switch extension := file.Extension(); {
	case file.Err != nil:
		return isUnreadable.With(run.Reason(file.Err)), true
	case run.IsOtherSource(file.Name):
		return run.CompileItFirst, true
	case slices.Contains(archiveExtensions, extension):
		return isArchive, true
	case slices.Contains(programExtensions, extension):
		return isProgram, true
	case run.IsSource(file.BareName()):
		return isMisnamed.With(extension, file.BareName()), true
	case listTitle.MatchString(asKey(file.BareName())):
		return isUnusedList, false
	}
	return isNoSource, false
}
