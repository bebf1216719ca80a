package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"cardtable/app/internal/core/i18n"
)

var (
	seeHelp        = i18n.Text{EN: "{0}\nRun '{1} --help' for usage.", ZH: "{0}\n运行 {1} --help 查看用法。"}
	unknownCommand = i18n.Text{EN: "unknown command {0}", ZH: "没有 {0} 这个命令"}
	unknownFlag    = i18n.Text{EN: "unknown flag {0}", ZH: "没有 {0} 这个选项"}
	valueRequired  = i18n.Text{EN: "--{0} needs a value", ZH: "--{0} 后面需要一个值"}
	badValue       = i18n.Text{EN: "--{0} cannot be {1}: {2}", ZH: "--{0} 不能是 {1}：{2}"}
	oneOf          = i18n.Text{EN: "choose one of {0}", ZH: "请从 {0} 中选择"}
	wholeNumber    = i18n.Text{EN: "expected a whole number from 0 to {0}", ZH: "应为 0 到 {0} 的整数"}
	positiveTime   = i18n.Text{EN: "expected a time such as 2s or 500ms", ZH: "应为 2s、500ms 这样的时长"}
	wrongArguments = i18n.Text{EN: "usage: {0}", ZH: "用法：{0}"}
	puzzleRequired = i18n.Text{EN: "--puzzle is required: {0}", ZH: "必须指定 --puzzle：{0}"}
)

func (c *console) addCommonFlags(root *cobra.Command) {
	flags := root.PersistentFlags()
	flags.Func("lang", i18n.Text{
		EN: "the language of messages, `zh|en` (default: from the locale)",
		ZH: "提示信息的语言，`zh|en`（默认跟随系统）",
	}.In(c.lang), checkLanguage)
	flags.BoolP("help", "h", false, i18n.Text{EN: "show this help", ZH: "显示帮助"}.In(c.lang))
	flags.Bool("version", false, i18n.Text{EN: "name this build", ZH: "显示版本"}.In(c.lang))

	for _, cmd := range append(root.Commands(), root) {
		cmd.Version, cmd.DisableFlagsInUseLine = buildName(), true
	}
	root.SetVersionTemplate("cardtable {{.Version}}\n")
	root.SetHelpTemplate(c.helpTemplate())
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error { return usageError(cmd, translateFlagError(err)) })
	root.SilenceErrors, root.SilenceUsage = true, true
	root.CompletionOptions.DisableDefaultCmd = true
	// By default cobra refuses to be started by a double-click.
	cobra.MousetrapHelpText = ""
}

// helpTemplate returns cobra's template for --help, in the user's language.
func (c *console) helpTemplate() string {
	cobra.AddTemplateFunc("flagUsages", c.flagUsages)
	const layout = `{{.Short}}

%s
  {{.UseLine}}
{{if .HasAvailableSubCommands}}
%s
{{range .Commands}}{{if .IsAvailableCommand}}  {{rpad .Name 8}}{{.Short}}
{{end}}{{end}}{{end}}
%s
{{flagUsages .}}{{with .Example}}
%s
  {{.}}
{{end}}`
	return fmt.Sprintf(layout,
		i18n.Text{EN: "Usage:", ZH: "用法："}.In(c.lang),
		i18n.Text{EN: "Commands:", ZH: "命令："}.In(c.lang),
		i18n.Text{EN: "Flags:", ZH: "选项："}.In(c.lang),
		i18n.Text{EN: "Example:", ZH: "示例："}.In(c.lang),
	)
}

// flagUsages lists a command's own flags with the common ones, and translates pflag's one word.
func (c *console) flagUsages(cmd *cobra.Command) string {
	flags := cmd.LocalFlags()
	flags.AddFlagSet(cmd.InheritedFlags())
	defaultIs := i18n.Text{EN: "(default ", ZH: "(默认 "}
	return strings.ReplaceAll(flags.FlagUsages(), defaultIs.EN, defaultIs.In(c.lang))
}

func usageError(cmd *cobra.Command, problem i18n.Phrase) error {
	return seeHelp.With(problem, cmd.CommandPath())
}

func translateFlagError(err error) i18n.Phrase {
	if e, ok := errors.AsType[*pflag.NotExistError](err); ok {
		if e.GetSpecifiedShortnames() != "" {
			return unknownFlag.With("-" + e.GetSpecifiedShortnames())
		}
		return unknownFlag.With("--" + e.GetSpecifiedName())
	}
	if e, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return valueRequired.With(e.GetFlag().Name)
	}
	if e, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return badValue.With(e.GetFlag().Name, fmt.Sprintf("%q", e.GetValue()), i18n.Describe(e.Unwrap()))
	}
	return i18n.Describe(err)
}

// argumentCount accepts from least to most arguments.
func argumentCount(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return usageError(cmd, wrongArguments.With(cmd.UseLine()))
		}
		return nil
	}
}
