package hint

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/text"
	"cardtable/app/internal/program/run"
)

var (
	misopens = i18n.Text{
		EN: `The file, the mode and the stream of this freopen do not go together: it should be {0}.`,
		ZH: `这个 freopen 的文件、模式和输入输出流对不上，应该是 {0}。`,
	}
	closesEarly = i18n.Text{
		EN: "After sync_with_stdio(false), cout holds its text back, and fclose(stdout) closes the file before that is written.",
		ZH: "写了 sync_with_stdio(false) 之后，cout 的内容不会马上写出；fclose(stdout) 先把文件关了，这些内容就丢了。",
	}
	mixesStreams = i18n.Text{
		EN: "After sync_with_stdio(false), {0} and {1} no longer keep in step, and the program uses both.",
		ZH: "写了 sync_with_stdio(false) 之后，{0} 和 {1} 就不再同步，而程序两个都用了。",
	}
	pauses = i18n.Text{
		EN: `On Windows, system("pause") prints a line of its own and waits for a key.`,
		ZH: `在 Windows 上，system("pause") 会多输出一行文字，还会等待按键。`,
	}
	commentedOut   = i18n.Text{EN: "This freopen is in a comment, and so does nothing; a contest needs it.", ZH: "这个 freopen 被注释掉了，不起作用；比赛时要去掉注释。"}
	opensOtherFile = i18n.Text{EN: "This names the file {0}, but the puzzle's files are {1}.in and {1}.out.", ZH: "这里写的文件名是 {0}，而本题的文件是 {1}.in 和 {1}.out。"}

	freopenCall = regexp.MustCompile(`\bfreopen\s*\(\s*"([^"\n]*)"\s*,\s*"([^"\n]*)"\s*,\s*(stdin|stdout)\s*\)`)
	openedFile  = regexp.MustCompile(`(?:open\s*|fstream\s+\w+\s*)\(\s*r?["']([^"'\n]+)["']`)
	closeCall   = regexp.MustCompile(`\bfclose\s*\(\s*stdout\s*\)`)
	unsyncCall  = regexp.MustCompile(`\bsync_with_stdio\s*\(\s*(?:false|0|NULL)\s*\)`)
	pauseCall   = regexp.MustCompile(`\bsystem\s*\(\s*"(?i:pause)"\s*\)`)
	// rivals are the streams of C++, each with the functions of C that use the same file.
	rivals = [][2]*regexp.Regexp{
		{regexp.MustCompile(`\b(cout)\s*<<`), regexp.MustCompile(`\b(printf|puts|putchar)\s*\(`)},
		{regexp.MustCompile(`\b(cin)\s*(?:>>|,)`), regexp.MustCompile(`\b(scanf|getchar|gets)\s*\(`)},
	}
)

// Misopened finds the calls of freopen whose file, mode and stream disagree. Like
// the functions that follow, it returns nil if the source has no such slip.
func Misopened(source *run.Source) *Slip {
	c := newCode(source)
	mended := c.text
	var hints []Hint
	for _, at := range slices.Backward(freopenCall.FindAllStringSubmatchIndex(c.text, maxMatches)) {
		right, isRight := rightFreopen(c.text[at[2]:at[3]], c.text[at[4]:at[5]], c.text[at[6]:at[7]])
		if isRight {
			continue
		}
		mended = replaced(mended, at[0], at[1], right)
		hints = slices.Insert(hints, 0, Hint{Line: c.lineAt(at[0]), Message: misopens.With(Shorten(right))})
	}
	if hints == nil {
		return nil
	}
	return &Slip{hints, []byte(mended)}
}

