package edit

import (
	"regexp"
	"slices"
	"strings"
)

// A Class is a kind of token.
type Class uint8

// The classes. All but Keyword are in the order of the groups in the patterns.
const (
	Comment Class = iota + 1
	Quoted
	Number
	Name
	Mark
	Keyword
)

// A Token is a word, a literal, an operator or a comment.
type Token struct {
	Class Class
	Text  string
	// Start is an offset in the text. Line is counted from 1.
	Start, Line int
}

// End returns the offset after the token.
func (t Token) End() int { return t.Start + len(t.Text) }

// is reports whether the token is one of some words, which spaces separate.
func (t Token) is(words string) bool {
	for word := range strings.FieldsSeq(words) {
		if t.Text == word {
			return true
		}
	}
	return false
}

const (
	quoted    = `("(?:\\(?s:.)|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')`
	operators = `<<|>>|[-+*/%&|^<>=!]=|\S`

	plainTypes = "bool char int long short unsigned"
	cTypes     = plainTypes + " auto const double float signed static string void"
	cWords     = cTypes + " break case class continue default do else false for if namespace operator return sizeof struct switch true typedef using while"
	pyWords    = "False None True and as break class continue def elif else except for from global if import in is lambda not or pass return try while with"
	directive  = "#"
)

var (
	cToken  = regexp.MustCompile(`(//.*|/\*(?s:.*?)\*/)|` + quoted + `|(\d[\w.]*)|(#?[\pL_]\w*)|(\+\+|--|->|::|&&|\|\||` + operators + `)`)
	pyToken = regexp.MustCompile(`(#.*|(?s:""".*?"""|'''.*?'''))|` + quoted + `|(\d[\w.]*)|([\pL_][\pL\w]*)|(//|\*\*|` + operators + `)`)
)

// Tokens cuts a text in C++, C or Python into tokens. Only white space lies between them.
func Tokens(text string, isPython bool) (tokens []Token) {
	pattern, keywords := cToken, cWords
	if isPython {
		pattern, keywords = pyToken, pyWords
	}
	line, counted := 1, 0
	for _, at := range pattern.FindAllStringSubmatchIndex(text, -1) {
		line, counted = line+strings.Count(text[counted:at[0]], "\n"), at[0]
		group := slices.Index(at[2:], at[0])/2 + 1
		t := Token{Class(group), text[at[0]:at[1]], at[0], line}
		if t.Class == Name && (t.is(keywords) || strings.HasPrefix(t.Text, directive)) {
			t.Class = Keyword
		}
		tokens = append(tokens, t)
	}
	return tokens
}
