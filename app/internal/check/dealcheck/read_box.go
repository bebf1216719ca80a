package dealcheck

import (
	"bytes"
	"slices"
	"strings"

	"cardtable/app/internal/core/deal/format"
)

// rowsInBox counts a row of ranks, one of suits, and the ranks again.
const rowsInBox = 3

// A box is the boxed hand that a transcript is reading. Only a row proves that
// there is one, so the title and the border are held back until a row comes.
type box struct {
	title, upperBorder, lowerBorder []byte
	rows                            [rowsInBox][]byte
	rowCount                        int

	// before is the gap above its first line, and blankLines counts those within it.
	before     gap
	blankLines int
	// isJoined is set if two of its lines were printed on one.
	isJoined bool
}

func (b *box) isEmpty() bool { return len(b.title) == 0 && len(b.upperBorder) == 0 && b.rowCount == 0 }

// reset keeps the memory of the lines.
func (b *box) reset() {
	b.title, b.upperBorder, b.lowerBorder = b.title[:0], b.upperBorder[:0], b.lowerBorder[:0]
	b.rowCount, b.blankLines, b.isJoined = 0, 0, false
}

// isBorder is generous, as it must know a border that a blog has mangled.
func isBorder(line []byte) bool {
	if string(line) == format.Border {
		return true
	}
	if slices.ContainsFunc(line, isAlphanumeric) || !bytes.ContainsAny(line, "+-=_*~±–—─") {
		return false
	}
	return !isRow(line) || bytes.Contains(line, []byte("--"))
}

// readBoxLine takes a line, or the lines that lost line ends have joined.
func (t *transcript) readBoxLine(line []byte) {
	isJoined := firstBoxPart(line) < len(line)
	for len(line) > 0 && !t.runsOn {
		end := firstBoxPart(line)
		t.readBoxPart(line[:end])
		t.box.isJoined = t.box.isJoined || isJoined
		line = line[end:]
	}
}

// firstBoxPart returns the length of the title, border or row that starts a line.
func firstBoxPart(line []byte) int {
	if len(line) <= len(format.Border)+1 || len(line) > maxLineLength {
		return len(line)
	}
	border, seam := bytes.Index(line, []byte(format.Border)), bytes.Index(line, []byte("||"))
	switch {
	case border == 0 && !isBorder(line):
		return len(format.Border)
	case seam >= len(format.Border)-1 && (border < 0 || seam < border):
		return seam + 1
	case border > 0 && !isBorder(line):
		return border
	}
	return len(line)
}

// A partKind says which part of a box a line is.
type partKind uint8

const (
	textPart partKind = iota // a title, or no part at all
	borderPart
	rowPart
)

func kindOfPart(line []byte) partKind {
	switch {
	case isBorder(line):
		return borderPart
	case isRow(line):
		return rowPart
	}
	return textPart
}

func (t *transcript) readBoxPart(line []byte) {
	b, kind := &t.box, kindOfPart(line)
	if t.isPastBox(line, kind) {
		t.endBox()
	}
	if b.rowCount == 0 && t.startsExtraDeal(line) {
		t.dropTop()
		t.runsOn = true
		return
	}
	switch {
	case kind == rowPart:
		t.addToBox(&b.rows[b.rowCount], line)
		b.rowCount++
	case kind == borderPart && b.rowCount > 0:
		t.addToBox(&b.lowerBorder, line)
	case kind == borderPart:
		if len(b.upperBorder) > 0 {
			t.dropTop()
		}
		t.addToBox(&b.upperBorder, line)
	case b.rowCount > 0, t.isTitle(b.title) && !t.isTitle(line):
		t.readOtherLine(line) // a debug line inside the box, or under its title
		t.gap = gap{}
	default:
		t.dropTop()
		t.addToBox(&b.title, line)
	}
}

// isPastBox reports whether a line can no longer belong to the box being read.
func (t *transcript) isPastBox(line []byte, kind partKind) bool {
	b := &t.box
	switch {
	case len(b.lowerBorder) > 0:
		return true
	case kind == rowPart:
		return b.rowCount == rowsInBox
	case kind == textPart && b.rowCount > 0:
		return len(b.upperBorder) == 0 || t.isTitle(line)
	}
	return false
}

func (t *transcript) addToBox(part *[]byte, line []byte) {
	if t.box.isEmpty() {
		t.box.before = t.gap
	} else {
		t.box.blankLines += t.gap.blankLines
	}
	*part = append((*part)[:0], line...)
	t.gap = gap{}
}

// maxTitleLength leaves room for a few typing errors in "North player:".
const maxTitleLength = 17

// isTitle knows the titles in use, and short lines that speak of a player.
func (t *transcript) isTitle(line []byte) bool {
	endsLine := func(title string) bool { return title != "" && bytes.HasSuffix(line, []byte(title)) }
	isInUse := func(known title) bool { return endsLine(known.text) }
	if slices.ContainsFunc(format.Titles(true)[:], endsLine) || slices.ContainsFunc(t.titles, isInUse) {
		return true
	}
	return len(line) <= maxTitleLength && bytes.Contains(bytes.ToLower(line), []byte("play"))
}

// dropTop takes the lines that were held back for text that belongs to no hand.
func (t *transcript) dropTop() {
	b := &t.box
	if b.isEmpty() {
		return
	}
	t.gap.blankLines += b.before.blankLines + b.blankLines
	for _, line := range [...][]byte{b.title, b.upperBorder} {
		if len(line) > 0 {
			t.readOtherLine(line)
		}
	}
	b.reset()
}

func (t *transcript) endBox() {
	b := &t.box
	defer b.reset()
	start := len(t.cells)
	fault := t.readRows(b.rows[:b.rowCount])
	cardCount := len(t.cells) - start
	// The rest of a box that was torn in two is not another hand.
	if cardCount == 0 && (len(b.title) == 0 || len(b.upperBorder) == 0) {
		t.isDamaged = true
		return
	}
	isGarbled := fault.hidesCards
	if b.isJoined {
		fault = linesJoined
	}
	t.rowFaults.observe(fault)
	t.upperBorder.observe(borderStyle(b.upperBorder, cardCount))
	t.lowerBorder.observe(borderStyle(b.lowerBorder, cardCount))
	t.blankInHand.observe(b.blankLines)
	t.endHand(b.title, b.before, isGarbled)
}

// borderStyle returns a border, or the right one if it is that drawn for a hand of another size.
func borderStyle(line []byte, cardCount int) string {
	if string(line) == format.Border || string(line) == strings.Repeat("+---", cardCount)+"+" {
		return format.Border
	}
	return string(line)
}
