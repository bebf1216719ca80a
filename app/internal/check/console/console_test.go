package console

import (
	"strings"
	"testing"

	"cardtable/app/internal/core/text"
)

const input = "4\nDQ\nH3\nDQ\nDT\n"

// Each window has ECHO for the input.
func read(window string) *Window { return Read(strings.ReplaceAll(window, "ECHO", input), input) }

func TestTheIDEsOwnLinesAreLeftOut(t *testing.T) {
	for _, window := range []string{
		"ECHO49\n[Finished in 0.3s]",
		"ECHO49[Finished in 312ms]\n",
		"[Running] cd \"d:\\oi\\\" && g++ a.cpp -o a && \"d:\\oi\\\"a\n49\n\n[Done] exited with code=0 in 0.52 seconds\n",
		"ECHO49\n\n\n...Program finished with exit code 0\nPress ENTER to exit console.",
		"/tmp/Xy12.o\nECHO49\n\n\n=== Code Execution Successful ===",
		"ECHO49\n\n** Process exited - Return Code: 0 **\nPress Enter to exit terminal",
		"ECHO49\n\n\n------------------\n(program exited with code: 0)\nPress return to continue\n",
		"ECHO49\nProgram ended with exit code: 0",
		"ECHO49Program ended with exit code: 0",
		"ECHO49\n\n[Program finished]",
		"ECHO49\n\n[进程已完成]",
		"ECHO49\n程序运行结束，退出码：0，用时 15 毫秒\n",
		"ECHO49请按任意键继续. . .\n\n--------------------------------\nProcess exited after 1 seconds with return value 0\n请按任意键继续. . .",
		"ECHO49\n\nProcess returned 0 (0x0)   execution time : 2.016 s\nPress any key to continue.\nECHO49\n",
		"12:03:04: Starting D:\\qt\\a.exe...\nECHO49\n12:03:09: D:\\qt\\a.exe exited with code 0\n",
		"Compiling...\nBuild finished successfully in 1.2 s\n\nRunning...\nECHO49\nExit code: 0\nTime: 15 ms\nMemory: 3120 KB\n",
		"正在编译...\n编译成功\n开始运行\nECHO49\n运行结束\u00a0返回值：0\n",
		">>> %Run a.py\nECHO49\n>>> ",
		"Python 3.12.1 (tags/v3.12.1:2305ca5) on win32\nType \"help\" for more information.\n>>> \n=== RESTART: D:/py/扑克.py ===\nECHO49\n>>> ",
		"Python 3.12.1 on win32\n\n= RESTART: C:\\Users\\li\\a.py\nECHO49\n",
		"\"C:\\Program Files\\Python312\\python.exe\" D:\\a.py\n49\n\nProcess finished with exit code 0",
		"(.venv) PS D:\\py> & python.exe d:/py/a.py\nECHO49\n(.venv) PS D:\\py> ",
		"PS D:\\oi> cd \"d:\\oi\\\" ; if ($?) { g++ a.cpp -o a } ; if ($?) { .\\a }\nECHO49\nPS D:\\oi>",
		"D:\\oi>a.exe\nECHO49D:\\oi>",
		"Last login: Sat Dec 26 10:55:21 on ttys001\nli@MacBook-Air oi % ./a.out\nECHO49\nli@MacBook-Air oi % ",
		"li@pc MINGW64 /d/oi\n$ ./a.exe\nECHO49\nli@pc MINGW64 /d/oi\n$",
		"ECHO49%   \nli@mac oi % ",
		"ECHO49\n\n--------------------------------\nProcess exited normally.\nPress any key to continue . . .",
		"ECHO49\nsh: 1: pause: not found\n",
		"In [1]: runfile('D:/a.py')\nECHO49\n\nIn [2]: ",
		"4\n49\nProcess returned 0 (0x0)",
		"~/workspace$ ./main\nECHO49~/workspace$ ",
		"➜  oi ./a\nECHO49\n➜  oi ",
		"4      \nDQ     \nH3     \nDQ     \nDT     \n^Z     \n49     \nPress any key to continue . . .      \n",
	} {
		w := read(window)
		if got := string(w.Outputs[0].Text()); got != "49\n" || w.Failure != "" || !w.IsConsole {
			t.Errorf("%q\nleaves %q, failure %q, console: %v", window, got, w.Failure, w.IsConsole)
		}
	}
}

