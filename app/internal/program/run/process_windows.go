package run

import (
	"math"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

const pollInterval = 10 * time.Millisecond

// Package windows has neither of these.
var (
	ntResumeProcess      = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")
	getProcessMemoryInfo = windows.NewLazySystemDLL("kernel32.dll").NewProc("K32GetProcessMemoryInfo")
)

// jobAccounting is JOBOBJECT_BASIC_ACCOUNTING_INFORMATION. Its times count 100 ns.
type jobAccounting struct {
	userTime, kernelTime int64
	_                    [2]int64
	_                    [4]uint32
}

// memoryCounters is PROCESS_MEMORY_COUNTERS.
type memoryCounters struct {
	_              [2]uint32
	peakWorkingSet uintptr
	_              [7]uintptr
}

// A process is a running command, in a job object of its own.
type process struct {
	cmd *exec.Cmd
	// handle is our own, as cmd closes its handle when the process ends.
	job, handle windows.Handle
}

// startProcess starts cmd with its limits in force: it is suspended until it is in its job.
func startProcess(cmd *exec.Cmd, l limits) (*process, error) {
	// The program inherits this, so a crash ends it instead of opening a dialog.
	windows.SetErrorMode(windows.SEM_FAILCRITICALERRORS | windows.SEM_NOGPFAULTERRORBOX)
	job, err := newJob(l)
	if err != nil {
		return nil, err
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED}
	if err := cmd.Start(); err != nil {
		windows.CloseHandle(job)
		return nil, err
	}
	p := &process{cmd: cmd, job: job}
	if err := p.joinJobAndResume(); err != nil {
		p.killAll()
		_ = cmd.Wait()
		return nil, err
	}
	return p, nil
}

func newJob(l limits) (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	// The job also ends if we do, as when our window is closed.
	var info windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	info.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	if l.allocation > 0 {
		info.BasicLimitInformation.LimitFlags |= windows.JOB_OBJECT_LIMIT_JOB_MEMORY
		info.JobMemoryLimit = uintptr(min(l.allocation, math.MaxInt))
	}
	// If this fails, supervise still watches the program and ends it.
	_, _ = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&info)), uint32(unsafe.Sizeof(info)))
	return job, nil
}

func (p *process) joinJobAndResume() error {
	const access = windows.PROCESS_SET_QUOTA | windows.PROCESS_TERMINATE | windows.PROCESS_SUSPEND_RESUME |
		windows.PROCESS_QUERY_INFORMATION | windows.PROCESS_VM_READ
	handle, err := windows.OpenProcess(access, false, uint32(p.cmd.Process.Pid))
	if err != nil {
		return err
	}
	p.handle = handle
	// Outside a job the program still runs, and the clock still ends it.
	_ = windows.AssignProcessToJobObject(p.job, handle)
	if status, _, _ := ntResumeProcess.Call(uintptr(handle)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

// launchError is always nil, as no launcher stands between us and the program.
func launchError([]byte) error { return nil }

// usage returns the job's CPU time and the process's peak memory. What cannot be read stays 0.
func (p *process) usage() usage {
	const timeUnit = 100 * time.Nanosecond
	var (
		times  jobAccounting
		memory memoryCounters
	)
	_ = windows.QueryInformationJobObject(p.job, windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(&times)), uint32(unsafe.Sizeof(times)), nil)
	_, _, _ = getProcessMemoryInfo.Call(uintptr(p.handle), uintptr(unsafe.Pointer(&memory)), unsafe.Sizeof(memory))
	return usage{cpu: time.Duration(times.userTime+times.kernelTime) * timeUnit, memory: int64(memory.peakWorkingSet)}
}

// finalUsage returns what a process that has ended used.
func (p *process) finalUsage() usage { return p.usage() }

func (p *process) killAll() {
	_ = windows.TerminateJobObject(p.job, 1)
	_ = p.cmd.Process.Kill()
	windows.CloseHandle(p.handle)
	windows.CloseHandle(p.job)
}
