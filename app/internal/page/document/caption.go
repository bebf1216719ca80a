package document

import (
	"cardtable/app/internal/core/i18n"
	"cardtable/app/internal/core/text"
)

// Source says where a document came from.
func (d Document) Source() i18n.Phrase {
	switch {
	case d.Origin == Generated:
		return i18n.Text{EN: "random input, seed {0}", ZH: "随机数据，种子 {0}"}.With(d.Recipe.Seed)
	case d.Name != "":
		return i18n.Text{EN: "the file {0}", ZH: "文件 {0}"}.With(text.Escape([]byte(d.Name)))
	case d.Origin == Opened:
		return i18n.Text{EN: "a file", ZH: "文件"}
	}
	return i18n.Text{EN: "pasted text", ZH: "粘贴的文本"}
}

// Caption says what the box does not: where the document came from, and what
// became of it if it is not there. amount may be nil.
func (d Document) Caption(amount i18n.Phrase) i18n.Phrase {
	facts, and := d.Source(), i18n.Text{EN: "{0}, {1}", ZH: "{0}，{1}"}
	if !d.IsOnlyARecipe() {
		facts = and.With(facts, i18n.Bytes(d.Size()))
	}
	if amount != nil {
		facts = and.With(facts, amount)
	}
	switch {
	case d.Origin == Opened && d.Size() == 0:
		return i18n.Text{EN: "It is empty.", ZH: "内容是空的。"}
	case d.IsLarge() && text.CheckIsText(d.Raw) == nil:
		return i18n.Text{
			EN: "Holding {0}. That is too much for the box, but all of it is used.",
			ZH: "已载入：{0}。内容太多，框里显示不下，但计算时会全部用上。",
		}.With(facts)
	case d.Origin == Opened || d.Origin == Generated:
		return i18n.Text{EN: "From {0}.", ZH: "来源：{0}。"}.With(facts)
	}
	return nil
}
