// Package report writes what was found about one program or a class, as one HTML
// file that needs no network. It also writes a class's scores as a table for Excel.
//
// A program and a student are shown alike, as a [sheet].
package report

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"strings"
	"unicode"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/style"
	"cardtable/app/internal/core/text"
)

//go:embed templates
var templates embed.FS

// A page is what the templates are given.
type page struct {
	// Live, Puzzle and Class may each be nil.
	Live   *Live
	Puzzle *puzzle.Puzzle
	Class  *overview
	Sheets []*sheet
}

// render writes a page. The file named by content defines "title" and "body" for layout.html.
func render(w io.Writer, content string, data page, lang i18n.Lang) error {
	t, err := template.New("layout.html").Funcs(template.FuncMap{
		"lang":        func() i18n.Lang { return lang },
		"say":         func(value any) string { return say(value, lang) },
		"word":        func(key string, args ...any) (string, error) { return word(key, args, lang) },
		"join":        func(sentences []i18n.Phrase) i18n.Phrase { return i18n.Join(sentences...) },
		"sharedStyle": func() template.CSS { return template.CSS(style.Sheet()) },
		"styleSheet":  asset[template.CSS],
		"script":      asset[template.JS],
		"digest":      digest,
	}).ParseFS(templates, "templates/layout.html", "templates/sheet.html", "templates/case.html", "templates/"+content)
	if err != nil {
		return err
	}
	return t.Execute(w, data)
}

func asset[T template.CSS | template.JS](name string) (T, error) {
	content, err := templates.ReadFile("templates/" + name)
	return T(content), err
}

// digest lets the report's security policy allow a script and no other.
func digest(script template.JS) string {
	sum := sha256.Sum256([]byte(script))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// say translates a phrase, and makes any other value printable.
func say(value any, lang i18n.Lang) string {
	if phrase, ok := value.(i18n.Phrase); ok {
		return Printable(phrase.In(lang))
	}
	return Printable(fmt.Sprint(value))
}

// Printable writes control characters as escapes, with those that reverse the
// direction of writing. A student's name or output may hold any.
func Printable(s string) string {
	var b strings.Builder
	for _, r := range s {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			b.WriteString(text.Escape([]byte(string(r))))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}
