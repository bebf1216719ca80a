package main

import (
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"cardtable/app/internal/textbook"
)

// student is a user's program: student PUZZLE BEHAVIOUR [FILE]. A behaviour is one
// of those below, or the name of a wrong textbook solution, or else it is right.
func student() {
	s := fakeStudent{puzzle: os.Args[1], solve: textbook.Right(os.Args[1])}
	behaviour := os.Args[2]
	if len(os.Args) > 3 {
		s.file = strings.TrimPrefix(os.Args[3], "--file=")
	}
	for _, wrong := range textbook.Wrong(s.puzzle) {
		if wrong.Name == behaviour {
			s.solve = wrong.Run
		}
	}
	behave, ok := behaviours[behaviour]
	if !ok {
		behave = fakeStudent.answer
	}
	input, _ := io.ReadAll(os.Stdin)
	s.input = string(input)
	behave(s)
}

type fakeStudent struct {
	puzzle, file, input string
	solve               func(input string) string
}

var behaviours = map[string]func(fakeStudent){
	"files": func(s fakeStudent) {
		input, _ := os.ReadFile(s.puzzle + ".in")
		_ = os.WriteFile(s.puzzle+".out", []byte(s.solve(string(input))), 0o600)
	},
	"logged-noise": func(s fakeStudent) {
		const mostAnsweredRightly = 40
		s.log("run")
		if len(strings.Fields(s.input)) > mostAnsweredRightly {
			fmt.Println(crc32.ChecksumIEEE([]byte(s.input)) % 52)
			return
		}
		s.answer()
	},
	"needs-file": func(s fakeStudent) {
		if _, err := os.Stat(s.file); err == nil {
			s.answer()
		}
	},
	"getchar": func(s fakeStudent) {
		if !strings.Contains(s.input, "\r") {
			s.answer()
		}
	},
	"small-array": func(s fakeStudent) {
		const linesOfTenDeals = 3*10 + 1
		if strings.Count(s.input, "\n") > linesOfTenDeals {
			fmt.Fprintln(os.Stderr, "index out of range\x1b")
			os.Exit(3)
		}
		s.answer()
	},
	"flood": func(s fakeStudent) {
		for output := s.solve(s.input); ; {
			fmt.Print(output)
		}
	},
	"leave-child": func(s fakeStudent) {
		s.startChild()
		s.answer()
	},
	"wrong-then-hang": func(s fakeStudent) {
		if os.Mkdir(s.file+".ran", 0o700) == nil {
			fmt.Println(-1)
			return
		}
		s.hang()
	},
	"hang":  fakeStudent.hang,
	"sleep": fakeStudent.sleep,
}

func (s fakeStudent) answer() { fmt.Print(s.solve(s.input)) }

func (fakeStudent) sleep() { time.Sleep(2 * time.Minute) }

func (s fakeStudent) hang() {
	s.startChild()
	s.sleep()
}

// startChild starts a child that sleeps, and logs both process IDs.
func (s fakeStudent) startChild() {
	child := exec.Command("student", s.puzzle, "sleep")
	child.Stdout = os.Stdout
	_ = child.Start()
	s.log(os.Getpid(), child.Process.Pid)
}

func (s fakeStudent) log(values ...any) {
	f, _ := os.OpenFile(s.file, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	defer f.Close()
	fmt.Fprintln(f, values...)
}
