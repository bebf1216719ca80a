package roster

import (
	"strings"
	"testing"

	"cardtable/app/internal/core/i18n"
)

func TestAListIsReadAsItIsSaved(t *testing.T) {
	for _, list := range []string{
		"李四\nAnn Lee",
		"\uFEFF 李四 \r\n\r\nAnn  Lee\r\n",
		liSi + "\rAnn Lee\r",
		"\xff\xfeNg\xdbV\n\x00A\x00n\x00n\x00 \x00L\x00e\x00e\x00",
		"七年级一班名单\n1. 李四\n2、Ann Lee\n",
		"1,李四,\n2,\"Ann Lee\",\n",
		"学号 姓名\n01 李四\n02 Ann Lee\n",
		"信息学社团,,\n,,\n学号,姓　名,备注\n01,李四,\"迟到,\n两次\"\n02,Ann Lee\n,,\n,合计：2,\n",
		"sep=;\nID;Student Name\n1;李四\n2;Ann Lee\n",
		"序号\t姓名\t序号\t姓名\n1\t李四\t2\tAnn Lee\n",
		"初一（3）班\n李四\nAnn Lee\n",
		"Student,Name\ns1,李四\ns2,Ann Lee\n",
		"学号,学生\n1,李四\n2,Ann Lee\n",
		"Name\n李四\nName\nAnn Lee\n",
	} {
		names, err := parseList([]byte(list))
		if got := strings.Join(names, "|"); got != "李四|Ann Lee" {
			t.Errorf("%q: got %q, %v", list, got, err)
		}
	}
}

func TestAnUnclearListIsRefused(t *testing.T) {
	for list, want := range map[string]i18n.Text{
		"":               noNames,
		"学号,姓名\n":        noNames,
		"PK\x03\x04\x00": listNotText,
		"张三,男\n李四,女\n":   unclearRow,
		"张三 李四 王五":       unclearRow,
		"张三、李四":          unclearRow,
		"张伟\n李四\n张 伟\n":  listedTwice,
	} {
		if names, err := parseList([]byte(list)); !holdsMessage(err, want) {
			t.Errorf("%q: got %q, %v", list, names, err)
		}
	}
}

func TestOnlyTheClassHasAList(t *testing.T) {
	for files, want := range map[string]int{
		"名单.txt Ann.cpp": 1, "7A/Roster.CSV 7A/Ann.cpp 7A/Bo.cpp": 1, "Ann/roster.txt Ann/a.cpp Bo.cpp": 0, "获奖名单.txt Ann.cpp": 0,
	} {
		folder := t.TempDir()
		writeFiles(t, folder, strings.Fields(files))
		top, err := Open(folder, t.TempDir())
		must(t, err)
		if got := len(Lists(top)); got != want {
			t.Errorf("%s: got %d lists", files, got)
		}
	}
}
