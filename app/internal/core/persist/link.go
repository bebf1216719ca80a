package persist

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"io"
	"strconv"
	"strings"

	"cardtable/app/internal/core/i18n"
)

// MaxLink is the longest fragment, in characters. Chat programs cut longer ones.
const MaxLink = 32_000

// maxUnpacked leaves room for JSON's escapes, of up to six bytes for one.
const maxUnpacked = 6*MaxText + 1024

const base64Alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

// The errors of [State.Fragment] and [OpenLink].
var (
	ErrTooLongToShare = i18n.Text{
		EN: "This is too long for a link. Send the files instead, or share a smaller case.",
		ZH: "内容太长，无法生成链接。请直接发送文件，或换一个小一些的例子。",
	}.With()
	ErrLinkTooLong = i18n.Text{
		EN: "This link is too long, or holds too much, and was not opened.",
		ZH: "这个链接太长或内容太多，打不开。",
	}.With()
	ErrDamagedLink = i18n.Text{
		EN: "This link is cut off or damaged, and was not opened. Ask for it to be sent again, whole.",
		ZH: "这个链接不完整或已损坏，打不开。请对方重新发送完整的链接。",
	}.With()
	ErrNewerLink = i18n.Text{
		EN: "This link comes from a newer Cardtable. Reload while online to update.",
		ZH: "这个链接是新版 Cardtable 生成的，请联网后刷新页面。",
	}.With()
)

// Fragment returns the fragment of a share link: "v1.", and then the work as JSON,
// compressed by zlib, whose checksum shows damage, and written in base64url.
func (s State) Fragment() (string, error) {
	if s.Dropped || s.OutputDropped || s.Size() > MaxText {
		return "", ErrTooLongToShare
	}
	// None of this can fail: it writes strings to memory.
	var packed bytes.Buffer
	compressor := zlib.NewWriter(&packed)
	_, _ = io.WriteString(compressor, toJSON(s.Work))
	_ = compressor.Close()

	fragment := "v" + strconv.Itoa(version) + "." + base64.RawURLEncoding.EncodeToString(packed.Bytes())
	if len(fragment) > MaxLink {
		return "", ErrTooLongToShare
	}
	return fragment, nil
}

// FindLink reports whether a URL's fragment is meant as a share link, even a
// damaged one. It cuts off what a chat program has added, such as "&from=qq" or ")".
func FindLink(fragment string) (link string, ok bool) {
	head, body, hasDot := strings.Cut(fragment, ".")
	if versionOf(head) == 0 {
		return "", false
	}
	if !hasDot {
		return head, true
	}
	trailer := strings.TrimLeft(body, base64Alphabet)
	return head + "." + strings.TrimSuffix(body, trailer), true
}

// FindLinkInText is [FindLink] for a URL, which may stand among the words of a short message.
func FindLinkInText(message string) (link string, ok bool) {
	const maxLines = 3 // a longer text is about something else
	if strings.Count(strings.TrimSpace(message), "\n") >= maxLines {
		return "", false
	}
	for word := range strings.FieldsSeq(message) {
		page, fragment, _ := strings.Cut(word, "#")
		link, ok = FindLink(fragment)
		if ok && strings.Contains(page, "/") {
			return link, true
		}
	}
	return "", false
}

// versionOf returns 0 unless the fragment starts as a link does.
func versionOf(fragment string) uint64 {
	head, _, _ := strings.Cut(fragment, ".")
	digits, ok := strings.CutPrefix(head, "v")
	if number, err := strconv.ParseUint(digits, 10, 16); ok && err == nil {
		return number
	}
	return 0
}

// IsNewerLink reports whether a link comes from a later release.
func IsNewerLink(link string) bool { return versionOf(link) > version }

// OpenLink reads what [FindLink] has found.
func OpenLink(link string) (Work, error) {
	switch {
	case len(link) > MaxLink:
		return Work{}, ErrLinkTooLong
	case IsNewerLink(link):
		return Work{}, ErrNewerLink
	}
	_, body, _ := strings.Cut(link, ".")
	unpacked, err := unpack(body)
	if err != nil {
		return Work{}, ErrDamagedLink
	}
	var w Work
	if len(unpacked) <= maxUnpacked && json.Unmarshal(unpacked, &w) != nil {
		return Work{}, ErrDamagedLink
	}
	if len(unpacked) > maxUnpacked || w.Size() > MaxText {
		return Work{}, ErrLinkTooLong
	}
	return w, nil
}

func unpack(body string) ([]byte, error) {
	packed, err := base64.RawURLEncoding.DecodeString(body)
	if err != nil {
		return nil, err
	}
	r, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(r, maxUnpacked+1))
}
