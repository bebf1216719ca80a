package hint

import "cardtable/app/internal/run"

// OfFiles returns the hints on how a source opens and closes the files stem.in
// and stem.out. The source may be nil.
func OfFiles(source *run.Source, stem string) []Hint { return nil }
