package roster

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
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

func read(t failer, name, scratch string, names ...string) *Roster {
	t.Helper()
	top, err := Open(name, scratch)
	must(t, err)
	return Read(top, catalog.All.Puzzles(), names)
}

// describe writes a roster as "Ann:2 Bo:0 ?poker.cpp -notes.txt": each student's
// count of sources, those that are nobody's, and what is skipped.
func describe(r *Roster) string {
	var words []string
	for _, student := range r.Students {
		if student.Apart != nil {
			words = append(words, "?"+student.Name)
			continue
		}
		own := slices.DeleteFunc(slices.Clone(student.Sources), func(s Source) bool { return s.OtherProblem })
		words = append(words, fmt.Sprint(student.Name, ":", len(own)))
	}
	for _, skipped := range r.Skipped {
		words = append(words, "-"+skipped.Path)
	}
	return strings.Join(words, " ")
}

// expectRoster reads the files both as a folder and as a zip.
func expectRoster(t *testing.T, files, want string, names ...string) {
	t.Helper()
	folder := filepath.Join(t.TempDir(), "class")
	writeFiles(t, folder, strings.Fields(files))
	must(t, os.WriteFile(folder+".zip", zipOf(t, strings.Fields(files)...), 0o600))
	sorted := func(s string) []string { return slices.Sorted(strings.FieldsSeq(s)) }
	if got := describe(read(t, folder, t.TempDir(), names...)); got != want {
		t.Errorf("%s:\ngot  %s\nwant %s", files, got, want)
	}
	if got := describe(read(t, folder+".zip", t.TempDir(), names...)); !slices.Equal(sorted(got), sorted(want)) {
		t.Errorf("%s, zipped:\ngot  %s\nwant %s", files, got, want)
	}
}

func TestAPathNamesItsStudent(t *testing.T) {
	for _, file := range strings.Fields(`Ann.cpp Ann/any.cpp Ann/poker/poker.cpp Ann/Ann.cpp Ann_poker.cpp 新建文件夹/Ann.cpp
		作业.zip/Ann/poker.cpp Ann.zip/Ann/poker.cpp Ann(1)/Ann.cpp 第2周/Ann.cpp Ann/Project1/main.cpp Ann的作业2.cpp
		P11227-Ann.cpp Ann(补交).py Ann/poker(1)-副本.cpp Ann/UVa_555.c Ann/第一题.cpp Ann/源.cpp Ann/备份/poker.cpp`) {
		expectRoster(t, file+" Bo.cpp", map[bool]string{true: "Ann:1 Bo:1", false: "Bo:1 Ann:1"}[file < "Bo"])
	}
}

