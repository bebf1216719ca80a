package stress

import "cardtable/app/internal/check/finding"

// The codes of the mistakes that only building and running a program can show.
const (
	CompileErrorCode  finding.Code = "compile-error"
	WrongFileCode     finding.Code = "wrong-file"
	NoFilesCode       finding.Code = "no-files"
	MixedStreamsCode  finding.Code = "mixed-streams"
	OneLineCode       finding.Code = "one-line"
	TimeoutCode       finding.Code = "timeout"
	MemoryLimitCode   finding.Code = "memory-limit"
	BadAccessCode     finding.Code = "memory"
	UninitialisedCode finding.Code = "uninitialised"
)
