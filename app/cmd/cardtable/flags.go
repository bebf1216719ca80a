package main

import (
	"math"
	"os"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"cardtable/app/internal/core/catalog"
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/text"
)

// chooseLanguage looks ahead of the flag parser, whose own help and errors
// already need the language.
func chooseLanguage(args []string) i18n.Lang {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	asked := flags.String("lang", "", "")
	flags.BoolP("help", "h", false, "") // or else it ends the parsing
	_ = flags.Parse(args)               // the real parser reports what is wrong
	if lang, ok := i18n.Parse(*asked); ok {
		return lang
	}
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if locale := os.Getenv(name); locale != "" {
			return i18n.Choose(locale)
		}
	}
	return i18n.Choose(systemLanguages()...)
}

// checkLanguage only checks the value of --lang: chooseLanguage has acted on it already.
func checkLanguage(value string) error {
	if _, ok := i18n.Parse(value); !ok {
		return oneOf.With(i18n.List[i18n.Lang]{i18n.Chinese, i18n.English})
	}
	return nil
}

// A puzzleFlag holds nil until --puzzle is given.
type puzzleFlag struct{ puzzle *puzzle.Puzzle }

func (f *puzzleFlag) String() string { return "" }
func (f *puzzleFlag) Type() string   { return "ID" }

func (f *puzzleFlag) Set(id string) error {
	f.puzzle = catalog.All.ByID(id)
	if f.puzzle == nil {
		return oneOf.With(puzzleIDs())
	}
	return nil
}

func puzzleIDs() (ids i18n.List[string]) {
	for _, p := range catalog.All.Puzzles() {
		ids = append(ids, p.ID)
	}
	return ids
}

func (c *console) addOptionalPuzzle(cmd *cobra.Command) *puzzleFlag {
	f := new(puzzleFlag)
	cmd.Flags().Var(f, "puzzle", i18n.Text{EN: "{0} (default: detected)", ZH: "{0}（默认自动识别）"}.With(puzzleIDs()).In(c.lang))
	return f
}

func (c *console) addRequiredPuzzle(cmd *cobra.Command) *puzzleFlag {
	f := new(puzzleFlag)
	cmd.Flags().Var(f, "puzzle", puzzleIDs().In(c.lang))
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if f.puzzle == nil {
			return usageError(cmd, puzzleRequired.With(oneOf.With(puzzleIDs())))
		}
		return nil
	}
	return f
}

// A numberFlag is always decimal. The flag package's own would take 0715 for octal.
type numberFlag struct{ value, limit uint64 }

func (f *numberFlag) String() string { return strconv.FormatUint(f.value, 10) }
func (f *numberFlag) Type() string   { return "N" }

func (f *numberFlag) Set(typed string) error {
	value, ok := text.ParseNumber(typed)
	if !ok || value > f.limit {
		return wholeNumber.With(f.limit)
	}
	f.value = value
	return nil
}

func addNumber(cmd *cobra.Command, name string, value, limit uint64, usage string) *uint64 {
	f := &numberFlag{value, limit}
	cmd.Flags().Var(f, name, usage)
	return &f.value
}

func (c *console) addSeed(cmd *cobra.Command) *uint64 {
	seed := addNumber(cmd, "seed", 0, math.MaxUint64, i18n.Text{
		EN: "the same seed `N` gives the same data (default: a new one)",
		ZH: "种子 `N` 相同，数据就相同（默认随机）",
	}.In(c.lang))
	*seed = puzzle.NewSeed() // only now, so that the help does not show it
	return seed
}
