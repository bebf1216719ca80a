package app

import (
	ui "github.com/maxence-charriere/go-app/v9/pkg/app"

	"cardtable/app/internal/page/model"
)

// Render lays out the page, and hands each part its view and its actions.
func (r *root) Render() ui.UI {
	r.rendered = r.model.View()
	m, v := r.model, r.rendered
	return ui.Div().Class("page").Body(
		r.header(v),
		ui.Main().Class(layoutClasses(v)...).Body(
			ui.Div().Class("stage").Body(
				r.inputPanel(v),
				&table{Lang: v.Lang, View: v.Table, onNumber: m.GoToNumber, onMove: m.Move, onMode: m.Toggle, onSpot: m.ChooseSpot},
			),
			ui.Div().Class("side").Body(
				&expectedPanel{Lang: v.Lang, View: v.Expected, onFormat: m.ChoosePuzzle, onCopy: m.CopyOutput, onDownload: m.DownloadOutput},
				&lessonPanel{
					Lang: v.Lang, View: v.Lesson,
					onStep: m.Step, onSeek: m.Seek, onQueued: m.ChooseQueued, onPlay: m.PlayOrPause, onTool: m.UseTool,
				},
				r.checkPanel(v),
			),
		),
		&generator{Lang: v.Lang, View: v.Generator, onPuzzle: m.ChooseGeneratorPuzzle, onGenerate: m.Generate, onPack: m.DownloadPack},
		&helpDialog{Lang: v.Lang, Families: v.Families},
		&forgetDialog{Lang: v.Lang, onForget: m.Forget},
	)
}

func (r *root) header(v model.View) ui.UI {
	m := r.model
	generate := func() {
		m.OpenGenerator()
		openGenerator(m.View().Generator)
	}
	return &header{
		Lang: v.Lang, Families: v.Families, Samples: v.Samples, Solved: v.Input.Solved, Link: v.Link, Notices: v.Notices, Busy: v.Busy,
		onPuzzle: m.ChoosePuzzle, onLanguage: m.SwitchLanguage, onDismiss: m.Dismiss, onAdd: m.AddInstead,
		onLeaveLink: m.LeaveLink, onRevertLink: m.RevertLink,
		menu: menuActions{
			chooseSample: m.ChooseSample, openInput: m.OpenInput, openOutput: m.OpenOutput,
			downloadInput: m.DownloadInput, generate: generate, share: m.Share,
		},
	}
}

func (r *root) inputPanel(v model.View) ui.UI {
	m := r.model
	p := &inputPanel{
		Lang: v.Lang, View: v.Input,
		onEdit: m.EditInput, onMessage: m.ShowMessage, onChoose: m.ChooseInput,
		onClear: m.Clear, onUndo: m.Undo, onRedo: m.Redo, onCopy: m.CopyInput,
	}
	if ui.IsServer {
		p.prerendered = m.InputText()
	}
	return p
}

func (r *root) checkPanel(v model.View) ui.UI {
	m := r.model
	return &checkPanel{
		Lang: v.Lang, View: v.Check,
		onEdit: m.EditOutput, onRemove: m.RemoveOutput, onCheckAnyway: m.CheckOutputAnyway,
		onDifference: m.ShowDifference, onSwitchPuzzle: m.SwitchPuzzle,
		quiz: quizActions{
			start: m.StartQuiz, retry: m.RetryQuiz, resume: m.ResumeQuiz, stop: m.StopQuiz, copyInput: m.CopyInput,
			answer: m.AnswerQuiz, answerAnyway: m.AnswerQuizAnyway, answerWithNothing: m.AnswerQuizWithNothing,
		},
	}
}

var modeClasses = [...]string{model.Walking: "walking", model.Editing: "editing", model.Comparing: "comparing"}

// layoutClasses tells the style sheet what is in use, so that it can share out the room.
func layoutClasses(v model.View) []string {
	classes := []string{"columns", modeClasses[v.Lesson.Mode]}
	if v.Lesson.Scene != nil {
		classes = append(classes, "teaching")
	}
	if v.Expected.Brief {
		classes = append(classes, "brief")
	}
	if v.Check.Present || v.Check.Quiz.Stage == model.Asking {
		classes = append(classes, "checking")
	}
	return classes
}
