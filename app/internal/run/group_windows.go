package run

import (
	"math"
	"os/exec"
	"unsafe"

	"golang.org/x/sys/windows"
)

// startGroup starts cmd in a job object, and returns a function that ends the job.
func startGroup(cmd *exec.Cmd, memory uint64) (killAll func(), err error) {
	// The program inherits this, so a crash ends it instead of opening a dialog.
	windows.SetErrorMode(windows.SEM_FAILCRITICALERRORS | windows.SEM_NOGPFAULTERRORBOX)
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	// The job also ends if we do, as when our window is closed.
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	if memory > 0 && memory <= math.MaxInt {
		limits.BasicLimitInformation.LimitFlags |= windows.JOB_OBJECT_LIMIT_JOB_MEMORY
		limits.JobMemoryLimit = uintptr(memory)
	}
	// Without them the program still runs, and is still ended.
	_, _ = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation, uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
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
