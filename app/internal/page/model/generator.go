package model

import (
	"io"
	"strconv"
	"strings"

	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/pack"
	"cardtable/app/internal/core/persist"
	"cardtable/app/internal/core/puzzle"
	"cardtable/app/internal/core/text"
	"cardtable/app/internal/page/document"
)

var (
	generating     = i18n.Text{EN: "Generating…", ZH: "正在生成…"}
	badSeed        = i18n.Text{EN: "the seed must be a whole number, 0 or more", ZH: "种子要填 0 或正整数"}
	cannotGenerate = i18n.Text{EN: "Cannot generate: {0}.", ZH: "无法生成：{0}。"}
)

// A Generator is the state of the dialog that makes random input and test packs.
type Generator struct {
	Puzzle     *puzzle.Puzzle
	Size, Seed string // as they were last typed
	Problem    i18n.Phrase
}

// OpenGenerator sets the generator to the puzzle on the page.
func (m *Model) OpenGenerator() { m.ChooseGeneratorPuzzle(m.puzzle.ID) }

// ChooseGeneratorPuzzle sets the generator to the puzzle with the given ID.
func (m *Model) ChooseGeneratorPuzzle(id string) {
	p := m.catalog.ByID(id)
	if p.Family != m.generator.Puzzle.Family {
		m.generator.Size = "" // a size in deals makes no sense for cards
	}
	m.generator.Puzzle, m.generator.Problem = p, nil
}

// Generate shows random input, and reports whether the size and the seed, as
// they were typed, were good. Either may be left empty.
func (m *Model) Generate(typedSize, typedSeed string) bool {
	p := m.generator.Puzzle
	seed, ok := m.takeSeed(typedSeed)
	size := uint64(p.DefaultSize)
	if strings.TrimSpace(typedSize) != "" {
		size, _ = text.ParseNumber(typedSize) // what is no number is out of range too
	}
	if err := p.CheckSize(int(min(size, uint64(p.MaxSize)+1))); err != nil {
		m.generator.Problem, ok = cannotGenerate.With(err), false
	}
	if ok {
		m.generator.Size = typedSize
		m.replaceInput(document.Generate(p, persist.Recipe{Puzzle: p.ID, Seed: seed, Size: int(size)}))
	}
	return ok
}

// DownloadPack saves a test pack, and reports whether the seed was good.
func (m *Model) DownloadPack(typedSeed string) bool {
	p := m.generator.Puzzle
	seed, ok := m.takeSeed(typedSeed)
	if ok {
		m.saveView()
		name := p.ID + "-seed-" + strconv.FormatUint(seed, 10) + ".zip"
		m.download(name, Content{Write: func(w io.Writer) error { return pack.Write(w, p, seed) }})
	}
	return ok
}

func (m *Model) takeSeed(typed string) (seed uint64, ok bool) {
	seed, ok = text.ParseNumber(typed)
	if strings.TrimSpace(typed) == "" {
		seed, ok = puzzle.NewSeed(), true
	}
	if !ok {
		m.generator.Problem = cannotGenerate.With(badSeed)
		return 0, false
	}
	m.generator.Seed, m.generator.Problem = typed, nil
	return seed, true
}