func TestAProgramsOwnLinesStay(t *testing.T) {
	for window, want := range map[string]string{
		"Enter n: 4\nCard 1: DQ\nCard 2: H3\nCard 3: DQ\nCard 4: DT\n49\n":                               "Enter n: \nCard 1: \nCard 2: \nCard 3: \nCard 4: \n49\n",
		"请输入牌的数量4\nDQ\nH3\nDQ\nDT\n还需要49张请按任意键继续. . .":                                                   "请输入牌的数量\n还需要49张\n",
		"Poker v1.0\nECHO49\nProcess returned 0":                                                         "Poker v1.0\n49\n",
		"开始运行\nECHO49\nExit code: 0":                                                                     "开始运行\n49\n",
		"D:\\oi>a\npoker.cpp by Li\nECHO49\nD:\\oi>":                                                     "poker.cpp by Li\n49\n",
		"[poker.cpp:12] n=4\n49\n":                                                                       "[poker.cpp:12] n=4\n49\n",
		"D:\\oi\\poker.in\n49\nProcess returned 0":                                                       "D:\\oi\\poker.in\n49\n",
		"ECHO49\nBye请按任意键继续. . .":                                                                        "49\nBye\n",
		"ECHO49\nByeD:\\oi>":                                                                             "49\nBye\n",
		"ECHO49%\nD:\\oi>":                                                                               "49%\n",
		"ECHO49\n== 程序结束 ==\nBye\nProcess returned 0":                                                    "49\n== 程序结束 ==\nBye\n",
		"[Running] d:\\a\n49\n[Done] exited with code=0\n[Running] d:\\a\n48\n[Done] exited with code=0": "48\n",
		"===== Poker =====\nECHO49\n":                                                                    "===== Poker =====\n49\n",
		"ECHO49\n程序结束\n":                                                                                 "49\n程序结束\n",
		"ECHO49\nTime used = 0.01 s\n":                                                                   "49\nTime used = 0.01 s\n",
		"ECHO49\n程序结束, 用时 0.01 s\n":                                                                      "49\n程序结束, 用时 0.01 s\n",
		"ECHO49\n----------\nTime: 2 ms\n":                                                               "49\n----------\nTime: 2 ms\n",
		"ECHO49\nProcess finished\n":                                                                     "49\nProcess finished\n",
		"ECHO49\nPress any key to continue...":                                                           "49\nPress any key to continue...\n",
		"ECHO49\n== 程序结束 ==\nProcess returned 0":                                                         "49\n== 程序结束 ==\n",
		"ECHO49\nexit 0\n----------\nExit code: 0":                                                       "49\nexit 0\n",
		"ECHOreturn 3\nfinished reading\n49\n":                                                           "return 3\nfinished reading\n49\n",
		"ECHO--------------------\n49\n":                                                                 "--------------------\n49\n",
		"ECHO请按任意键继续. . .\n49\n":                                                                         "请按任意键继续. . .\n49\n",
		"ECHOans = 49 Press any key to continue . . .":                                                   "ans = 49 \n",
	} {
		w := read(window)
		if got := string(w.Outputs[0].Text()); got != want || w.Failure != "" {
			t.Errorf("%q\nleaves %q, want %q; failure %q", window, got, want, w.Failure)
		}
	}
}

func TestAFailureIsNamedAndGivesNoNumber(t *testing.T) {
	for window, want := range map[string]string{
		"ECHO\n进程退出, 总耗时 2.1034 s. 返回值: 3221225620; CPU 时间: 15.6250 ms; 内存: 3120 KB.": "3221225620",
		"ECHO\nProcess returned -1073741819 (0xC0000005)   execution time : 1.1 s":    "-1073741819",
		"ECHO\n进程已结束，退出代码为 -1073741571 (0xC00000FD)":                                  "-1073741571",
		"ECHO[Finished in 0.4s with exit code 1]\n[cmd: ['a.exe']]":                   "1",
		"ECHO^C\nD:\\oi>":                                            "^C",
		"4\n\nProcess returned 1 (0x1)":                              "1",
		"ECHOexit status 49\n":                                       "49",
		"ECHOSegmentation fault (core dumped)\n":                     "Segmentation fault",
		"ECHO[1]    49 segmentation fault  ./a\n":                    "segmentation fault",
		"ECHO./run.sh: line 3:    49 Floating point exception./a\n":  "Floating point exception",
		"ECHO*** stack smashing detected ***: terminated\nAborted\n": "stack smashing",
		"ECHOa: a.cpp:49: int main(): Assertion `n < 3' failed.\n":   "Assertion",
		"ECHOAssertion failed: n < 3, file a.cpp, line 49\n":         "Assertion failed",
		"ECHOterminate called after throwing an instance of 'std::bad_alloc'\n  what():  49\nAborted (core dumped)\n":                  "std::bad_alloc",
		"4\nDQ\nH3\nTraceback (most recent call last):\n  File \"D:\\a.py\", line 49, in <module>\n    49\nKeyError: 'T'\n>>> ":        "KeyError",
		"D:\\py>python a.py\n  File \"D:\\py\\a.py\", line 49\n    print(52 -\n         ^\nSyntaxError: '(' was never closed\nD:\\py>": "SyntaxError",
	} {
		w := read(window)
		if got := string(w.Outputs[0].Text()); got != "" || w.Failure != want {
			t.Errorf("%q\nleaves %q, with the failure %q, want %q", window, got, w.Failure, want)
		}
	}
}

