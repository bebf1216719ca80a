package diagnose

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"cardtable/app/internal/cards"
	"cardtable/app/internal/puzzle/deal/format"
)

// A box is a boxed hand that a transcript is reading. Its rows are what gives
// it away, so the lines above them are kept until one comes.
type box struct {
	title, upperBorder, lowerBorder []byte
	row                             [3][]byte
	rows                            int // read so far

	before gap // the box's first line
	blank  int // lines within it
	// joined is set if two of its lines were printed on one.
	joined bool
}

func (b *box) isEmpty() bool { return len(b.title) == 0 && len(b.upperBorder) == 0 && b.rows == 0 }

func (b *box) reset() {
	b.title, b.upperBorder, b.lowerBorder = b.title[:0], b.upperBorder[:0], b.lowerBorder[:0]
	b.rows, b.blank, b.joined = 0, 0, false
}

// isBorder is generous, as it must know a border that a blog has mangled.
func isBorder(line []byte) bool {
	return string(line) == format.Border ||
		!slices.ContainsFunc(line, isAlphanumeric) && bytes.ContainsAny(line, "+-=_*~±–—─") && (!format.IsRow(line) || bytes.Contains(line, []byte("--")))
}

// boxLine takes a line, or the lines that a lost line end has joined.
func (t *transcript) boxLine(line []byte) {
	for joined := false; len(line) > 0 && !t.runsOn; joined = true {
		end := firstPiece(line)
		t.piece(line[:end])
		t.box.joined = t.box.joined || joined || end < len(line)
		line = line[end:]
	}
}

// firstPiece returns the length of the title, border or row that starts a line.
func firstPiece(line []byte) int {
	if len(line) <= len(format.Border)+1 || len(line) > 64<<10 {
		return len(line)
	}
	switch border, seam := bytes.Index(line, []byte(format.Border)), bytes.Index(line, []byte("||")); {
	case border == 0 && !isBorder(line):
		return len(format.Border)
	case seam >= len(format.Border)-1 && (border < 0 || seam < border):
		return seam + 1
	case border > 0 && !isBorder(line):
		return border
	}
	return len(line)
}

func (t *transcript) piece(line []byte) {
	b := &t.box
	isBorder := isBorder(line)
	isRow := !isBorder && format.IsRow(line)
	switch {
	case len(b.lowerBorder) > 0, b.rows == len(b.row) && isRow:
		t.endBox()
	case b.rows > 0 && !isRow && !isBorder && (len(b.upperBorder) == 0 || t.isTitle(line)):
		t.endBox()
	}
	if b.rows == 0 && len(t.hands) == t.maxHands && t.startsDeal(line) {
		t.dropTop()
		t.runsOn = true
		return
	}
	switch {
	case isRow:
		t.extend(&b.row[b.rows], line)
		b.rows++
	case isBorder && b.rows > 0:
		t.extend(&b.lowerBorder, line)
	case isBorder:
		if len(b.upperBorder) > 0 {
			t.dropTop()
		}
		t.extend(&b.upperBorder, line)
	case b.rows > 0, t.isTitle(b.title) && !t.isTitle(line):
		t.otherLine(line) // a debug line inside the box
		t.gap = gap{}
	default:
		t.dropTop()
		t.extend(&b.title, line)
	}
}

// extend adds a line to the box.
func (t *transcript) extend(part *[]byte, line []byte) {
	if t.box.isEmpty() {
		t.box.before = t.gap
	} else {
		t.box.blank += t.gap.blank
	}
	*part, t.gap = append((*part)[:0], line...), gap{}
}

// isTitle knows the titles in use, and lines that name a seat as a title does.
func (t *transcript) isTitle(line []byte) bool {
	endsLine := func(title string) bool { return title != "" && bytes.HasSuffix(line, []byte(title)) }
	if slices.ContainsFunc(format.BoxTitles[:], endsLine) || slices.ContainsFunc(t.titles, endsLine) {
		return true
	}
	return len(line) <= len("Noorth players : ") && bytes.Contains(bytes.ToLower(line), []byte("play"))
}

// dropTop gives up on the lines kept being the top of a box.
func (t *transcript) dropTop() {
	b := &t.box
	if b.isEmpty() {
		return
	}
	t.gap.blank += b.before.blank + b.blank
	for _, line := range [...][]byte{b.title, b.upperBorder} {
		if len(line) > 0 {
			t.otherLine(line)
		}
	}
	b.reset()
}

