package roster

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/text"
	"cardtable/app/internal/program/run"
)

var (
	listNotText = i18n.Text{EN: "it is no text; save the list of names as .csv or .txt", ZH: "它不是文本文件；请把名单另存为 .csv 或 .txt"}
	noNames     = i18n.Text{EN: "it holds no names", ZH: "里面没有姓名"}
	listedTwice = i18n.Text{
		EN: "{0} is listed twice; give each of the two a name of their own, in the list and in their files",
		ZH: "{0} 出现了两次；请在名单和文件名里把两人区分开",
	}
	unclearRow = i18n.Text{
		EN: `cannot tell the name in "{0}"; write one name a line, with no space in a Chinese one, or Name above the column of names`,
		ZH: "看不出“{0}”里哪个是姓名；请每行只写一个姓名，中间不要有空格；如果有好几列，请在姓名那一列的上方写上“姓名”",
	}
	notListed = i18n.Text{EN: "Its path holds no name from the list.", ZH: "路径里没有名单上的姓名。"}
	twoListed = i18n.Text{EN: "Its path holds several names from the list: {0}.", ZH: "路径里有名单上的多个姓名：{0}。"}
)

var (
	listFile = regexp.MustCompile(`(?i)^(?:名单|roster)\.(?:txt|csv)$`)
	// headers match a cell as [asKey] writes it. Each counts only without those before it.
	headers = []*regexp.Regexp{
		regexp.MustCompile(`^(?:(?:学生|选手|考生|学号|序号)?(?:姓名|名字)(?:name)?|(?:students?|full)?names?)$`),
		regexp.MustCompile(`^(?:学生|选手|考生|students?)$`),
		regexp.MustCompile(`^(?:学号|考号|准考证号|(?:student)?id)$`),
	}
	listTitle = regexp.MustCompile(`名单|名册|roster|classlist|listof`)
	// notAName is a class's name above the names, or a sum below them.
	notAName = regexp.MustCompile(`[\d一二三四五六七八九十]班$|^(?:class\d|合计|总计|共\d|备注|制表|total\d*$)`)
	// numbering is what one types before a name, as in "1. Ann".
	numbering = regexp.MustCompile(`^\d+[\s.、)）]+(\pL)`)
	// severalNames allows the space that pads a name of two characters.
	severalNames = regexp.MustCompile(`[，、；\n]|\p{Han}{2}[\s\p{Zs}]+\p{Han}`)
)

func asKey(cell string) string { return strings.Join(splitWords(cell), "") }

// ReadList returns the names in the file at path, which the user knows by name.
func ReadList(path, name string) ([]string, error) {
	const maxSize = 1 << 20
	raw, err := run.ReadFile(path, name, maxSize)
	if err != nil {
		return nil, err
	}
	names, err := parseList(raw)
	if err != nil {
		return nil, run.CannotRead(name, err)
	}
	return names, nil
}

// parseList reads a list as Notepad, Excel or WPS saves it: the column below a
// header such as 姓名, or else one name a line.
func parseList(raw []byte) ([]string, error) {
	decoded, _ := text.Decode(raw)
	content := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded))
	if strings.Contains(content, "\x00") {
		return nil, listNotText.With()
	}
	cells, err := nameCells(content)
	if err != nil {
		return nil, err
	}
	var names []string
	seen := map[string]bool{}
	for _, cell := range cells {
		key := asKey(cell)
		if key == "" || listTitle.MatchString(key) || notAName.MatchString(key) {
			continue
		}
		name := numbering.ReplaceAllString(strings.Join(strings.Fields(cell), " "), "$1")
		switch {
		case severalNames.MatchString(name):
			return nil, unclearRow.With(name)
		case seen[asWords(name)]:
			return nil, listedTwice.With(name)
		}
		names, seen[asWords(name)] = append(names, name), true
	}
	if names == nil {
		return nil, noNames.With()
	}
	return names, nil
}