// rightFreopen returns the call that two of three arguments agree on, and whether all three do.
func rightFreopen(name, mode, stream string) (call string, isRight bool) {
	reads, writes := strings.HasPrefix(mode, "r"), strings.IndexAny(mode, "wa") == 0
	stem, isIn := strings.CutSuffix(name, ".in")
	stem, isOut := strings.CutSuffix(stem, ".out")
	isInput := stream == "stdin"
	if isIn && reads || isOut && writes {
		isInput = isIn
	}
	if isInput {
		if isOut {
			name = stem + ".in"
		}
		return fmt.Sprintf(`freopen("%s", "r", stdin)`, name), !isOut && reads && stream == "stdin"
	}
	if isIn {
		name = stem + ".out"
	}
	return fmt.Sprintf(`freopen("%s", "w", stdout)`, name), !isIn && writes && stream == "stdout"
}

// ClosedEarly finds an fclose that comes before an unsynchronised cout has been written out.
func ClosedEarly(source *run.Source) *Slip {
	c := newCode(source)
	if !unsyncCall.MatchString(c.bare) || !strings.Contains(c.bare, "cout") {
		return nil
	}
	return c.slipAt(closeCall, "0", closesEarly)
}

// MixedStreams finds the streams of C++ and the functions of C in use together, although they are not synchronised.
func MixedStreams(source *run.Source) *Slip { return newCode(source).mixedStreams() }

func (c *code) mixedStreams() *Slip {
	for _, pair := range rivals {
		stream, function := pair[0].FindStringSubmatch(c.bare), pair[1].FindStringSubmatchIndex(c.bare)
		if stream == nil || function == nil {
			continue
		}
		message := mixesStreams.With(stream[1], c.bare[function[2]:function[3]])
		slip := c.slipAt(unsyncCall, "sync_with_stdio(true)", message)
		if slip != nil {
			slip.Hints = append(slip.Hints, Hint{Line: c.lineAt(function[0]), Message: message})
		}
		return slip
	}
	return nil
}

// Paused finds a system("pause").
func Paused(source *run.Source) *Slip { return newCode(source).slipAt(pauseCall, "0", pauses) }

// slipAt returns a slip at the first match of a call, which is mended by replacing every match.
func (c *code) slipAt(call *regexp.Regexp, replacement string, message i18n.Phrase) *Slip {
	at := call.FindStringIndex(c.text)
	if at == nil {
		return nil
	}
	return &Slip{[]Hint{{Line: c.lineAt(at[0]), Message: message}}, []byte(call.ReplaceAllLiteralString(c.text, replacement))}
}

// streamLeads returns the slips that can spoil any output, also if no run has confirmed them.
func (c *code) streamLeads() (leads []lead) {
	for _, slip := range []*Slip{c.mixedStreams(), c.slipAt(pauseCall, "0", pauses)} {
		if slip != nil {
			leads = append(leads, lead{slip.Hints[0], suspect})
		}
	}
	return leads
}

// OfFiles returns the hints on a source that fails to use the files stem.in and
// stem.out. The source may be nil.
func OfFiles(source *run.Source, stem string) (hints []Hint) {
	if source == nil {
		return nil
	}
	for _, slip := range []*Slip{Misopened(source), ClosedEarly(source)} {
		if slip != nil {
			hints = append(hints, slip.Hints...)
		}
	}
	c := newCode(source)
	for _, at := range openedFile.FindAllStringSubmatchIndex(c.text, maxHints) {
		if name := strings.TrimPrefix(c.text[at[2]:at[3]], "./"); name != stem+".in" && name != stem+".out" {
			hints = append(hints, Hint{Line: c.lineAt(at[2]), Message: opensOtherFile.With(Shorten(name), stem)})
		}
	}
	decoded, _ := text.Decode(source.Text)
	for _, at := range freopenCall.FindAllSubmatchIndex(decoded, maxHints) {
		// No call in the code may name the same stream.
		if !regexp.MustCompile(`freopen[^;]*` + string(decoded[at[6]:at[7]])).MatchString(c.bare) {
			hints = append(hints, Hint{Line: c.lineAt(at[0]), Message: commentedOut})
		}
	}
	return hints
}
