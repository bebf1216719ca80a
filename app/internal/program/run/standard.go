package run

import (
	"slices"

	"cardtable/app/internal/core/i18n"
)

const (
	standardFlag = "-std="
	cStandard    = "gnu11"
)

var needsStandard = i18n.Text{
	EN: "The source compiles only as {0}, so choose that on the judge.",
	ZH: "这份代码要按 {0} 标准才能编译，提交时请选择这个标准。",
}

// A Standard is a version of a language that some judge builds with.
type Standard struct {
	// Name is such as "C++11".
	Name string
	// value is that of the compiler's -std flag.
	value string
}

// Note tells the author of a source that only this standard compiles it.
func (s *Standard) Note() i18n.Phrase { return needsStandard.With(s.Name) }

// fallbackStandards are tried in turn on a source that does not compile. Luogu
// has C++14 and later, UVa C++11, which still has gets, and POJ C++98.
var fallbackStandards = map[language][]*Standard{
	languageCPP: {
		{Name: "C++14", value: "gnu++14"},
		{Name: "C++11", value: "gnu++11"},
		{Name: "C++98", value: "gnu++98"},
		{Name: "C++20", value: "gnu++2a"},
	},
	languageC: {{Name: "C99", value: "gnu99"}, {Name: "C89", value: "gnu89"}},
}

func (c compiler) userChoseStandard() bool { return slices.ContainsFunc(c.userFlags, isStandardFlag) }

// firstStandards lists the ways to ask for the usual C++ standard, of which a
// compiler may know only some. Dev-C++'s builds C++98 unless it is asked.
func (t *toolchain) firstStandards() []string {
	switch {
	case t.userChoseStandard():
		return []string{""}
	case t.contest:
		return []string{"c++14", "c++1y"}
	}
	return []string{"", "gnu++14", "gnu++1y"}
}

func (t *toolchain) firstStandard(lang language) string {
	if lang == languageC {
		return cStandard
	}
	return t.standard
}

// otherStandards returns those to try after the first.
func (t *toolchain) otherStandards(lang language) []*Standard {
	if lang == languageCPP && t.userChoseStandard() {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(fallbackStandards[lang]), func(s *Standard) bool { return s.value == t.standard })
}
