// Package report writes what a grading found, as one HTML file that needs no
// network and no script, and as a table for Excel.
package report

import (
	"embed"
	"fmt"
	"html/template"
	"io"
	"strings"
	"unicode"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/text"
)

//go:embed templates
var templates embed.FS

//go:embed templates/style.css
var style string

// render writes a page. Its template defines "title" and "body" for layout.html,
// and may use those in case.html.
func render(w io.Writer, page string, data any, lang i18n.Lang) error {
	t, err := template.New("layout.html").Funcs(template.FuncMap{
		"lang":  func() i18n.Lang { return lang },
		"style": func() template.CSS { return template.CSS(style) },
		"say":   func(value any) string { return say(value, lang) },
	}).ParseFS(templates, "templates/layout.html", "templates/case.html", "templates/"+page)
	if err != nil {
		return err
	}
	return t.Execute(w, data)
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
