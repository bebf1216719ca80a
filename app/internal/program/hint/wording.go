package hint

import (
	"regexp"

	"cardtable/app/internal/core/i18n"
)

// A wording puts the messages of a compiler or of Python in plain words.
type wording struct {
	// pattern is matched against the message, a line end, and the line of the
	// source. Its groups that matched are the arguments of text.
	pattern string
	text    i18n.Text
}

// explain returns nil if the pattern does not match.
func (w wording) explain(message, line string) i18n.Phrase {
	match := regexp.MustCompile(w.pattern).FindStringSubmatch(message + "\n" + line)
	if match == nil {
		return nil
	}
	var args []any
	for _, group := range match[1:] {
		if group != "" {
			args = append(args, Shorten(group))
		}
	}
	return w.text.With(args...)
}

// explain uses the first wording that matches, or else quotes the message in fallback.
func explain(wordings []wording, fallback i18n.Text, message, line string) i18n.Phrase {
	for _, w := range wordings {
		if phrase := w.explain(message, line); phrase != nil {
			return phrase
		}
	}
	return fallback.With(Shorten(message))
}
