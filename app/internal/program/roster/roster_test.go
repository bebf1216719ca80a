package roster

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/run"
)

// A failer is a test, or one round of a property.
type failer interface {
	Helper()
	Fatal(...any)
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// writeFiles writes files that each hold their own path. A final slash makes a folder.
func writeFiles(t failer, dir string, paths []string) {
	for _, name := range paths {
		folder, file := path.Split(name)
		must(t, os.MkdirAll(filepath.Join(dir, folder), 0o700))
		if file != "" {
			must(t, os.WriteFile(filepath.Join(dir, name), []byte(name), 0o600))
		}
	}
}

// zipOf returns a zip as Windows writes it, whose files each hold their own path.
func zipOf(t failer, paths ...string) []byte {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for _, name := range paths {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name, NonUTF8: !strings.ContainsFunc(name, isHan)})
		must(t, err)
		if !strings.HasSuffix(name, "/") {
			_, err = w.Write([]byte(name))
			must(t, err)
		}
	}
	must(t, archive.Close())
	return content.Bytes()
}

func read(t failer, name, scratch string) *Roster {
	t.Helper()
	top, err := Open(name, scratch)
	must(t, err)
	return ReadClassOrStudent(top, catalog.All.Puzzles())
}

// describe writes a roster as "Ann=poker.cpp Bo= -notes.txt", with ! after another problem's source.
func describe(r *Roster) string {
	var words []string
	for _, student := range r.Students {
		var sources []string
		for _, source := range student.Sources {
			sources = append(sources, source.OwnPath+map[bool]string{true: "!"}[source.OtherProblem])
		}
		words = append(words, student.Name+"="+strings.Join(sources, ","))
	}
	for _, skipped := range r.Skipped {
		words = append(words, "-"+skipped.Path)
	}
	return strings.Join(words, " ")
}

