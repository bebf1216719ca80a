package puzzle

import "cardtable/app/internal/scan"

// A Parser reads the input whose first card is tokens[at], or was due there. It
// returns nil if no input of its family has its cards there. The tokens reach
// back to the previous input, so that it can find a count or a dealer.
type Parser func(text *scan.Text, tokens scan.Tokens, at int) *Block

// A Block is one input in a text, whole or damaged.
type Block struct {
	// Input counts only if the notes have no error.
	Input Input
	scan.Notes
	// Bare is set if nothing but the cards themselves says that they are an
	// input: they have no count, dealer or heading.
	Bare bool
	// Incidental is set for what prose holds by chance: a stray letter or number,
	// or a card that a sentence names. It counts only in a text with nothing else.
	Incidental bool
	// Whole is set if the block is a complete input, perhaps with a slip in it,
	// and not a piece of one.
	Whole bool
	// Ambiguous is set if the block failed for lack of the very thing that would
	// tell it from another family's input.
	Ambiguous bool
}
