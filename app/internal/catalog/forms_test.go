package catalog

import (
	"path/filepath"
	"strings"
	"testing"

	"cardtable/app/internal/i18n"
	"cardtable/app/internal/text"
)

func checkRepaired(t interface {
	Helper()
	Fatalf(string, ...any)
}, messy, clean string) {
	t.Helper()
	reading := All.Read([]byte(messy), Options{})
	said := listed(reading.Diagnostics, i18n.English)
	if got := inputOf(reading.Solution); got != clean {
		t.Fatalf("%q\nread as\n%s\nwant\n%s\n%s", messy, got, clean, said)
	}
	for _, d := range reading.Diagnostics {
		if d.Severity != text.Note {
			t.Fatalf("%q: want only notes, got\n%s", messy, said)
		}
	}
	if strings.TrimSuffix(clean, "\n") != strings.TrimSuffix(messy, "\n") && said == "" {
		t.Fatalf("%q was repaired silently", messy)
	}
	if strict := All.Read([]byte(messy), Options{Strict: true}); (strict.Solution != nil) != (messy == clean) {
		t.Fatalf("%q: --strict says\n%s", messy, listed(strict.Diagnostics, i18n.English))
	}
}

func TestMessyFiles(t *testing.T) {
	for _, path := range glob(t, "testdata/messy/*.in") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			name, _, _ := strings.Cut(filepath.Base(path), ".")
			checkRepaired(t, string(readFile(t, path)), string(readFile(t, "testdata/clean/"+name+".in")))
		})
	}
}

const (
	blogFooter = "————————————————\n版权声明：本文为博主原创文章，遵循 CC 4.0 BY-SA 版权协议，转载请附上链接。\n" +
		"原文链接：https://blog.example.com/h3/article/details/1024\n"

	pokerStatement = `# P11227 [CSP-J 2024] 扑克牌

## 题目描述
一副牌有 52 张，花色和点数各用一个字符表示。比如 CA 是草花 A，ST 是黑桃 T。
问至少还要借多少张，才能凑出完整的一副牌。网页把公式排成了单独的一行：
CA
就像上面这样。

## 输入格式
输入的第一行是整数
n
，之后每行一张牌。

## 输出格式
输出一行一个整数。

## 输入输出样例 #1
### 输入 #1
` + "```\n" + fourCards + "```" + `
### 输出 #1
49
### 输入 #2
1
SA
### 输出 #2
51
## 说明/提示
第一个样例里有两张方片 Q。
1 ≤ n ≤ 52
`
	dealStatement = `Bridge Hands
Time Limit: 1000MS Memory Limit: 30000K

Description
Four players sit North, East, South and West. A card is a suit and a rank, so
the ace of spades is SA and the ten of clubs is CT. Sort each hand as in
C < D < S < H
2 < 3 < 4 < 5 < 6 < 7 < 8 < 9 < T < J < Q < K < A

Input
The input has several deals and ends with a line holding
#

Output
Print the hands as in the sample output.

Sample Input
` + oneDeal + `
Sample Output
S: C6 CA D6 DJ S5 S6 S7 S9 H4 H5 H7 H9 HT
W: C2 C5 C9 CK D5 D7 D9 S4 ST SJ SA H8 HA
N: C3 C4 CJ D2 D3 DT DQ DK S8 SQ SK H2 H3
E: C7 C8 CT CQ D4 D8 DA S2 S3 H6 HJ HQ HK

Source
East Central Practice 1999
`
)