func TestStudentsAreFoundInFoldersAndZips(t *testing.T) {
	for _, tc := range []struct{ name, files, want string }{
		{"the three plain forms", "Ann.cpp Bo/any.cpp Cy/poker/poker.cpp", "Ann=Ann.cpp Bo=any.cpp Cy=poker/poker.cpp"},
		{"one student", "Ann/any.cpp", "Ann=any.cpp"},
		{"names that hold a puzzle's", "20231786.cpp Bridget.cpp", "20231786=20231786.cpp Bridget=Bridget.cpp"},
		{"a number that is a puzzle's", "1786.cpp Ann.cpp", "1786=1786.cpp Ann=Ann.cpp"},
		{"one name twice", "Ann.cpp Ann.py", "Ann.cpp=Ann.cpp Ann.py=Ann.py"},
		{
			"other problems", "Ann/poker/poker.cpp Ann/chain/chain.cpp Bo/chain/chain.cpp Bo/sticks/sticks.cpp",
			"Ann=chain/chain.cpp!,poker/poker.cpp Bo=chain/chain.cpp!,sticks/sticks.cpp!",
		},
		{"only another problem", "Ann/chain/chain.cpp Bo/chain/chain.cpp", "Ann=chain/chain.cpp! Bo=chain/chain.cpp!"},
		{"another problem beside a loose file", "Ann.cpp Bo/chain/chain.cpp", "Ann=Ann.cpp Bo=chain/chain.cpp!"},
		{
			"problems side by side", "Ann/poker.cpp Ann/chain.cpp Ann/sticks.cpp Bo/poker.cpp Bo/chain.cpp Bo/sticks.cpp",
			"Ann=chain.cpp,poker.cpp,sticks.cpp Bo=chain.cpp,poker.cpp,sticks.cpp",
		},
		{
			"only other problems, once each", "Ann/poker/poker.cpp Bo/chain/chain.cpp Bo/sticks/sticks.cpp",
			"Ann=poker/poker.cpp Bo=chain/chain.cpp!,sticks/sticks.cpp!",
		},
		{"versions under one's own name", "Ann/Ann.cpp Ann/Ann2.cpp Bo/Bo.cpp Bo/old.cpp", "Ann=Ann.cpp,Ann2.cpp Bo=Bo.cpp,old.cpp"},
		{"an IDE's projects", "Ann/Project1/a.cpp Bo/untitled/main.cpp", "Ann=Project1/a.cpp Bo=untitled/main.cpp"},
		{"a group of one", "a/Ann.cpp a/Bo.cpp late/Cy.cpp", "a/Ann=Ann.cpp a/Bo=Bo.cpp late/Cy=Cy.cpp"},
		{"most have one source", "Ann/a.cpp Bo/b.cpp Cy/new.cpp Cy/old.cpp", "Ann=a.cpp Bo=b.cpp Cy=new.cpp,old.cpp"},
		{"wrapped data", "readme.txt 7A/data/1.in 7A/Ann.cpp 7A/Bo.cpp", "Ann=Ann.cpp Bo=Bo.cpp -7A/data -readme.txt"},
		{"LemonLime before it has data", "data/ source/Ann/poker.cpp", "Ann=poker.cpp -data"},
		{"a student's data", "Ann/source/a.cpp Ann/data/1.in Bo/poker.cpp", "Ann=source/a.cpp Bo=poker.cpp"},
		{"wrappers", "download/class1/Ann.cpp download/class1/Bo.cpp", "Ann=Ann.cpp Bo=Bo.cpp"},
		{"a wrapper round numbers", "7A/01.cpp 7A/02.cpp 7A/poker.cpp", "01=01.cpp 02=02.cpp poker=poker.cpp"},
		{"a wrapper named for the puzzle", "poker/Ann.cpp poker/Bo.cpp", "Ann=Ann.cpp Bo=Bo.cpp"},
		{"folders named as their sources", "all/Ann/Ann.cpp all/Bo/Bo.cpp", "Ann=Ann.cpp Bo=Bo.cpp"},
		{"groups", "一班/甲/poker.cpp 二班/丙/poker.cpp", "一班/甲=poker.cpp 二班/丙=poker.cpp"},
		{
			"the same numbers in two groups", "a/01/01.cpp a/02/02.cpp b/01/01.cpp b/02/02.cpp",
			"a/01=01.cpp a/02=02.cpp b/01=01.cpp b/02=02.cpp",
		},
		{
			"the coach's solution among the students", "Ann/Ann.cpp Bo/a.cpp Cy/a.cpp Di/a.cpp poker/poker.cpp",
			"Ann=Ann.cpp Bo=a.cpp Cy=a.cpp Di=a.cpp poker=poker.cpp",
		},
		{"groups of loose files", "a/Ann.cpp a/Bo.cpp b/Cy.cpp b/Di.cpp", "a/Ann=Ann.cpp a/Bo=Bo.cpp b/Cy=Cy.cpp b/Di=Di.cpp"},
		{"a group among students", "Ann.cpp late/Bo/a.cpp late/Cy/a.cpp", "Ann=Ann.cpp late/Bo=a.cpp late/Cy=a.cpp"},
		{"a folder too deep", "Ann/homework/a.cpp Bo/b.cpp", "Ann=homework/a.cpp Bo=b.cpp"},
		{"everyone's folder too deep", "Ann/homework/a.cpp Ann/pictures/ Bo/homework/b.cpp Cy/", "Ann=homework/a.cpp Bo=homework/b.cpp Cy="},
		{"LemonLime", "data/poker/poker1.in data/poker/spj.cpp source/Ann/poker.cpp source/Bo/", "Ann=poker.cpp Bo= -data"},
		{"versions", "Ann/v1.cpp Ann/v2.cpp", "Ann=v1.cpp,v2.cpp"},
		{"copies", "Ann/poker.cpp Ann/poker(1).cpp Bo/new.cpp Bo/old.cpp", "Ann=poker(1).cpp,poker.cpp Bo=new.cpp,old.cpp"},
		{"Hydro", "U1_S1@100.cc.cc14o2 U2_S1@0.py.py3", "U1_S1@100=U1_S1@100.cc.cc14o2 U2_S1@0=U2_S1@0.py.py3"},
		{
			"what is no source", "Ann.cpp Ann.exe Bo.exe Cy.rar Di/poker.cpp.txt Main.java",
			"Ann=Ann.cpp Di= -Bo.exe -Cy.rar -Di/poker.cpp.txt -Main.java",
		},
		{"by-products", "Ann/poker.cpp Ann/a.exe Ann/poker.in Ann/scores.csv out/scores.csv out/report.html", "Ann=poker.cpp"},
		{
			"what tools leave", "Ann/a.py Ann/venv/pyvenv.cfg Ann/venv/lib/x.py .old/Bo.cpp .vscode/a.json __MACOSX/._Ann.cpp",
			"Ann=a.py -.old -Ann/venv",
		},
		{"a build in the student's own folder", "Ann/a.cpp Ann/CMakeCache.txt Bo/b.cpp", "Ann=a.cpp Bo=b.cpp -Ann/CMakeCache.txt"},
		{
			"a file named for the puzzle in one group", "a/Ann.py a/Bo.py a/poker.py b/Cy.py b/Di.py",
			"a/Ann=Ann.py a/Bo=Bo.py a/poker=poker.py b/Cy=Cy.py b/Di=Di.py",
		},
		{"numbered problems", "Ann/T1.cpp Ann/T2.cpp Bo/第一题.cpp Bo/第二题.cpp", "Ann=T1.cpp,T2.cpp Bo=第一题.cpp,第二题.cpp"},
		{
			"one loose file beside groups", "a/Ann.cpp a/Bo.cpp b/Cy.cpp b/Di.cpp late-Ed.cpp",
			"a/Ann=Ann.cpp a/Bo=Bo.cpp b/Cy=Cy.cpp b/Di=Di.cpp late-Ed=late-Ed.cpp",
		},
		{"a student's own folder", "poker/poker.cpp chain/chain.cpp", "class=chain/chain.cpp!,poker/poker.cpp"},
		{"a student's own files", "poker.cpp test.cpp poker.exe", "class=poker.cpp,test.cpp"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			folder, files := filepath.Join(t.TempDir(), "class"), strings.Fields(tc.files)
			writeFiles(t, folder, files)
			must(t, os.WriteFile(folder+".zip", zipOf(t, files...), 0o600))
			for _, name := range []string{folder, folder + ".zip"} {
				r := read(t, name, t.TempDir())
				if got := describe(r); got != tc.want || r.Personal != strings.HasPrefix(tc.want, "class=") {
					t.Errorf("%s:\ngot  %s (personal: %v)\nwant %s", filepath.Base(name), got, r.Personal, tc.want)
				}
			}
		})
	}
}

