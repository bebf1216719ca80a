package report

import (
	"encoding/csv"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/program/grade"
)

// leftOutCode stands in the column of codes for a file that was not graded.
const leftOutCode = "left-out"

var codeHeading = i18n.Text{EN: "Code", ZH: "错误代码"}

// WriteScores writes a CSV file with a row for each result, and then one without
// a score for each file that was left out.
func WriteScores(w io.Writer, class *grade.Class, lang i18n.Lang) error {
	tests := len(class.Suite.Tests)
	header := []string{StudentHeading.In(lang), ScoreHeading.In(lang)}
	for number := 1; number <= tests; number++ {
		header = append(header, strconv.Itoa(number))
	}
	header = append(header, codeHeading.In(lang), BugHeading.In(lang))

	rows := [][]string{header}
	for _, r := range class.Results {
		rows = append(rows, resultRow(r, lang))
	}
	for _, skipped := range class.Skipped {
		noScores := make([]string, 1+tests)
		row := slices.Concat([]string{asText(skipped.Path)}, noScores, []string{leftOutCode, asText(skipped.Reason.In(lang))})
		rows = append(rows, row)
	}

	// Excel takes the file for UTF-8 only by its byte order mark.
	if _, err := io.WriteString(w, "\uFEFF"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	return out.WriteAll(rows)
}

func resultRow(r *grade.Result, lang i18n.Lang) []string {
	row := []string{asText(r.Label(lang)), r.ScoreText()}
	for _, mark := range r.Marks {
		if mark == grade.NotRun {
			mark = "" // Excel would take the dashes for a formula
		}
		row = append(row, string(mark))
	}
	return append(row, strings.Join(r.Mistakes().Distinct().Codes(), " "), asText(r.Summary(lang)))
}

var (
	// formula matches what Excel runs, or takes for an error or a truth value.
	formula = regexp.MustCompile(`(?i)^[=+\-@#＝＋－＠]|^(?:true|false)$`)
	// numberLike matches what Excel may turn into a number, a date or a time.
	numberLike = regexp.MustCompile(`(?i)^(?:\PL|\de|[年月日时分秒]|[ap]m|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*)*$`)
	digit      = regexp.MustCompile(`\p{Nd}`)
	// shownAsTyped matches the numbers that Excel shows digit for digit.
	shownAsTyped = regexp.MustCompile(`^(?:0|[1-9]\d{0,10})$`)
)

// asText puts an apostrophe before a cell that a spreadsheet would run or rewrite,
// such as =1+1, 007, 3-15 or a number of 18 digits.
func asText(cell string) string {
	cell = Printable(cell)
	trimmed := strings.TrimSpace(cell)
	rewritten := digit.MatchString(cell) && numberLike.MatchString(cell) && !shownAsTyped.MatchString(cell)
	if rewritten || formula.MatchString(trimmed) {
		return "'" + cell
	}
	return cell
}