func TestRunsMustAgree(t *testing.T) {
	for window, want := range map[string]bool{
		"C:\\>a\nECHO48\nC:\\>a\nECHO49\nC:\\>":                   true,
		"C:\\>a\nECHOC:\\>type a.ans\n49\nC:\\>":                  true,
		"C:\\>a < in\nans=48\nC:\\>type a.ans\n49\nC:\\>":         true,
		"48\nC:\\>type a.ans\n49\nC:\\>":                          true,
		"$ ./a < in\nSegmentation fault\n$ cat ans\n49\n$":        true,
		"C:\\>a\nECHO49\nC:\\>a < in\n49\nC:\\>":                  false,
		"C:\\>a\nC:\\>type poker.out\n49\nC:\\>":                  false,
		"$ g++ a.cpp\na.cpp:3:1: warning\n 3 | f(\n$ ./a\nECHO49": false,
		"$ ./a < in\n49\n$ ls\n1.in a a.cpp\n$":                   false,
	} {
		w := read(window)
		if w.RunsDiffer != want || !want && string(w.Outputs[0].Text()) != "49\n" {
			t.Errorf("%q: runs differ: %v, output %q", window, w.RunsDiffer, w.Outputs[0].Text())
		}
	}
}

func TestAListedFileMustBeThePrograms(t *testing.T) {
	for window, want := range map[string]bool{
		"C:\\>a < in > out\nC:\\>type poker.ans\n49\nC:\\>":    true,
		"C:\\>a <in >mine.txt\nC:\\>type poker.out\n49\nC:\\>": true,
		"C:\\>a\nC:\\>type data\\poker2.out\n49\nC:\\>":        true,
		"$ ./a < in > out && cat ans\n49\n$":                   true,
		"$ ./a < in > res.txt 2> log\n$ cat ./res.txt\n49\n$":  false,
		"$ cat poker.in | ./a\n49\n$":                          false,
		"PS D:\\oi2> .\\a\nPS D:\\oi2> cat .\\poker.out\n49\n": false,
		"li@pc ~/oi> ./a\nli@pc ~/oi> cat poker.out\n49\n":     false,
		"C:\\>a < in\n49\nC:\\>type poker.ans\n49\nC:\\>":      false,
	} {
		if got := read(window).ShowsOtherFile; got != want {
			t.Errorf("%q: got %v", window, got)
		}
	}
}

func TestABlankLineAfterTheEchoIsReadBothWays(t *testing.T) {
	var got []string
	for _, output := range read("ECHO\n49\n").Outputs {
		got = append(got, string(output.Text()))
	}
	if joined := strings.Join(got, "|"); joined != "49\n|\n49\n" {
		t.Errorf("got %q", got)
	}
}

func TestPositionsLeadBackToTheWindow(t *testing.T) {
	output := read("D:\\oi>a\n4\nDQ\nH3\nDQ\nDT17\nD:\\oi>").Outputs[0]
	for in, want := range map[text.Position]string{{Line: 1, Column: 2}: "6:4", {Line: 2, Column: 1}: "7:1"} {
		if got := output.Position(in).String(); got != want {
			t.Errorf("%v is at %s, want %s", in, got, want)
		}
	}
}

func BenchmarkReadDebugLines(b *testing.B) {
	window := strings.Repeat("debug: card 17 goes to seat 3\n", MaxSize/32)
	b.SetBytes(int64(len(window)))
	for b.Loop() {
		Read(window, input)
	}
}
