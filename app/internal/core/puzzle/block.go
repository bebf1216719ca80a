package puzzle

import "cardtable/app/internal/core/scan"

// A Parser reads the input whose first card is tokens[at], or was due there. It
// returns nil if no input of its family has its cards there. The tokens reach
// back to the previous input, so that it can find a count or a dealer.
type Parser func(text *scan.Text, tokens scan.Tokens, at int) *Block

// A Block is one input in a text, whole or damaged.
type Block struct {
	// Input counts only if the notes have no error.
	Input Input
	scan.Notes
	Evidence Evidence
	// Whole is set if the block is a complete input, perhaps with a slip in it,
	// and not a piece of one.
	Whole bool
	// Ambiguous is set if the block failed for lack of the very thing that would
	// tell it from another family's input.
	Ambiguous bool
	// Terminator is the mark that closes the input, or a token of kind None.
	Terminator scan.Token
}

// Evidence is how surely a block was meant as an input.
type Evidence uint8

const (
	// Marked cards have a count, a dealer or a heading.
	Marked Evidence = iota
	// Numbered cards have only a label such as "Case 1".
	Numbered
	// Bare cards have none of these. They give way to a marked input, with a warning.
	Bare
	// Incidental is what prose holds by chance, such as a stray letter or a card
	// that a sentence names. It counts only in a text with nothing else.
	Incidental
)
