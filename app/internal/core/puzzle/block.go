package puzzle

import "cardtable/app/internal/core/scan"

// A Parser reads the input whose first card is tokens[at], or was due there. It
// returns nil if no input of its family has its cards there. The tokens reach
// back to the previous input, so that it can find a count or a dealer.
type Parser func(text *scan.Text, tokens scan.Tokens, at int) *Block

// A Block is one input in a text, whole or damaged.
type Block struct {
	// Input is what could be read. It is answered only if the notes have no error.
	Input Input
	scan.Notes
	// Doubtful is set if no count or dealer vouches for the block, which prose may
	// then hold by chance. It counts only in a text with no other input.
	Doubtful bool
	// Whole is set if the block is a complete input, perhaps with a slip in it,
	// and not a piece of one.
	Whole bool
	// Ambiguous is set if the block failed for lack of the very thing that would
	// tell it from another family's input.
	Ambiguous bool
	// Terminator is the mark that closes the input, or a token of kind None.
	Terminator scan.Token
}
