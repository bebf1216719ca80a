package main

import (
	"time"

	"github.com/spf13/cobra"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
)

// The CPU time for one run, unless --timeout is given.
const (
	judgeTimeLimit   = 2 * time.Second
	contestTimeLimit = time.Second
)

// rules are what the commands that run programs have in common.
type rules struct {
	puzzle *puzzle.Puzzle
	seed   uint64
	// timeout is 0 unless the user has chosen one.
	timeout         time.Duration
	contest, asJSON bool
}

func (r *rules) timeLimit() time.Duration {
	switch {
	case r.timeout > 0:
		return r.timeout
	case r.contest:
		return contestTimeLimit
	}
	return judgeTimeLimit
}

func (r *rules) setTimeout(typed string) error {
	const longest = 24 * time.Hour // so that its multiples do not overflow
	value, err := time.ParseDuration(typed)
	if err != nil || value <= 0 {
		return positiveTime.With()
	}
	r.timeout = min(value, longest)
	return nil
}

// addRules returns a function that gives the rules once the flags are parsed.
func (c *console) addRules(cmd *cobra.Command) func(seed uint64) rules {
	var r rules
	chosen, flags := c.addRequiredPuzzle(cmd), cmd.Flags()
	flags.Func("timeout", i18n.Text{
		EN: "the CPU time `D` for one run (default: {0}, or {1} with --contest)",
		ZH: "每次运行的 CPU 时限 `D`（默认 {0}，加 --contest 时为 {1}）",
	}.With(judgeTimeLimit, contestTimeLimit).In(c.lang), r.setTimeout)
	flags.BoolVar(&r.contest, "contest", false, i18n.Text{
		EN: "use CSP's compiler flags, files and limits",
		ZH: "使用 CSP 的编译选项、文件读写规则和时空限制",
	}.In(c.lang))
	flags.BoolVar(&r.asJSON, "json", false, i18n.Text{EN: "print the result as JSON", ZH: "以 JSON 输出结果"}.In(c.lang))
	return func(seed uint64) rules {
		r.puzzle, r.seed = chosen.puzzle, seed
		return r
	}
}