func TestFoldersAsTheyArrive(t *testing.T) {
	for files, want := range map[string]string{
		"Ann.cpp Ann(1).cpp Ann.zip/poker.cpp Ann/v2.cpp 补交/Ann.cpp": "Ann:5",

		"any/Ann.cpp any/Bo.cpp":                                                     "Ann:1 Bo:1",
		"any/Ann.cpp any/Bo.cpp Cy/poker.cpp":                                        "Cy:1 any/Ann:1 any/Bo:1",
		"一班/Ann.cpp 一班/Bo.cpp 标程/poker.cpp 标程/ac.cpp":                                "Ann:1 Bo:1 ?标程/ac.cpp ?标程/poker.cpp",
		"一班/Ann.cpp 一班/Bo.cpp poker/poker.cpp":                                       "Ann:1 Bo:1 ?poker/poker.cpp",
		"20231786.cpp Bridget.cpp 1786.cpp":                                          "1786:1 20231786:1 Bridget:1",
		"Ann/poker/poker.cpp Ann/chain/chain.cpp Bo/explore.cpp Bo/chain.cpp":        "Ann:1 Bo:0",
		"download/class1/Ann.cpp":                                                    "Ann:1",
		"download/class1/Ann.cpp download/class2/Bo.cpp":                             "class1/Ann:1 class2/Bo:1",
		"一班/甲/poker.cpp 二班/丙/poker.cpp 二班/丁/":                                        "一班/甲:1 二班/丙:1 二班/丁:0",
		"source/Ann/poker.cpp source/Bo/ data/poker/poker1.in data/poker/poker1.ans": "Ann:1 Bo:0 -data",
		"source/Ann/poker.cpp data/poker/poker1.in data/poker/spj.cpp":               "Ann:1 ?data/poker/spj.cpp",
		"Ann.cpp 题目/题面.pdf 样例/poker1.in 讲义/1.pdf":                                    "Ann:1 -讲义/1.pdf -题目/题面.pdf",
		"U11_P7_R0a01_S1@100.cc.cc14o2 U11_P8_R0a02_S2@0.py.py3":                     "U11:2",
		"Ann/poker.cpp.txt":                                                          "Ann:0 -Ann/poker.cpp.txt",
		"Ann.cpp.txt":                                                                "Ann:0 -Ann.cpp.txt",
		"Ann.rar":                                                                    "Ann:0 -Ann.rar",
		"Ann.exe":                                                                    "Ann:0 -Ann.exe",
		"Ann/Main.java":                                                              "Ann:0 -Ann/Main.java",
		"7A/Ann.cpp 7A/Bo.cpp 7A/Cy.tar.gz 7A/Bo.rar":                                "Ann:1 Bo:1 Cy:0 -7A/Bo.rar -7A/Cy.tar.gz",
		"Ann/poker.cpp Ann/poker.exe Ann/a.exe Ann/poker.in Ann/scores.csv":          "Ann:1",
		"Ann/any.cpp Ann/a.exe Ann/pictures/":                                        "Ann:1 -Ann/a.exe",
		"Ann/a.py Ann/venv/lib/x.py .old/Bo.cpp .vscode/a.json __MACOSX/._Ann.cpp":   "Ann:1 -.old -Ann/venv",

		// In doubt, two sources are two students'.
		"陈晨(12).cpp 陈晨(35).cpp":                                 "陈晨(12):1 陈晨(35):1",
		"Ann/poker.cpp Ann/std.cpp Ann/标程.cpp":                  "Ann:1 ?Ann/std.cpp ?Ann/标程.cpp",
		"s1.cpp s2.cpp 作业01.cpp 作业11.cpp":                       "s1:1 s2:1 01:1 11:1",
		"Ann.cpp Ann/any.cpp Bo/a.cpp Bo/b.cpp":                 "Ann/any:1 Ann:1 Bo/a:1 Bo/b:1",
		"初一(1)/Ann.cpp 初一(2)/Ann.cpp 初一(1)/Bo.cpp 初一(2)/Bo.cpp": "初一(1)/Ann:1 初一(1)/Bo:1 初一(2)/Ann:1 初一(2)/Bo:1",
		"一班/poker1.cpp 一班/poker2.cpp":                           "?一班/poker1.cpp ?一班/poker2.cpp",
	} {
		expectRoster(t, files, want)
	}
}

