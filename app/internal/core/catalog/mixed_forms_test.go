package catalog

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"
	"pgregory.net/rapid"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/text"
)

var cardPattern = regexp.MustCompile(`[CDHS][2-9TJQKA]`)

func TestAnyMixOfFormsReadsTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := rapid.SampledFrom([]*puzzle.Puzzle{bridge, counting}).Draw(t, "puzzle")
		clean := drawInput(t, p)
		m := mangler{t}
		lines := m.shorten(clean)
		isWhole := len(lines) == strings.Count(clean, "\n")
		lines = m.respell(lines)
		named := cardPattern.FindAllString(clean, -1)
		lines = m.decorate(m.rebreak(lines), outputOf(All.Read([]byte(clean), Options{Preferred: m.sibling(p)}).Solution))
		lines = slices.Concat([]string{m.remark("before", named)}, lines, []string{m.remark("after", named)})
		lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
		second := m.choose("second input", "", "1\nSA", "样例 2\n2\nDQ\nH3\n50", "Beispiel 2:\nE\n"+deck+"#")
		if !isWhole {
			second = "" // without its #, an input's end is anybody's guess
		}
		messy := m.save(append(lines, strings.FieldsFunc(second, func(r rune) bool { return r == '\n' })...))

		reading := All.Read([]byte(messy), Options{})
		said := listed(reading.Diagnostics, i18n.English)
		if got := inputOf(reading.Solution); got != clean || has(reading, text.Warning) != (second != "") {
			t.Fatalf("%q\nread as\n%s\nwant\n%s\n%s", messy, got, clean, said)
		}
		if strings.TrimSuffix(clean, "\n") != strings.TrimSuffix(messy, "\n") && said == "" {
			t.Fatalf("%q was repaired silently", messy)
		}
		if strict := All.Read([]byte(messy), Options{Strict: true}); (strict.Solution != nil) != (messy == clean) {
			t.Fatalf("%q: --strict says\n%s", messy, listed(strict.Diagnostics, i18n.English))
		}
	})
}

func TestCardsWithoutACountAreReadOnlyAlone(t *testing.T) {
	others := []string{"红桃十", "57", "7", "ha", "H1", "S", "queen", "...", "Ø", "?", "Case 2", "and SA", "#", "Output"}
	rapid.Check(t, func(t *rapid.T) {
		held := strings.Fields(drawInput(t, counting))[1:]
		held = append([]string{"SA"}, held[:min(len(held), 20)]...)
		separator := rapid.SampledFrom([]string{"\n", " ", ", "}).Draw(t, "separator")
		heading := rapid.SampledFrom([]string{"", "Input\n", "样例输入 #1\n"}).Draw(t, "heading")
		alone := heading + strings.Join(held, separator)
		want := fmt.Sprintf("%d\n%s\n", len(held), strings.Join(held, "\n"))
		if got := inputOf(All.Read([]byte(alone), Options{}).Solution); got != want {
			t.Fatalf("%q is read as %q", alone, got)
		}
		mixed := alone + separator + rapid.SampledFrom(others).Draw(t, "other")
		if s := All.Read([]byte(mixed), Options{}).Solution; s != nil {
			t.Fatalf("%q is read as %q", mixed, inputOf(s))
		}
	})
}

// remark returns a line of chat, with cards and numbers in it.
func (m mangler) remark(label string, cards []string) string {
	card := rapid.SampledFrom(cards).Draw(m.t, label+" card")
	number := rapid.IntRange(1, 60).Draw(m.t, label+" number")
	remark := m.choose(label, "",
		"CARD 重复了，为什么不对", "为什么第 NUMBER 个点 CARD 不对", "有 NUMBER 张 CARD 呢",
		"#NUMBER WA", "my program prints NUMBER, is CARD the problem", "<h2>hack:</h2>",
	)
	return strings.NewReplacer("CARD", card, "NUMBER", strconv.Itoa(number)).Replace(remark)
}

// A mangler does to an input what users and their tools do.
type mangler struct{ t *rapid.T }

func (m mangler) maybe(label string) bool { return rapid.IntRange(0, 2).Draw(m.t, label) == 2 }

// choose prefers the first choice, which changes nothing.
func (m mangler) choose(label string, choices ...string) string {
	if !m.maybe(label + "?") {
		return choices[0]
	}
	return rapid.SampledFrom(choices).Draw(m.t, label)
}

func (m mangler) sibling(p *puzzle.Puzzle) *puzzle.Puzzle {
	return rapid.SampledFrom(p.Puzzles).Draw(m.t, "format")
}

// shorten may drop the closing #.
func (m mangler) shorten(clean string) []string {
	if m.maybe("shorten") {
		clean = strings.TrimSuffix(clean, "#\n")
	}
	return strings.Fields(clean)
}

