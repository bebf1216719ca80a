package textbook

import "strings"

// The IDs of the puzzles whose solutions differ from POJ 1786's.
const (
	bridgeID = "bridge"
	listID   = "uva555"
	pokerID  = "poker"
)

// WrongDeals lists wrong solutions to the deal puzzle with the given ID.
func WrongDeals(id string) []WrongProgram {
	const blogBorder = "±–±--±–±--±–±--±–±--±–±--±–±--±–+"
	sibling, separator := listID, ""
	if id == listID {
		sibling, separator = bridgeID, "\n"
	}
	var programs []WrongProgram
	add := func(name, codes string, d Deals) {
		if d.Format == "" {
			d.Format = id
		}
		programs = append(programs, WrongProgram{name, strings.Fields(codes), d.Run})
	}
	add("bridge suits", "suit-order", Deals{Suits: "CDHS"})
	add("spades first", "suit-order", Deals{Suits: "SHDC"})
	add("ace low", "rank-order", Deals{Ranks: "A23456789TJQK"})
	add("ASCII ranks", "rank-order", Deals{Ranks: "23456789AJKQT"})
	add("descending", "rank-order", Deals{Ranks: "AKQJT98765432"})
	add("unsorted", "rank-order", Deals{Unsorted: true})
	add("dealer first", "first-seat", Deals{Skip: 3})
	add("partner first", "first-seat", Deals{Skip: 1})
	add("counter-clockwise", "direction", Deals{Seats: "NWSE"})
	add("always North", "dealer-ignored", Deals{Dealer: "N"})
	add("always West", "dealer-ignored", Deals{Dealer: "W"})
	add("North printed first", "seat-order", Deals{Print: "NESW"})
	add("printed as dealt", "seat-order", Deals{FromDealer: true})
	add("growing hands", "not-cleared", Deals{NoClear: true})
	add("growing hands, 13 shown", "not-cleared", Deals{NoClear: true, Only13: true})
	add("one deal", "stops-early", Deals{MaxDeals: 1})
	add("three deals", "stops-early", Deals{MaxDeals: 3})
	add("# taken for a dealer", "runs-on", Deals{RepeatLast: true})
	add("other blank lines", "separator", Deals{Separator: &separator})
	add("two blank lines", "separator", Deals{Separator: new("\n\n")})
	add("lower-case titles", "label", Deals{Title: strings.ToLower})
	add("no colon", "label", Deals{Title: func(right string) string { return strings.TrimSuffix(right, ":") }})
	add("one title misspelt", "label", Deals{Title: func(right string) string { return strings.Replace(right, "W", "V", 1) }})
	add("sibling", "other-format", Deals{Format: sibling})
	add("debug lines", "extra-text", Deals{Prompt: "debug: read a deal\n"})
	add("prompt", "extra-text", Deals{Prompt: "请输入发牌员："})
	add("plain string sort", "suit-order rank-order", Deals{Suits: "CDHS", Ranks: "23456789AJKQT"})
	add("suits and first seat", "suit-order first-seat", Deals{Suits: "CDHS", Skip: 3})
	add("suits and blank lines", "suit-order separator", Deals{Suits: "CDHS", Separator: &separator})
	add("fixed dealer and ace low", "dealer-ignored rank-order", Deals{Dealer: "N", Ranks: "A23456789TJQK"})
	add("growing and unsorted", "not-cleared rank-order", Deals{NoClear: true, Unsorted: true})
	add("direction and two deals", "direction stops-early", Deals{Seats: "NWSE", MaxDeals: 2})
	add("order and titles", "suit-order label", Deals{Suits: "HSDC", Title: strings.ToLower})
	add("sibling and suits", "other-format suit-order", Deals{Format: sibling, Suits: "CDHS"})
	add("debug and seat order", "extra-text seat-order", Deals{Prompt: "Case:\n", Print: "NESW"})
	add("K before Q", "rank-order", Deals{Ranks: "23456789TJKQA"})
	add("seats numbered N S E W", "dealing", Deals{Seats: "NSEW"})
	add("13 in a row", "dealing", Deals{InRow: 13})
	add("second line afresh", "dealing", Deals{Restart: true})
	add("last card not read", "card-lost", Deals{Lose: string(rune('A' + 51))})
	add("last card not sorted", "partly-sorted", Deals{SortFirst: 12})
	add("East not sorted", "partly-sorted", Deals{SkipSort: "E"})
	add("10 for T", "card-changed", Deals{Spelling: []string{"T", "10"}})
	add("S and H swapped in print", "card-changed", Deals{Spelling: []string{"S", "H", "H", "S"}})
	add("Q printed as J", "card-changed", Deals{Spelling: []string{"Q", "J"}})
	add("10 for T, and growing", "card-changed not-cleared", Deals{Spelling: []string{"T", "10"}, NoClear: true})
	if id != listID {
		add("no last bar", "row", Deals{NoLastBar: true})
		add("narrow suits, and suit order", "row suit-order", Deals{SuitCell: " %s|", Suits: "CDHS"})
		add("blog border", "border", Deals{Border: blogBorder})
		add("short border", "border", Deals{Border: strings.Repeat("+---", 12) + "+"})
		add("border and runs on", "border runs-on", Deals{Border: blogBorder, RepeatLast: true})
	}
	return append(programs, WrongProgram{"silent", []string{"no-output"}, func(string) string { return "" }})
}

// Right returns the right solution to the puzzle with the given ID.
func Right(id string) func(input string) string {
	if id == pokerID {
		return Poker
	}
	return Deals{Format: id}.Run
}

// Wrong lists wrong solutions to the puzzle with the given ID.
func Wrong(id string) []WrongProgram {
	if id == pokerID {
		return WrongPoker
	}
	return WrongDeals(id)
}