// nameCells returns the cells that may hold a name.
func nameCells(content string) (cells []string, _ error) {
	const delimiters = ",\t;"
	for _, header := range headers {
		for _, delimiter := range delimiters + "，" {
			if below, ok := cellsBelow(header, readRows(content, delimiter)); ok {
				return below, nil
			}
		}
	}
	for line := range strings.Lines(content) {
		row := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(delimiters+"\"\n", r) })
		row = slices.DeleteFunc(row, func(cell string) bool { return asKey(cell) == "" })
		if len(row) > 1 && isNumber(asKey(row[0])) {
			row = row[1:]
		}
		if len(row) > 1 {
			return nil, unclearRow.With(strings.TrimSpace(line))
		}
		cells = append(cells, row...)
	}
	return cells, nil
}

func readRows(content string, delimiter rune) [][]string {
	reader := csv.NewReader(strings.NewReader(content))
	reader.Comma, reader.LazyQuotes, reader.FieldsPerRecord = delimiter, true, -1
	rows, _ := reader.ReadAll() // with these settings it refuses nothing
	return rows
}

// cellsBelow returns the cells below each header in the first row that has any. It is not ok if none has.
func cellsBelow(header *regexp.Regexp, rows [][]string) (cells []string, ok bool) {
	isHeader := func(cell string) bool { return header.MatchString(asKey(cell)) }
	top := slices.IndexFunc(rows, func(row []string) bool { return slices.ContainsFunc(row, isHeader) })
	if top < 0 {
		return nil, false
	}
	for column, title := range rows[top] {
		for _, row := range rows[top+1:] {
			if isHeader(title) && column < len(row) && row[column] != title {
				cells = append(cells, row[column])
			}
		}
	}
	return cells, true
}

// Lists returns the lists of names in a class's folder, or in the one folder that wraps it.
func Lists(top *Entry) []*Entry {
	lists := top.childrenThat(isList)
	if inner := top.childrenThat((*Entry).holdsSource); len(lists) == 0 && len(inner) == 1 {
		return Lists(inner[0])
	}
	return lists
}

func isList(e *Entry) bool { return !e.isFolder && listFile.MatchString(e.Name) }

// A listRule gives a file to the listed name that its path holds.
type listRule struct {
	pathRule
	// names are in the list's order, and words has each as [asWords] writes it.
	names, words []string
}

func newListRule(paths pathRule, names []string) listRule {
	r := listRule{pathRule: paths, names: names}
	for _, name := range names {
		r.words = append(r.words, asWords(name))
	}
	return r
}

func (r listRule) ownerOf(parts []string, _ bool) owner {
	var found i18n.List[string]
	first := 0
	for i, part := range parts {
		for _, name := range r.namesIn(part) {
			if found == nil {
				first = i
			}
			if !slices.Contains(found, name) {
				found = append(found, name)
			}
		}
	}
	switch len(found) {
	case 0:
		return owner{doubt: notListed}
	case 1:
		return owner{name: found[0], part: first}
	}
	return owner{doubt: twoListed.With(found)}
}

// namesIn returns the listed names in one part of a path, but not 张三 for the start of 张三丰.
func (r listRule) namesIn(part string) (names []string) {
	// The numbers in v2, 第2周, 2班 and Ann(2) are no student's.
	whole, forNumbers := asWords(part), asWords(withoutCopyNumber(r.nameIn(part)))
	if groupFolder.MatchString(part) {
		forNumbers = ""
	}
	var held []int
	for i, words := range r.words {
		if strings.Contains(whole, words) && (!isNumber(r.names[i]) || strings.Contains(forNumbers, words)) {
			held = append(held, i)
		}
	}
	for _, i := range held {
		rest := whole
		for _, longer := range held {
			if longer != i && strings.Contains(r.words[longer], r.words[i]) {
				rest = strings.ReplaceAll(rest, r.words[longer], "/")
			}
		}
		if strings.Contains(rest, r.words[i]) {
			names = append(names, r.names[i])
		}
	}
	return names
}
