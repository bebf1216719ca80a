// Package i18n keeps a message in both languages until it is displayed.
package i18n

import (
	"fmt"
	"strings"
)

// A Lang is a language, written as in HTML's lang attribute.
type Lang string

// The languages.
const (
	English Lang = "en"
	Chinese Lang = "zh"
)

// Parse returns the language of a tag or locale such as zh-TW or en_US.UTF-8.
func Parse(tag string) (Lang, bool) {
	if end := strings.IndexAny(tag, "-_.@"); end >= 0 {
		tag = tag[:end]
	}
	lang := Lang(strings.ToLower(tag))
	return lang, lang == English || lang == Chinese
}

// Choose returns the first language among the tags that is a [Lang], or English.
func Choose(tags ...string) Lang {
	for _, tag := range tags {
		if lang, ok := Parse(tag); ok {
			return lang
		}
	}
	return English
}

// A Phrase can be said in either language.
type Phrase interface {
	In(Lang) string
}

// A Text is a wording in both languages. In it, {0} stands for the first
// argument, and {0|card|cards} for a word that agrees with it in number.
type Text struct {
	EN, ZH string
}

// In returns the wording in lang.
func (t Text) In(lang Lang) string {
	if lang == Chinese {
		return t.ZH
	}
	return t.EN
}

// With binds arguments to t. Those that are a [Phrase] are translated with it.
func (t Text) With(args ...any) Message { return Message{t, args} }

// A Message is a text with its arguments. It can also serve as an error.
type Message struct {
	Text Text
	Args []any
}

// In returns the finished sentence in lang. Arguments are never expanded in
// their turn, so users' text is safe in them.
func (m Message) In(lang Lang) string {
	var b strings.Builder
	rest := m.Text.In(lang)
	for {
		before, after, found := strings.Cut(rest, "{")
		b.WriteString(before)
		if !found {
			return b.String()
		}
		var placeholder string
		placeholder, rest, _ = strings.Cut(after, "}")
		b.WriteString(m.expand(placeholder, lang))
	}
}

func (m Message) expand(placeholder string, lang Lang) string {
	index, forms, inflected := strings.Cut(placeholder, "|")
	if len(index) != 1 || int(index[0]-'0') >= len(m.Args) {
		return "{" + placeholder + "}"
	}
	value := say(m.Args[index[0]-'0'], lang)
	if !inflected {
		return value
	}
	singular, plural, _ := strings.Cut(forms, "|")
	if value == "1" {
		return singular
	}
	return plural
}

// Error returns the message in English.
func (m Message) Error() string { return m.In(English) }

func say(arg any, lang Lang) string {
	if phrase, ok := arg.(Phrase); ok {
		return phrase.In(lang)
	}
	return fmt.Sprint(arg)
}

// Describe returns an error as a phrase: translated if it is a [Message], and
// in its own words otherwise.
func Describe(err error) Phrase {
	if phrase, ok := err.(Phrase); ok {
		return phrase
	}
	return Text{EN: err.Error(), ZH: err.Error()}
}
