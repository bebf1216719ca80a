package stress

import "cardtable/app/internal/puzzle"

// The codes of the mistakes that only building and running a program can show.
const (
	CompileErrorCode  puzzle.Code = "compile-error"
	WrongFileCode     puzzle.Code = "wrong-file"
	NoFilesCode       puzzle.Code = "no-files"
	MixedStreamsCode  puzzle.Code = "mixed-streams"
	OneLineCode       puzzle.Code = "one-line"
	TimeoutCode       puzzle.Code = "timeout"
	MemoryLimitCode   puzzle.Code = "memory-limit"
	BadAccessCode     puzzle.Code = "memory"
	UninitialisedCode puzzle.Code = "uninitialised"
)
