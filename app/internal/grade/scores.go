package grade

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/puzzle"
)

// The headings of every table of results.
var (
	StudentHeading = i18n.Text{EN: "Student", ZH: "学生"}
	ScoreHeading   = i18n.Text{EN: "Score", ZH: "得分"}
	BugHeading     = i18n.Text{EN: "Bug", ZH: "错误"}
)

// Summary says in a sentence or two what is wrong, or is empty.
func (r *Result) Summary(lang i18n.Lang) string {
	var sentences []string
	for _, mistake := range r.Mistakes() {
		sentences = append(sentences, mistake.What.In(lang))
	}
	summary := strings.Join(sentences, " ")
	if r.Unsure() {
		return i18n.Text{EN: "Perhaps: {0}", ZH: "可能是：{0}"}.With(summary).In(lang)
	}
	return summary
}

// WriteScores writes a CSV file. Excel takes it for UTF-8 only by its byte order mark.
func (c *Class) WriteScores(w io.Writer, lang i18n.Lang) error {
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	header := []string{StudentHeading.In(lang), ScoreHeading.In(lang)}
	for number := range puzzle.PackSize {
		header = append(header, strconv.Itoa(number+1))
	}
	rows := [][]string{append(header, i18n.Text{EN: "Code", ZH: "错误代码"}.In(lang), BugHeading.In(lang))}
	for _, r := range c.Results {
		row := []string{asText(r.Student), strconv.Itoa(r.Score())}
		for _, mark := range r.Marks {
			row = append(row, strings.Trim(string(mark), "-"))
		}
		rows = append(rows, append(row, strings.Join(puzzle.Cause(r.Mistakes()).Codes(), " "), asText(r.Summary(lang))))
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	return out.WriteAll(rows)
}

// asText keeps a spreadsheet from running a cell as a formula.
func asText(cell string) string {
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@＝＋－＠") == 0 || strings.IndexAny(cell, "\t\r") == 0 {
		return "'" + cell
	}
	return cell
}