func TestForms(t *testing.T) {
	joined := func(text, with string) string { return strings.ReplaceAll(text, "\n", with) }
	listOutput := outputOf(All.Read([]byte(oneDeal), Options{Puzzle: uva555}).Solution)
	boxOutput := outputOf(All.Read([]byte(oneDeal), Options{}).Solution)
	unended := strings.TrimSuffix(oneDeal, "#\n")
	for clean, forms := range map[string][]string{
		fourCards: {
			pokerStatement,
			"4\rDQ\rH3\rDQ\rDT\r", fourCards + "\x1a", fourCards + "\x04", fourCards + "\x00\x00\x00\x00\x00", fourCards + "^Z\n",
			"4\xa0DQ\xa0H3\nDQ\nDT\n", "4&nbsp;<br>DQ&#160;<br/>H3<br />DQ</p><p class=\"x\">DT",
			"4DQH3DQDT", "DQH3DQDT", "4\nD Q\nH 3\nD Q\nD 10", "4\nD\nQ\nH\n3\nD\nQ\nD\nT\n", "4\nD-Q\nH-3\nD-Q\nD-T\n",
			"4\n方片Q\n红桃 3\n方块Q\n方片10\n", "4 🃍 🂳 🃍 🃊", `["DQ", "H3", "DQ", "DT"]`, "| 4 |\n|---|\n| DQ |\n| H3 |\n| DQ |\n| DT |\n",
			"> 4\n> DQ\n> H3\n> DQ\n> DT\n", "“4\nDQ\nH3\nDQ\nDT”", "- 4\n- DQ\n- H3\n- DQ\n- DT\n", "```c\n" + fourCards + "```\n",
			"1 4\n2 DQ\n3 H3\n4 DQ\n5 DT\n", "1. DQ\n2. H3\n3. DQ\n4. DT\n", "4\n1) DQ\n2) H3\n3) DQ\n4) DT\n", "12: 4\n13: DQ\n14: H3\n15: DQ\n16: DT\n",
			"1\n2\n3\n4\n5\n" + fourCards, fourCards + "1\n2\n3\n4\n5\n", "1\n4\n2\nDQ\n3\nH3\n4\nDQ\n5\nDT\n",
			"P11227 扑克牌\n" + fourCards, "11227\n" + fourCards, "Case 1:\n" + fourCards, "n = 4\nDQ\nH3\nDQ\nDT\n", "#2\n" + fourCards,
			"输入：4 DQ H3 DQ DT 输出：49", "输入 #1 复制 4 DQ H3 DQ DT 输出 #1 复制 49", "【样例 2 输入】\n" + fourCards + "【样例 2 输出】\n49\n",
			"Inputcopy\tOutputcopy\n" + fourCards + "49\n", "Input\nCopy\n" + fourCards + "Output\nCopy\n49\n", "```input1\n" + fourCards + "```\n```output1\n49\n```\n",
			fourCards + "49\n", fourCards + "#\n", fourCards + blogFooter, "DQ\nH3\nDQ\nDT\n" + blogFooter, "Copy code\n" + fourCards + "AC 代码\n",
			`4\r\nDQ\nH3\nDQ\nDT\n`, "4\nDQ。\n❤️3！\nDQ!\nDTCopy", "Copy4\nDQ\nH3\nDQ\nDT",
			"2024-10-26 12:30\n" + fourCards, "S2 组题解\n样例输入\n" + fourCards,
			"4\nDQ\nH3\nPage 1 of 2\nDQ\nDT\n", "Sample Input 2\nDQ\nH3\nDQ\nDT\nSample Output 2\n49\n",
		},
		oneDeal: {
			dealStatement,
			unended + listOutput, oneDeal + listOutput, unended + boxOutput, oneDeal + boxOutput,
			joined("Sample Input\n"+oneDeal+"Sample Output\n"+boxOutput, " "), joined("POJ 1786 Bridge Hands\n"+oneDeal, " "),
			"# Bridge Hands\n## Sample Input\n" + oneDeal, "예제 입력 1 복사\n" + oneDeal + "예제 출력 1 복사\n" + boxOutput,
			"发牌员：北\n" + deck + "#", "Dealer: NORTH\n" + deck + "#", "N: " + line1 + line2, "North" + line1 + line2 + "#",
			"北 North\n" + deck, "North (N)\n" + deck, "Dealer is North\n" + deck, "north player\n" + deck, "Copy" + oneDeal, "N " + line1 + line2 + "Copy",
			oneDeal + "1\n2\n3\n4\n", unended + "1\n2\n3\n4\n", "1N\n2" + line1 + "\n3" + line2 + "\n4#\n", oneDeal + blogFooter,
			"N\n" + line1 + "\n- 2 -\nPage 2\n" + line2 + "\n#\n", "N\n" + line1 + " download\n" + line2 + "\n# 复制代码\n",
		},
		threeDeals: {
			joined(threeDeals, ""), joined(threeDeals, ","), strings.Join(strings.Split(joined(threeDeals, ""), ""), " "),
			strings.NewReplacer("N\n", "第 1 组\n北\n", "\nS\n", "\n第 2 组\n南\n", "\nE\n", "\n第 3 组\n东\n").Replace(threeDeals),
			strings.NewReplacer("\nS\n", "south", "\nE\n", "east").Replace(threeDeals),
		},
	} {
		for _, messy := range forms {
			t.Run("", func(t *testing.T) { checkRepaired(t, messy, clean) })
		}
	}
}
