package report

import (
	"strings"
	"testing"

	"cardtable/app/internal/core/i18n"
)

func TestScoresListEveryResultAndSkippedFile(t *testing.T) {
	const want = "\uFEFFStudent,Score,1,2,Code,Bug\r\n" +
		"Ann (v1.c),50,AC,WA,offset,What\r\n" +
		"Ann (v2.c),100,AC,AC,,Note\r\n" +
		"Name,0,,,wrong-file,What The score would be 50 with the right files.\r\n" +
		"Cy,0,CE,CE,compile-error,What\r\n" +
		"Skipped,,,,left-out,Reason\r\n"
	if _, got := write(t, newClass(""), i18n.English); got != want {
		t.Errorf("got\n%q\nwant\n%q", got, want)
	}
}

func TestExcelKeepsANameAsItIs(t *testing.T) {
	for _, name := range strings.Fields("=1+1 -x @a ＝1 007 3-15 1/2 3月15日 Mar-1 1e5 1.50 12:30 (1) 50% ００７ TRUE 110101201003150012") {
		if got := asText(name); got != "'"+name {
			t.Errorf("%s is written as %s", name, got)
		}
	}
	for _, name := range strings.Fields("Ann May s01 7 20231786 1班张三 一班/甲 U1_S1@100") {
		if got := asText(name); got != name {
			t.Errorf("%s is written as %s", name, got)
		}
	}
}
