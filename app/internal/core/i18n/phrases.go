package i18n

import (
	"slices"
	"strconv"
	"strings"
)

// A List is said as its items with the language's comma between them.
type List[T any] []T

// In implements [Phrase].
func (l List[T]) In(lang Lang) string {
	items := make([]string, len(l))
	for i, item := range l {
		items[i] = say(item, lang)
	}
	return strings.Join(items, Text{EN: ", ", ZH: "、"}.In(lang))
}

// Join returns the sentences that are not nil in a row, or nil. Chinese has no space between them.
func Join(sentences ...Phrase) (all Phrase) {
	for _, sentence := range sentences {
		if all == nil {
			all = sentence
		} else if sentence != nil {
			all = Text{EN: "{0} {1}", ZH: "{0}{1}"}.With(all, sentence)
		}
	}
	return all
}

// An Ordinal is said as "5th" or "第 5".
type Ordinal int

// In implements [Phrase].
func (n Ordinal) In(lang Lang) string {
	digits := strconv.Itoa(int(n))
	if lang == Chinese {
		return "第 " + digits
	}
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		return digits + [...]string{"st", "nd", "rd"}[last-1]
	}
	return digits + "th"
}

// Bytes is a size, said as "48 B", "1.1 kB" or "10.8 MB".
type Bytes int64

// In implements [Phrase].
func (n Bytes) In(Lang) string {
	switch {
	case n < 1e3:
		return strconv.Itoa(int(n)) + " B"
	case n < 1e6:
		return strconv.FormatFloat(float64(n)/1e3, 'f', 1, 64) + " kB"
	}
	return strconv.FormatFloat(float64(n)/1e6, 'f', 1, 64) + " MB"
}

// Executable stands for Cardtable's own program in a message, so that the page can say where to get it.
type Executable struct{}

// In implements [Phrase].
func (Executable) In(Lang) string { return "cardtable.exe" }

// NamesExecutable reports whether a phrase is an [Executable], or has one among its arguments.
func NamesExecutable(phrase any) bool {
	message, _ := phrase.(Message)
	return phrase == Executable{} || slices.ContainsFunc(message.Args, NamesExecutable)
}