func (m mangler) respell(lines []string) []string {
	seats := strings.Fields(m.choose("seats", "N E S W", "North East South West", "北 东 南 西"))
	suits := strings.Fields(m.choose("suits", "C D H S", "♣ ♦ ♥ ♠", "♧ ♢ ♡ ♤", "♣\uFE0F ♦\uFE0F ♥\uFE0F ♠\uFE0F", "梅花 方片 红桃 黑桃"))
	ten := m.choose("ten", "T", "10")
	separator := m.choose("separator", "", " ", "\t", ",", ", ", "，", "、", ";", "/", "\u00A0", "\u3000", "\u200B", "&nbsp;")
	lower, wide := m.maybe("lower"), m.maybe("wide")
	restyle := func(text string) string {
		if lower {
			text = strings.ToLower(text)
		}
		if wide {
			text = width.Widen.String(text)
		}
		return text
	}
	for i, line := range lines {
		if seat := strings.Index("NESW", line); seat >= 0 && len(line) == 1 {
			lines[i] = restyle(seats[seat])
		} else if cardPattern.MatchString(line) {
			lines[i] = cardPattern.ReplaceAllStringFunc(line, func(card string) string {
				return restyle(suits[strings.IndexByte("CDHS", card[0])]+strings.Replace(card[1:], "T", ten, 1)) + separator
			})
		} else {
			lines[i] = restyle(line)
		}
	}
	return lines
}

func (m mangler) rebreak(lines []string) []string {
	if m.maybe("join") {
		return []string{strings.Join(lines, m.choose("joint", " ", "\t", ",", "  "))}
	}
	plain := strings.Join(lines, "")
	if m.maybe("wrap") && regexp.MustCompile(`^[NESW]([CDHS][2-9TJQKA]|[NESW#])*$`).MatchString(plain) && len(plain) > 104 {
		var wrapped []string
		for line := range slices.Chunk([]byte(plain), rapid.IntRange(2, 80).Draw(m.t, "width")) {
			wrapped = append(wrapped, string(line))
		}
		return wrapped
	}
	return lines
}

func (m mangler) decorate(lines []string, output string) []string {
	if format := m.choose("prefix", "", "%d. ", "%3d  ", "%02d| ", "%d\t"); format != "" && len(lines) > 1 {
		for i := range lines {
			lines[i] = fmt.Sprintf(format, i+1) + lines[i]
		}
	} else if len(lines) > 1 && m.maybe("comment") {
		for i := range lines {
			lines[i] = "# " + lines[i]
		}
	}
	if m.maybe("fence") {
		lines = slices.Concat([]string{m.choose("language", "```", "```text", "~~~", "```cpp")}, lines, []string{"```"})
	}
	lines = slices.Concat([]string{
		m.choose("title", "", "POJ 1786 Bridge Hands", "# P11227 [CSP-J 2024] 扑克牌", "UVa 555 - Bridge Hands"),
		m.choose("heading", "",
			"Sample Input", "样例输入 #1", "输入样例1：", "### Input", "**输入**",
			"输入例子:", "Entrada 1", "<h3>Input</h3>", "### 1",
		),
		m.choose("button", "", "复制", "Copy", "Copy code"),
	}, lines)
	if heading := m.choose("output", "", "Sample Output", "输出 #1", "样例输出："); heading != "" {
		lines = slices.Concat(lines, []string{heading}, strings.Split(output, "\n"))
	}
	lines = append(lines, strings.Split(m.choose("footer", "", "复制代码", blogFooter, "Source\nLocal Contest 2004"), "\n")...)
	lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
	indent, padding := m.choose("indent", "", "> ", "    ", "\t"), m.choose("padding", "", " ", "\u00A0\u200B", "\n")
	for i := range lines {
		lines[i] = indent + lines[i] + padding
	}
	return lines
}

func (m mangler) save(lines []string) string {
	lineEnd := m.choose("line end", "\n", "\r\n", "\r")
	joined := strings.Join(lines, lineEnd) + m.choose("file end", lineEnd, "", lineEnd+"\x1a")
	encodings := map[string]encoding.Encoding{
		"UTF-8":     unicode.UTF8,
		"UTF-8 BOM": unicode.UTF8BOM,
		"UTF-16LE":  unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":  unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"GBK":       simplifiedchinese.GB18030,
	}
	saved, err := encodings[m.choose("encoding", "UTF-8", "UTF-8 BOM", "UTF-16LE", "UTF-16BE", "GBK")].NewEncoder().String(joined)
	if err != nil {
		m.t.Fatal(err)
	}
	return saved
}

func TestOneTypoGivesOneMessageAtTheTypo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := rapid.SampledFrom([]*puzzle.Puzzle{bridge, counting}).Draw(t, "puzzle")
		lines := strings.Fields(drawInput(t, p))
		first, last := 0, len(lines)-2 // all but the closing #
		if p == counting {
			first, last = 1, len(lines)-1 // all but the count
		}
		row := rapid.IntRange(first, last).Draw(t, "row")
		column := rapid.IntRange(0, len(lines[row])-1).Draw(t, "column")
		typed := rapid.SampledFrom([]string{"", "X", "0", "O", "?", "x", "Ø"}).Draw(t, "typed")
		lines[row] = lines[row][:column] + typed + lines[row][column+1:]

		damaged := strings.Join(lines, "\n") + "\n"
		reading := All.Read([]byte(damaged), Options{})
		said := listed(reading.Diagnostics, i18n.English)
		if reading.Solution != nil || len(reading.Diagnostics) != 1 {
			t.Fatalf("want one error for\n%s\ngot\n%s", damaged, said)
		}
		want := text.Position{Line: row + 1, Column: column/2*2 + 1}
		if lines[row] == "" {
			want.Line++ // the dealer is gone
		}
		if got := reading.Diagnostics[0].From; got != want {
			t.Fatalf("want the error at %v for\n%s\ngot\n%s", want, damaged, said)
		}
	})
}
