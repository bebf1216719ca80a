package roster

import (
	"regexp"
	"slices"
	"strings"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/program/run"
)

// nobodysWords say what a file is, and not whose. The puzzles' names join them.
var nobodysWords = []string{
	// Problems.
	"t[1-9]", "第.题", otherProblems,
	// What IDEs call a new file or project.
	"main", "src", "sources?", "project", "consoleapplication", "untitled", "debug", "release", "未命名", "源代码", "源程序", "源文件", "源$",
	// Copies and versions.
	`v\d\d?`, "copy", "final", "old", "new folder", "new", "backup", "test", "brute", "暴力", "副本", "备份", "最终版?", "修改版?", "订正", "新建文件夹", "新建文本文档",
	// Handing in.
	"homework", "hw", `week ?\d+`, "late", "downloads?", "submissions?", "code", "solution", "std",
	"的?作业", "补交", "迟交", "提交", "下载", "的?代码", "的?程序", "练习", "题目", "样例", `第[\d一二三四五六七八九十]+[周次课]`,
}

// otherProblems are those of the contest that poker is from.
const otherProblems = "explore|sticks|chain|地图探险|小木棍|接龙"

var (
	otherProblem = regexp.MustCompile(wordsPattern(otherProblems))
	// coachsName is that of a model solution, or of a folder with one or with a checker.
	coachsName = regexp.MustCompile(`(?i)^(?:标程|标准程序|参考(?:程序|代码|答案)|题解|下发文件|std|data)$`)
	// groupFolder is surely no person, as 一班, class1 and 7A are not.
	groupFolder = regexp.MustCompile(`(?i)[\d一二三四五六七八九十a-z)）]班$|年级|考场|机房|比赛|模拟赛|^(?:class|group|contest)[ _-]?\w?\d*$|^\d\d?[a-z]$`)
	// copyNumber is what a browser adds to a second download. A longer one may be a student's number.
	copyNumber = regexp.MustCompile(`(?: ?[(（]\d[)）])+$`)
	// hydroRecord follows the user in Hydro's export: the problem, the record and its status.
	hydroRecord = regexp.MustCompile(`^(U\d+)_P[^_]+_R.*`)

	namesNobody = i18n.Text{EN: "Its path names no student.", ZH: "从路径看不出这是谁的程序。"}
	looksCoachs = i18n.Text{EN: "Its path is that of a model solution or of test data.", ZH: "从路径看，这是标程，或者是测试数据附带的程序。"}
)

// wordsPattern matches any of the alternatives. One in Latin letters must be a whole
// word, while Chinese has no spaces. Either may be numbered, as in poker2.
func wordsPattern(alternatives string) string {
	const numbered = `\d(?:[ -]|$)`
	var latin, chinese []string
	for word := range strings.SplitSeq(alternatives, "|") {
		if strings.ContainsFunc(word, isHan) {
			chinese = append(chinese, word)
		} else {
			latin = append(latin, word)
		}
	}
	return `(?i)\b(?:` + strings.Join(latin, "|") + `)(?:` + numbered + `|\b)|(?:` + strings.Join(chinese, "|") + `)(?:` + numbered + `)?`
}

// A pathRule takes a student's name from a path, and looks at no other.
type pathRule struct{ nobody *regexp.Regexp }

func newPathRule(puzzles []*puzzle.Puzzle) pathRule {
	words := slices.Clone(nobodysWords)
	for _, p := range puzzles {
		for _, name := range append(ownNames(p), p.Stem) {
			switch {
			case isNumber(name):
				words = append(words, "p"+name) // a number alone may be a student's
			case strings.ContainsFunc(name, isHan):
				words = append(words, name+"牌?")
			default:
				words = append(words, strings.Join(splitWords(name), "[ -]?"))
			}
		}
	}
	return pathRule{regexp.MustCompile(wordsPattern(strings.Join(words, "|")))}
}

// spaced lets \b see an underscore as the end of a word.
func spaced(part string) string { return strings.ReplaceAll(part, "_", " ") }

// nameIn returns one part of a path without the words that name nobody.
func (r pathRule) nameIn(part string) string {
	const separators = " _-.+"
	var pieces []string
	start := 0
	for _, cut := range append(r.nobody.FindAllStringIndex(spaced(part), -1), []int{len(part), len(part)}) {
		piece := strings.TrimRight(strings.TrimLeft(part[start:cut[0]], separators+")）]】"), separators+"(（[【")
		if piece != "" {
			pieces = append(pieces, piece)
		}
		start = cut[1]
	}
	return strings.Join(pieces, "_")
}

func withoutCopyNumber(name string) string { return copyNumber.ReplaceAllString(name, "") }

// ownerOf says whose the file or folder with these parts is.
func (r pathRule) ownerOf(parts []string, isFile bool) (o owner) {
	isPerson := false
	for i, part := range parts {
		name, isFolder := r.nameIn(part), !isFile || i < len(parts)-1
		switch bare := withoutCopyNumber(name); {
		case bare == "":
		case o.name != "" && strings.EqualFold(bare, withoutCopyNumber(lastPart(o.name))):
			// Ann/Ann.cpp names her once.
		default:
			o = owner{name: strings.TrimPrefix(o.name+"/"+name, "/"), part: i, belowPerson: isPerson}
			isPerson = !isFolder || !groupFolder.MatchString(name)
		}
	}
	if !isPerson {
		return owner{doubt: namesNobody}
	}
	// Further up, the number may tell two groups apart.
	o.name = withoutCopyNumber(o.name)
	return o
}

func lastPart(name string) string { return name[strings.LastIndex(name, "/")+1:] }

// partsOf returns the names in an entry's path, without the extensions of files and zips.
func partsOf(e *Entry) []string {
	parts := strings.Split(e.Path, "/")
	for i, part := range parts {
		if IsZip(part) || i == len(parts)-1 && !e.isFolder {
			part, _ = run.SplitExtension(part)
		}
		// This is for Ann.cpp.txt and Ann.tar.gz.
		if stem, extension := run.SplitExtension(part); run.IsSource(part) || extension == ".tar" {
			part = stem
		}
		parts[i] = hydroRecord.ReplaceAllString(part, "$1")
	}
	return parts
}
