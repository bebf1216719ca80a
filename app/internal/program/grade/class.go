package grade

import (
	"math"
	"slices"
	"time"

	"cardtable/app/internal/program/roster"
)

// A Class is the results of a grading.
type Class struct {
	Options
	Name    string
	Date    time.Time
	HasList bool
	// Results has those of one student side by side, and last those that are shown apart.
	Results []*Result
	Skipped []roster.Skipped
}

// A Student is a result for each of one person's sources, or else one that says why there is none.
type Student []*Result

// Students leaves out the sources that are shown apart.
func (c *Class) Students() (students []Student) {
	for i, r := range c.Results {
		switch {
		case r.Apart:
		case i > 0 && c.Results[i-1].Student == r.Student:
			students[len(students)-1] = append(students[len(students)-1], r)
		default:
			students = append(students, Student{r})
		}
	}
	return students
}

// Best returns the result that counts.
func (s Student) Best() *Result {
	rank := func(r *Result) []int {
		if !r.HasScore() {
			return nil
		}
		return []int{r.Score(), r.PotentialScore, -len(r.Mistakes())}
	}
	return slices.MaxFunc(s, func(a, b *Result) int { return slices.Compare(rank(a), rank(b)) })
}

// HandedIn is false for a student who has no source for the puzzle.
func (s Student) HandedIn() bool { return !s[0].Mistakes().Has(MissingCode) }

// Figures sum up a class. Each student is one of Scored, Missing and NotGraded.
type Figures struct {
	Scored, Missing, NotGraded int
	// Average is over those who are Scored.
	Average, FullMarks int
}

// Figures counts each student with the best source.
func (c *Class) Figures() (f Figures) {
	total := 0
	for _, student := range c.Students() {
		switch best := student.Best(); {
		case !student.HandedIn():
			f.Missing++
		case !best.HasScore():
			f.NotGraded++
		default:
			f.Scored++
			total += best.Score()
			if best.Score() == FullScore {
				f.FullMarks++
			}
		}
	}
	f.Average = int(math.Round(float64(total) / float64(max(1, f.Scored))))
	return f
}
