package run

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const (
	usesGets  = "#include <stdio.h>\nint main() { char s[9]; gets(s); }\n"
	narrows   = "int limit[2] = {1e9, 0};\nint main() {}\n"
	usesGNU   = "int main() { typeof(1) zero = 0; return zero; }\n"
	describes = `#include <stdio.h>
int main() {
#ifdef ONLINE_JUDGE
	printf("judge ");
#endif
#ifdef __OPTIMIZE__
	printf("optimized ");
#endif
	printf("%ld", __cplusplus);
}`
)

func TestAnotherStandardIsTriedOutsideAContest(t *testing.T) {
	w := newWorkspace(t)
	for text, want := range map[string]string{usesGets: "C++11", narrows: "C++98"} {
		if got := build(t, w, "a.cpp", text).Standard; got == nil || got.Name != want {
			t.Errorf("%s: built as %v, want %s", text, got, want)
		}
	}
	if got := build(t, w, "a.cpp", usesGNU).Standard; got != nil {
		t.Errorf("a usual source is built as %v", got)
	}
}

func TestAContestBuildsWithItsOwnFlags(t *testing.T) {
	w := newWorkspace(t)
	compileError(t, w, source("a.cpp", narrows), true)
	compileError(t, w, source("a.cpp", usesGNU), true)
	program, err := w.Build(t.Context(), source("a.cpp", describes), true)
	must(t, err)
	if got := string(runOnce(t, program, "", roomy).Output); got != "optimized 201402" {
		t.Errorf("the program is built as %q", got)
	}
}

func TestFlagsInCXXWin(t *testing.T) {
	t.Setenv("CXX", "g++ -std=c++98 -O0")
	w := newWorkspace(t)
	if got := string(runOnce(t, build(t, w, "a.cpp", describes), "", roomy).Output); got != "judge 199711" {
		t.Errorf("the program is built as %q", got)
	}
	compileError(t, w, source("a.cpp", "int main() { return [] { return nullptr; }() != 0; }"), false)
	build(t, w, "a.c", "int main(void) { int new = 0; return new; }")
}

func TestACompileErrorStartsAtTheFirstError(t *testing.T) {
	w := newWorkspace(t)
	e := compileError(t, w, source("我的.c", "#warning first\nint main(void) {\n  return missing; // out of memory\n}\n"), false)
	if e.Reason != Rejected || e.Line != 3 || !strings.Contains(e.Message, "missing") {
		t.Errorf("got %+v", e)
	}
	if !strings.HasPrefix(e.Log, "我的.c:3:") {
		t.Errorf("the log is\n%s", e.Log)
	}
	if e := compileError(t, w, source("a.c", "int mian(void) { return 0; }"), false); !strings.Contains(e.Message, "main") {
		t.Errorf("without main: got %+v", e)
	}
	if e := compileError(t, w, source("a.cpp", "\xff\xfei\x00n\x00t\x00"), false); e.Reason != SavedAsUTF16 {
		t.Errorf("in UTF-16: got %+v", e)
	}
}

func TestACompilerThatRunsAwayIsNamed(t *testing.T) {
	t.Setenv("CXX", script(t, "g++", `
grep -q hang solution.cpp && exec sleep 100
grep -q greedy solution.cpp && echo 'cc1plus: out of memory allocating 65536 bytes' && exit 1
grep -q roomy solution.cpp && echo 'solution.cpp:7:1: fatal error: error writing to a.s: No space left on device' && exit 1
exec g++ "$@"`))
	w := newWorkspace(t)
	if _, err := w.Build(t.Context(), source("a.cpp", "roomy"), false); !errors.Is(err, ErrDiskFull) {
		t.Errorf("with a full disk: %v", err)
	}
	if e := compileError(t, w, source("a.cpp", "greedy"), false); e.Reason != CompilerAtLimit {
		t.Errorf("got %+v", e)
	}

	defer func(usual limits) { toolLimits = usual }(toolLimits)
	toolLimits.cpu = time.Millisecond
	if e := compileError(t, w, source("a.cpp", "hang"), false); e.Reason != CompilerAtLimit {
		t.Errorf("got %+v", e)
	}
	t.Setenv("CXX", script(t, "g++", "exec sleep 100"))
	_, err := newWorkspace(t).Build(t.Context(), source("a.cpp", ""), false)
	if !errors.As(err, new(NoCompilerError)) || !says(err, hungCompiler) {
		t.Errorf("got %v", err)
	}
}

