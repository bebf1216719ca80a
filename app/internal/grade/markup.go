package grade

import (
	"fmt"
	"html"
	"strings"

	"cardtable/app/internal/i18n"
)

// markup is HTML that is safe to write as it is. Package html/template would do
// this file's job, but adds over 2 MB to the binary.
type markup string

// An attribute's name must be a constant. Its value is escaped.
type attribute struct{ name, value string }

func class(name string) attribute { return attribute{"class", name} }

// A document makes elements in one language.
type document struct{ lang i18n.Lang }

// element escapes each part that is not markup, so that users' text stays text.
func (d document) element(tag string, parts ...any) markup {
	var attributes, content strings.Builder
	for _, part := range parts {
		switch part := part.(type) {
		case attribute:
			fmt.Fprintf(&attributes, ` %s="%s"`, part.name, html.EscapeString(part.value))
		case markup:
			content.WriteString(string(part))
		case i18n.Phrase:
			content.WriteString(html.EscapeString(part.In(d.lang)))
		default:
			content.WriteString(html.EscapeString(fmt.Sprint(part)))
		}
	}
	return markup(fmt.Sprintf("<%s%s>%s</%[1]s>", tag, &attributes, &content))
}