func (t *transcript) endBox() {
	b := &t.box
	defer b.reset()
	start := len(t.cells)
	fault := t.readRows(b.row[:b.rows])
	count := len(t.cells) - start
	// The rest of a box that was torn in two is not another hand.
	if count == 0 && (len(b.title) == 0 || len(b.upperBorder) == 0) {
		t.damaged = true
		return
	}
	if b.joined {
		fault = rowFault{kind: linesJoined}
	}
	t.rows.observe(fault)
	t.upperBorder.observe(borderStyle(b.upperBorder, count))
	t.lowerBorder.observe(borderStyle(b.lowerBorder, count))
	t.blankWithin.observe(b.blank)
	t.endHand(b.title, b.before)
}

// borderStyle returns a border, or the right one if it is that drawn for a hand of another size.
func borderStyle(line []byte, cardCount int) string {
	if string(line) == format.Border || string(line) == strings.Repeat("+---", cardCount)+"+" {
		return format.Border
	}
	return string(line)
}

// readRows appends the cells in a box's rows, and returns how those are drawn wrong.
func (t *transcript) readRows(rows [][]byte) rowFault {
	if len(rows) == 3 && bytes.Equal(rows[0], rows[2]) && t.readExactRows(rows[0], rows[1]) {
		return rowFault{}
	}
	if len(rows) < 2 {
		return rowFault{kind: rowsMissing}
	}
	ranks, suits, fault := slices.Collect(format.Cells(rows[0])), slices.Collect(format.Cells(rows[1])), rowFault{}
	switch {
	case countSuits(ranks) > len(ranks)/2 && countSuits(suits) == 0:
		ranks, suits, fault = suits, ranks, rowFault{kind: rowsSwapped}
	case countSuits(suits) == 0 && sameWords(ranks, suits):
		fault = rowFault{kind: ranksForSuits}
	case len(rows) == 2:
		fault = rowFault{kind: rowsMissing}
	default:
		lower := slices.Collect(format.Cells(rows[2]))
		fault = cmp.Or(faultIn(rows[0], ranks, rankRow), faultIn(rows[1], suits, suitRow), faultIn(rows[2], lower, rankRow))
		if !sameWords(ranks, lower) {
			fault = rowFault{kind: rankRowsDiffer}
		}
	}
	if len(ranks) != len(suits) {
		fault = rowFault{kind: rowLengthsDiffer}
	}
	for i := range min(len(ranks), len(suits)) {
		t.cells = append(t.cells, cell{t.glyph(suits[i].Word), t.glyph(ranks[i].Word)})
	}
	return fault
}

func sameWords(a, b []format.Cell) bool {
	return slices.EqualFunc(a, b, func(x, y format.Cell) bool { return bytes.Equal(x.Word, y.Word) })
}

func countSuits(cells []format.Cell) (count int) {
	for _, c := range cells {
		if len(c.Word) == 1 && isSuitLetter(c.Word[0]) {
			count++
		}
	}
	return count
}

// readExactRows is the quick way for rows that are drawn right and hold cards.
func (t *transcript) readExactRows(ranks, suits []byte) bool {
	last := len(ranks) - 1
	if len(suits) != len(ranks) || last%format.CellWidth != 0 || ranks[last] != '|' || suits[last] != '|' {
		return false
	}
	cells := t.cells
	for i := 0; i < last; i += format.CellWidth {
		rank, suit := ranks[i:i+format.CellWidth], suits[i:i+format.CellWidth]
		_, isCard := cards.Parse(suit[2], rank[1])
		if !isCard || rank[0] != '|' || rank[2] != ' ' || rank[3] != rank[1] || suit[0] != '|' || suit[1] != ' ' || suit[3] != ' ' {
			return false
		}
		cells = append(cells, cell{suit[2], rank[1]})
	}
	t.cells = cells
	return true
}

// faultIn compares the frame of a row with the right one, whatever its cells hold.
func faultIn(row []byte, cells []format.Cell, kind rowFaultKind) rowFault {
	rightCell := format.RankRow[1:format.CellWidth]
	if kind == suitRow {
		rightCell = format.SuitRow[1:format.CellWidth]
	}
	var frame strings.Builder
	end := 0
	for _, c := range cells {
		frame.Write(row[end:c.Start])
		if end = c.End; len(c.Word) == 1 {
			frame.Write(bytes.ReplaceAll(row[c.Start:c.End], c.Word, []byte(".")))
		} else {
			frame.WriteString(rightCell) // another word needs other spaces
		}
	}
	frame.Write(row[end:])
	drawn, right := frame.String(), strings.Repeat("|"+rightCell, len(cells))+"|"
	switch {
	case drawn == right:
		return rowFault{}
	case drawn == strings.TrimRight(right, " |"):
		return rowFault{kind: kind, lacksLastBar: true}
	}
	return rowFault{kind: kind, frame: abridge(drawn)}
}

// abridge keeps both ends of a frame, which do not depend on the size of the hand.
func abridge(frame string) string {
	const kept = 9
	if len(frame) <= 2*kept {
		return frame
	}
	return frame[:kept] + "…" + frame[len(frame)-kept:]
}