// fakeLibrary makes the compiler use a standard library with only the given headers.
func fakeLibrary(t *testing.T, headers map[string]string) {
	dir := t.TempDir()
	for name, text := range headers {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	t.Setenv("CXX", "g++ -nostdinc++ -isystem "+dir)
}

func TestAllHeadersAreSuppliedWhereTheyAreMissing(t *testing.T) {
	ours, err := runtimeFiles.ReadFile("runtime/" + allHeaders)
	must(t, err)
	headers := map[string]string{}
	for line := range strings.Lines(string(ours)) {
		if name, ok := strings.CutPrefix(line, "#include <"); ok {
			headers[strings.TrimSuffix(name, ">\n")] = ""
		}
	}
	headers["vector"] = "const int fromVector = 0;"
	fakeLibrary(t, headers)
	build(t, newWorkspace(t), "a.cpp", "#include <bits/stdc++.h>\nint main() { return fromVector; }")
}

func TestAPrecompiledHeaderChangesNoMeaning(t *testing.T) {
	fakeLibrary(t, map[string]string{allHeaders: "#pragma once\nconst int size = sizeof(short);\n"})
	w := newWorkspace(t)
	w.Precompile(t.Context(), false)
	toolchain, err := w.toolchain(false)
	must(t, err)

	const include, main = "#include<bits/stdc++.h>\n", "\nint main() { return size; }"
	for _, tc := range []struct {
		start       string
		precompiled bool
		exit        string
	}{
		{include, true, "2"},
		{"\uFEFF// \xc0\xee\r\n/* a * b **/ " + include + include, true, "2"},
		{"#define short char\n" + include, false, "1"},
		{"/* */ #define short char /* */\n" + include, false, "1"},
		{"// \\\n" + include + "const int size = 3;", false, "3"},
	} {
		program := build(t, w, "a.cpp", tc.start+main)
		precompiled := toolchain.precompiledFlags(program.Source, toolchain.standard, toolchain.judged) != nil
		if exit := runOnce(t, program, "", roomy).Exit; precompiled != tc.precompiled || exit != tc.exit {
			t.Errorf("%q: precompiled is %v, and the size %s; want %+v", tc.start, precompiled, exit, tc)
		}
	}
}

func TestALinkToTheStoreIsNotPython(t *testing.T) {
	stub := script(t, "python3", "echo 'Python was not found; install it from the Microsoft Store'; exit 49")
	python, err := newWorkspace(t).python()
	if err != nil {
		t.Skip(err)
	}
	t.Setenv("PATH", filepath.Dir(stub))
	if _, err := newWorkspace(t).Build(t.Context(), source("a.py", ""), false); !says(err, noPython) {
		t.Errorf("got %v", err)
	}
	must(t, os.Symlink(python, filepath.Join(filepath.Dir(stub), "py")))
	if got := runOnce(t, build(t, newWorkspace(t), "a.py", "print(52)"), "", roomy).Output; string(got) != "52\n" {
		t.Errorf("got %q", got)
	}
}

func TestOtherLanguagesAreToldHowToBeTested(t *testing.T) {
	for _, name := range []string{"Main.java", "main.go"} {
		_, err := newWorkspace(t).Prepare(t.Context(), []string{name}, "poker", false)
		if err == nil || !strings.Contains(err.Error(), CompileItFirst.EN) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestSourcesAreKnownByTheirExtensions(t *testing.T) {
	for name, want := range map[string]language{
		"a.CPP": languageCPP, "a.c": languageC, "U1@100.cc.cc14o2": languageCPP, "U1.py.py3": languagePython, "U1.py.pypy3": languagePython,
		"a.cpp.txt": "", "a.py.pyc": "", "a.c.csv": "", "cpp": "",
	} {
		if got := languageOf(name); got != want {
			t.Errorf("%s is in %q, want %q", name, got, want)
		}
	}
}

func TestAContestLacksSomeFunctionsOfOtherSystems(t *testing.T) {
	fakeLibrary(t, map[string]string{"mingw.h": "inline char *itoa(int, char *s, int) { return s; }\ninline char *strrev(char *s) { return s; }\n"})
	const start = "#include <mingw.h>\n#include <stdio.h>\nchar s[9];\n"
	w := newWorkspace(t)
	for name, call := range map[string]string{"gets": "gets(s)", "itoa": "itoa(1, s, 10)", "strrev": "strrev(s)"} {
		e := compileError(t, w, source("a.cpp", start+"int main() { "+call+"; }"), true)
		if e.Line != 4 || !strings.Contains(e.Message, name) {
			t.Errorf("%s: got %+v", call, e)
		}
	}
	program, err := w.Build(t.Context(), source("a.cpp", start+`void strrev(char *) { putchar('"'); puts("strrev"); } int main() { strrev(s); }`), true)
	must(t, err)
	if got := string(runOnce(t, program, "", roomy).Output); got != "\"strrev\n" {
		t.Errorf("the student's own function prints %q", got)
	}
}

func TestOnlyASourcesOwnFolderIsSearched(t *testing.T) {
	dir, w := t.TempDir(), newWorkspace(t)
	for name, text := range map[string]string{
		"a.cpp": "#include \"own.h\"\nint main() { return zero; }", "own.h": "const int zero = 0;",
		"a.py": "import string, own\nstring.digits", "own.py": "", "string.py": "", "abc.py": "exit(1)",
	} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	for _, name := range []string{"a.cpp", "a.py"} {
		s, err := ReadSource(filepath.Join(dir, name), name)
		must(t, err)
		works := func() bool {
			program, err := w.Build(t.Context(), s, false)
			return err == nil && runOnce(t, program, "", roomy).Ending == Finished
		}
		if !works() {
			t.Errorf("%s does not work in its own folder", name)
		}
		s.Isolate()
		if works() {
			t.Errorf("%s finds a file though it is isolated", name)
		}
	}
}

func TestPythonInGBK(t *testing.T) {
	const card = "\xc5\xc6" // 牌
	w := newWorkspace(t)
	for _, text := range []string{"n = 1\n# " + card, "# coding: utf-8\nn = '" + card + "'"} {
		if e := compileError(t, w, source("a.py", text), false); e.Reason != SavedAsGBK || e.Line != 2 {
			t.Errorf("%q: got %+v", text, e)
		}
	}
	// A Chinese Windows has Python write its messages in GBK.
	t.Setenv("PYTHONIOENCODING", "gbk")
	declared := build(t, w, "a.py", "#!python\r\n# -*- coding: gbk -*-\r\nraise KeyError('"+card+"')")
	if got := runOnce(t, declared, "", roomy); got.Fault == nil || got.Fault.Detail != "KeyError: '牌'" {
		t.Errorf("got %+v and %s", got.Fault, got.Stderr)
	}
}