func TestWhatIsGivenAsAClassIsNeverOneStudent(t *testing.T) {
	for files, want := range map[string]string{
		"poker.cpp":                   "poker=poker.cpp",
		"Ann.cpp main.cpp":            "Ann=Ann.cpp main=main.cpp",
		"Ann/Ann.cpp poker/poker.cpp": "Ann=Ann.cpp poker=poker.cpp",
	} {
		folder := t.TempDir()
		writeFiles(t, folder, strings.Fields(files))
		top, err := Open(folder, t.TempDir())
		must(t, err)
		if got := describe(Read(top, catalog.All.Puzzles(), "")); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestALargeGroupIsNotOneStudent(t *testing.T) {
	for _, stray := range []string{"std.cpp", "a/poker.cpp"} {
		folder, files := t.TempDir(), []string{stray}
		for i := range 11 {
			files = append(files, fmt.Sprintf("a/%d.cpp", i), fmt.Sprintf("b/%d.cpp", i))
		}
		writeFiles(t, folder, files)
		if r := read(t, folder, t.TempDir()); len(r.Students) != len(files) {
			t.Errorf("with %s: %s", stray, describe(r))
		}
	}
}

func TestAGroupMayNameThePuzzle(t *testing.T) {
	folder := t.TempDir()
	writeFiles(t, folder, strings.Fields("poker/Ann.cpp poker/Bo.cpp uva555/Ann.cpp uva555/Bo.cpp"))
	for _, source := range read(t, folder, t.TempDir()).Sources() {
		if len(source.NamedFor) != 1 || source.NamedFor[0].ID != path.Dir(source.Path) {
			t.Errorf("%s is named for %v", source.Path, source.NamedFor)
		}
	}
}

func TestAToolsFolderIsNotListed(t *testing.T) {
	folder := t.TempDir()
	writeFiles(t, folder, strings.Fields("a.py venv/lib/x.py venv/pyvenv.cfg"))
	top, err := Open(folder, t.TempDir())
	must(t, err)
	if files := top.Files(); len(files) != 2 {
		t.Errorf("%d files count against the limit", len(files))
	}
}

func reasons(r *Roster) string {
	var lines strings.Builder
	for _, skipped := range r.Skipped {
		fmt.Fprintf(&lines, "%s: %s\n", skipped.Path, skipped.Reason.In(i18n.English))
	}
	return lines.String()
}

func TestEachSkippedFileHasItsReason(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs links")
	}
	folder := t.TempDir()
	writeFiles(t, folder, strings.Fields("Ann.cpp Bo.exe Cy.rar Di.cpp.txt Ed.docx Fay.zip Main.java"))
	must(t, os.WriteFile(filepath.Join(folder, "Gus.zip"), zipOf(t, "poker.exe"), 0o600))
	must(t, os.Symlink("nowhere", filepath.Join(folder, "Hal")))
	must(t, os.Symlink(".", filepath.Join(folder, "Ida")))
	const want = `Gus.zip: the zip holds no C++, C or Python source
Bo.exe: it is a compiled program, and only sources are graded
Cy.rar: only zips are opened; unpack it, and grade again
Di.cpp.txt: its name ends in .txt; if it is a source, rename it to Di.cpp
Ed.docx: it is no source file (.cpp, .c or .py)
Fay.zip: it cannot be read: the zip is damaged, or packed in a way that Cardtable cannot read
Hal: it cannot be read: no such file or folder
Ida: it cannot be read: it is a link to a folder that holds it
Main.java: Cardtable builds only C++, C and Python; compile this Java source yourself, and pass it as a command: cardtable stress --puzzle ID -- java -cp . Main
`
	if got := reasons(read(t, folder, t.TempDir())); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestAPuzzleIsNamedOnlyByAWholeWord(t *testing.T) {
	for path, want := range map[string]string{
		"20231786.cpp": "", "Bridget.cpp": "", "Cambridge/a.cpp": "", "Tuvalu.c": "", "pokerface.py": "",
		"P11227.cpp": "poker", "张三扑克牌.cpp": "poker", "POKER1.CPP": "poker", "my_poker.c": "poker", "bridge/poker.cpp": "poker",
		"POJ_1786.cpp": "poj1786", "UVa555.cpp": "uva555", "uva555/a.cpp": "uva555", "张三-bridge.cpp": "bridge poj1786 uva555",
	} {
		var ids []string
		for _, p := range NamedFor(catalog.All.Puzzles(), path) {
			ids = append(ids, p.ID)
		}
		if got := strings.Join(ids, " "); got != want {
			t.Errorf("%s is named for %q, want %q", path, got, want)
		}
	}
}

func TestNoSourceIsLost(t *testing.T) {
	folders := strings.Fields("Ann Bo 一班 poker bridge chain v1 src data source homework .old")
	files := strings.Fields("Ann.cpp Ann.py poker.cpp poker(1).cpp chain.cpp v2.c a.cc.cc14 poker.in poker.exe scores.csv Main.java pyvenv.cfg")
	randomPath := rapid.Custom(func(t *rapid.T) string {
		names := rapid.SliceOfN(rapid.SampledFrom(folders), 0, 4).Draw(t, "folders")
		return path.Join(append(names, rapid.SampledFrom(files).Draw(t, "file"))...)
	})
	parent := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		dir, err := os.MkdirTemp(parent, "")
		must(t, err)
		class := filepath.Join(dir, "class")
		paths := rapid.SliceOfNDistinct(randomPath, 1, 12, rapid.ID).Draw(t, "paths")
		writeFiles(t, class, paths)
		zipped := rapid.SliceOfNDistinct(randomPath, 0, 3, rapid.ID).Draw(t, "zipped")
		must(t, os.WriteFile(filepath.Join(class, "Cy.zip"), zipOf(t, zipped...), 0o600))
		for _, name := range zipped {
			paths = append(paths, "Cy.zip/"+name)
		}

		r := read(t, class, dir)
		for _, name := range slices.DeleteFunc(paths, func(name string) bool { return !run.IsSource(name) }) {
			if count := mentions(t, r, name); count != 1 {
				t.Fatalf("%s is accounted for %d times in %s", name, count, describe(r))
			}
		}
		names := map[string]bool{}
		for _, student := range r.Students {
			if names[student.Name] || student.Name == "" {
				t.Fatalf("the name %q is not one student's in %s", student.Name, describe(r))
			}
			names[student.Name] = true
		}
	})
}

// mentions counts how often a roster gives a source to a student or skips it, and checks its content.
func mentions(t failer, r *Roster, path string) (count int) {
	for _, source := range r.Sources() {
		content, err := os.ReadFile(source.Disk)
		must(t, err)
		if source.Path == path && string(content) == strings.TrimPrefix(path, "Cy.zip/") {
			count++
		}
	}
	for _, skipped := range r.Skipped {
		if strings.HasPrefix(path+"/", skipped.Path+"/") {
			count++
		}
	}
	return count
}