func TestAListedNameClaimsThePathsThatHoldIt(t *testing.T) {
	names := []string{"张三丰", "张三", "Ann Lee", "Ann", "2", "Bo"}
	for files, want := range map[string]string{
		"一班/01张三丰交.cpp x/张三/any/thing.py 补交/张三(2).cpp":     "张三丰:1 张三:2 Ann Lee:0 Ann:0 2:0 Bo:0",
		"ann_lee.cpp Ann/v2.cpp 第2周/Ann.c 2班/2.cpp Bo.rar": "张三丰:0 张三:0 Ann Lee:1 Ann:2 2:1 Bo:0 -Bo.rar",
		"Bo/poker.cpp Bo/标程.cpp 标程/2.cpp":                  "张三丰:0 张三:0 Ann Lee:0 Ann:0 2:0 Bo:1 ?Bo/标程.cpp ?标程/2.cpp",
		"12.cpp Anna.cpp Bo/Ann.cpp 张三丰和张三.cpp":            "张三丰:0 张三:0 Ann Lee:0 Ann:0 2:0 Bo:0 ?12.cpp ?Anna.cpp ?Bo/Ann.cpp ?张三丰和张三.cpp",
	} {
		expectRoster(t, files, want, names...)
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
	if files := top.Files(); len(files) != 1 {
		t.Errorf("%d files count against the limit", len(files))
	}
}

// expectReasons looks for each skipped file's message within its reason.
func expectReasons(t *testing.T, r *Roster, want map[string]i18n.Text) {
	t.Helper()
	for _, skipped := range r.Skipped {
		if !holdsMessage(skipped.Reason, want[skipped.Path]) {
			t.Errorf("%s: %v", skipped.Path, skipped.Reason)
		}
	}
	if len(r.Skipped) != len(want) {
		t.Errorf("got %s", describe(r))
	}
}

func holdsMessage(value any, want i18n.Text) bool {
	if m, ok := value.(i18n.Message); ok {
		return m.Text == want || slices.ContainsFunc(m.Args, func(arg any) bool { return holdsMessage(arg, want) })
	}
	return value == want
}

func TestEachSkippedFileHasItsReason(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs links")
	}
	folder := t.TempDir()
	writeFiles(t, folder, strings.Fields("Ann.cpp Bo.exe Cy.rar Di.cpp.txt Ed.docx Fay.zip Main.java 名单.xlsx"))
	must(t, os.WriteFile(filepath.Join(folder, "Gus.zip"), zipOf(t, "poker.exe"), 0o600))
	must(t, os.Symlink("nowhere", filepath.Join(folder, "Hal")))
	must(t, os.Symlink(".", filepath.Join(folder, "Ida")))
	expectReasons(t, read(t, folder, t.TempDir()), map[string]i18n.Text{
		"Bo.exe": isProgram, "Cy.rar": isArchive, "Di.cpp.txt": isMisnamed, "Ed.docx": isNoSource, "Fay.zip": damagedZip,
		"Gus.zip": isEmptyZip, "Hal": isUnreadable, "Ida": linksBack, "Main.java": run.CompileItFirst, "名单.xlsx": isUnusedList,
	})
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

// standing is all that a grading takes from the roster about one source.
type standing struct {
	ownPath, namedFor   string
	loose, other, apart bool
	// versions are the paths that are graded as the same student's.
	versions string
}

// standings leaves out the sources that are not among paths.
func standings(r *Roster, paths []string) map[string]standing {
	all := map[string]standing{}
	for _, student := range r.Students {
		var versions []string
		own := slices.DeleteFunc(slices.Clone(student.Sources), func(s Source) bool { return !slices.Contains(paths, s.Path) })
		for _, s := range own {
			versions = append(versions, s.Path)
		}
		for _, s := range own {
			all[s.Path] = standing{s.OwnPath, fmt.Sprint(s.NamedFor), s.Loose, s.OtherProblem, student.Apart != nil, fmt.Sprint(versions)}
		}
	}
	return all
}

func TestNoSourceIsLostOrMovedByAnotherFile(t *testing.T) {
	folders := strings.Fields("Ann Bo any 一班 二班 补交 标程 poker bridge chain v1 data source .old Cy.zip")
	files := strings.Fields(`Ann.cpp Ann(1).py Bo.cpp any.cpp poker.cpp chain.cpp v2.c a.cc.cc14 poker.in poker.exe Di.rar
		scores.csv Main.java pyvenv.cfg CMakeCache.txt 题面.pdf`)
	randomPath := rapid.Custom(func(t *rapid.T) string {
		names := rapid.SliceOfN(rapid.SampledFrom(folders), 0, 3).Draw(t, "folders")
		return path.Join(append(names, rapid.SampledFrom(files).Draw(t, "file"))...)
	})
	parent := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		class, err := os.MkdirTemp(parent, "")
		must(t, err)
		names := rapid.SampledFrom([][]string{nil, {"Bo", "Ann", "Di"}}).Draw(t, "names")
		paths := rapid.SliceOfNDistinct(randomPath, 2, 14, rapid.ID).Draw(t, "paths")
		first := paths[:rapid.IntRange(1, len(paths)-1).Draw(t, "first")]
		writeFiles(t, class, first)
		before := standings(read(t, class, parent, names...), first)
		writeFiles(t, class, paths)
		r := read(t, class, parent, names...)
		if after := standings(r, first); !maps.Equal(before, after) {
			t.Fatalf("from\n%+v\nto\n%+v", before, after)
		}
		for _, name := range paths {
			if count := mentions(t, r, name); run.IsSource(name) && count != 1 {
				t.Fatalf("%s is accounted for %d times in %s", name, count, describe(r))
			}
		}
		shown := map[string]bool{}
		for _, student := range r.Students {
			if shown[student.Name] || student.Name == "" {
				t.Fatalf("the name %q is not one student's in %s", student.Name, describe(r))
			}
			shown[student.Name] = true
		}
	})
}

// mentions counts how often a roster gives a source to a student or skips it, and checks its content.
func mentions(t failer, r *Roster, path string) (count int) {
	for _, source := range r.Sources() {
		content, err := os.ReadFile(source.Disk)
		must(t, err)
		if source.Path == path && string(content) == path {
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
