package catalog

import (
	"cmp"
	"errors"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/progress"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/scan"
	"cardtable/app/internal/core/text"
)

// Options say how to read an input.
type Options struct {
	// Puzzle is the puzzle that the input is for, or nil to detect it.
	Puzzle *puzzle.Puzzle
	// Preferred wins over the other puzzles of its family in detection.
	Preferred *puzzle.Puzzle
	// Choice picks one of [Reading.Inputs], from 1. At 0 the first is read.
	Choice int
	// Strict accepts only the judge's exact format, within the statement's limits.
	Strict bool
}

// A Reading is what became of a text.
type Reading struct {
	// Puzzle is never nil, though after an error it may be a guess.
	Puzzle *puzzle.Puzzle
	// Solution is nil if there is an error among the diagnostics.
	Solution    *puzzle.Solution
	Diagnostics []text.Diagnostic
	// Blank is set if the only error is that there is no input.
	Blank bool
	// Whole is set if the text stands on its own, and is no piece of an input. It
	// then holds cards with a count or a dealer, slips and all, or a whole deck,
	// or source code, or output.
	Whole bool
	// Bare is set if the text is only cards, with no count and no dealer.
	Bare bool
	// Ambiguous is set if the only error is that bare cards could be either
	// family's. [Options.Puzzle] settles that.
	Ambiguous bool

	// Inputs lists where the text holds inputs, and Choice is the one that was read, from 1.
	Inputs []text.Range
	Choice int
	// Terminator is where the mark that closes that input stands, or else zero.
	Terminator text.Position
	// PrintedBy lists the puzzles that print the sample output after the input, if any.
	PrintedBy []string
}

// Read reads a text as it was pasted or saved.
func (c Catalog) Read(raw []byte, options Options) Reading {
	reading, _ := c.ReadWithProgress(raw, options, nil) // only a progress can fail
	return reading
}

// FindInput returns the first input for a puzzle in a text, or nil.
func FindInput(p *puzzle.Puzzle, raw []byte) puzzle.Input {
	if s := (Catalog{p.Family}).Read(raw, Options{Puzzle: p}).Solution; s != nil {
		return s.Input
	}
	return nil
}

// ReadWithProgress is [Catalog.Read] for work that may be stopped.
func (c Catalog) ReadWithProgress(raw []byte, options Options, progress progress.Func) (Reading, error) {
	reading := Reading{Puzzle: cmp.Or(options.Puzzle, options.Preferred, c.Default())}
	scanned, err := open(raw, progress)
	if refusal, ok := errors.AsType[text.Refusal](err); ok {
		reading.Diagnostics = errorAt(text.Position{Line: 1, Column: 1}, refusal.Message)
		return reading, nil
	}
	if err != nil {
		return reading, err
	}

	found := c.survey(scanned, options.Puzzle)
	reading.Whole, reading.Bare, reading.Blank = found.isWhole(), isBare(scanned.Tokens), scanned.Blank()
	log := new(text.Log)
	if len(found.inputs) == 0 {
		log.Fail(found.whyNoInput(reading.Puzzle))
	} else {
		log = reading.choose(found, options.Choice)
	}
	if found.unsearched.Kind != scan.None && len(found.inputs) <= 1 {
		log.Warn(&notSearched, found.unsearched.Span)
	}
	reading.Diagnostics = log.Diagnostics(scanned.Source, options.Strict)
	if options.Strict && len(reading.Diagnostics) == 0 {
		reading.Diagnostics = checkExact(raw, reading.Solution)
	}
	if len(reading.Diagnostics) > 0 && reading.Diagnostics[0].Severity == text.Error {
		reading.Solution = nil
	}
	return reading, scanned.Err()
}

func open(raw []byte, progress progress.Func) (*scan.Text, error) {
	source, err := text.Open(raw, progress)
	if err != nil {
		return nil, err
	}
	return scan.Scan(source)
}

func errorAt(position text.Position, message i18n.Message) []text.Diagnostic {
	return []text.Diagnostic{{Severity: text.Error, Range: text.Range{From: position, To: position}, Message: message}}
}
