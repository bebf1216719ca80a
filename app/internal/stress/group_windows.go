package stress

import (
	"os/exec"

	"golang.org/x/sys/windows"
)

// startGroup starts cmd in a job object, and returns a function that ends the job.
func startGroup(cmd *exec.Cmd) (killAll func(), err error) {
	// The program inherits this, so a crash ends it instead of opening a dialog.
	windows.SetErrorMode(windows.SEM_FAILCRITICALERRORS | windows.SEM_NOGPFAULTERRORBOX)
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		windows.CloseHandle(job)
		return nil, err
	}
	// This fails if the program has ended already, which leaves nothing to do.
	_ = cmd.Process.WithHandle(func(process uintptr) {
		_ = windows.AssignProcessToJobObject(job, windows.Handle(process))
	})
	return func() {
		_ = windows.TerminateJobObject(job, 1)
		_ = cmd.Process.Kill()
		windows.CloseHandle(job)
	}, nil
}
