package run

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/text"
)

const maxSourceSize = 4 << 20

// CompileItFirst says how to test a source for which [IsOtherSource] holds.
var CompileItFirst = i18n.Text{
	EN: "Cardtable builds only C++, C and Python; compile this source yourself, and pass it as a command, as in: cardtable stress --puzzle ID -- java -cp . Main",
	ZH: "Cardtable 只能编译 C++、C 和 Python；请自己编译这个程序，再把运行它的命令交给 Cardtable，比如 cardtable stress --puzzle ID -- java -cp . Main",
}

// A language is named by the extension that its sources are built with.
type language string

const (
	languageC      language = ".c"
	languageCPP    language = ".cpp"
	languagePython language = ".py"
)

var languages = map[string]language{
	".c": languageC, ".py": languagePython,
	".cpp": languageCPP, ".cc": languageCPP, ".cxx": languageCPP,
}

// otherLanguages are those that judges take, and that are not built here.
var otherLanguages = []string{".java", ".go", ".pas", ".rs", ".cs"}

// hydroExtension matches the end of a name in Hydro's export, which is the
// language and then its version: .cc.cc14o2 or .py.py3.
var hydroExtension = regexp.MustCompile(`(\.cc)\.cc\w+$|(\.py)\.py(?:py)?\d$`)

// SplitExtension returns a file's name without its extension, and that in lower case.
func SplitExtension(name string) (stem, extension string) {
	name = hydroExtension.ReplaceAllString(name, "$1$2")
	extension = filepath.Ext(name)
	return strings.TrimSuffix(name, extension), strings.ToLower(extension)
}

func languageOf(name string) language {
	_, extension := SplitExtension(name)
	return languages[extension]
}

// IsSource reports whether a file's name is that of a source that can be built.
func IsSource(name string) bool { return languageOf(name) != "" }

// IsOtherSource reports whether a file's name is that of a source in a language that is not built here.
func IsOtherSource(name string) bool {
	_, extension := SplitExtension(name)
	return slices.Contains(otherLanguages, extension)
}

// A Source is a source file as it was when it was read.
type Source struct {
	// Name is what the user calls the file. Its extension tells the language.
	Name string
	Text []byte
	// dir is where the headers and modules that it names are looked for, or "" for nowhere.
	dir string
	// dirComesLast is set if a header in dir must not take the place of the compiler's own.
	dirComesLast bool
}

// ReadSource reads the file at path, which the user knows by name.
func ReadSource(path, name string) (*Source, error) {
	content, err := ReadFile(path, name, maxSourceSize)
	if err != nil {
		return nil, err
	}
	dir, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	return &Source{Name: filepath.Base(name), Text: content, dir: dir}, nil
}

// Isolate keeps the source from the headers and modules beside it, for a folder that is not its author's alone.
func (s *Source) Isolate() { s.dir = "" }

// SearchFolderLast is for a folder that may be its author's alone: only a header that is nowhere else is taken from it.
func (s *Source) SearchFolderLast() { s.dirComesLast = true }

func (s *Source) encoding() string {
	_, encoding := text.Decode(s.Text)
	return encoding
}

// Line returns a line without its indentation, counted from 1, or "".
func (s *Source) Line(number int) string {
	decoded, _ := text.Decode(s.Text)
	lines := strings.Split(string(decoded), "\n")
	if number < 1 || number > len(lines) {
		return ""
	}
	return strings.TrimSpace(lines[number-1])
}

// IsPython reports whether the source is in Python, and not in C++ or C.
func (s *Source) IsPython() bool { return languageOf(s.Name) == languagePython }

// IsC reports whether the source is in C.
func (s *Source) IsC() bool { return languageOf(s.Name) == languageC }

// buildName is the name of the copy that is built.
func (s *Source) buildName() string { return mainName + string(languageOf(s.Name)) }
