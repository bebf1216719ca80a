// Package i18ntest finds the messages that source files declare, so that tests
// can hold all of them to a rule.
package i18ntest

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"strconv"
	"strings"
	"testing"

	"cardtable/app/internal/core/i18n"
)

// Declared returns every [i18n.Text] literal in the given Go files, but for tests.
func Declared(t testing.TB, paths ...string) []i18n.Text {
	t.Helper()
	var texts []i18n.Text
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.CompositeLit); ok {
				if text := (i18n.Text{EN: field(literal, "EN"), ZH: field(literal, "ZH")}); text != (i18n.Text{}) {
					texts = append(texts, text)
				}
			}
		}
	}
	return texts
}

func field(literal *ast.CompositeLit, name string) string {
	for _, element := range literal.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok && types.ExprString(pair.Key) == name {
			value, _ := strconv.Unquote(types.ExprString(pair.Value)) // empty unless it is a constant
			return value
		}
	}
	return ""
}
