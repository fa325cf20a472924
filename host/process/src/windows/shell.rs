//! The last step of starting a terminal, taken by the keeper.

use std::fs::File;
use std::io;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::ptr::{null, null_mut};

use termhost_os::win32::{check, own, size, wide};
use termhost_sandbox::Confinement;
use windows_sys::Win32::Foundation::{HANDLE_FLAG_INHERIT, SetHandleInformation};
use windows_sys::Win32::System::Threading::{
    CREATE_UNICODE_ENVIRONMENT, CreateProcessAsUserW, GetExitCodeProcess, INFINITE,
    PROCESS_INFORMATION, STARTF_USESTDHANDLES, STARTUPINFOW, WaitForSingleObject,
};

use super::command_line::{command_line, environment_block};
use crate::plan::Plan;

pub struct Shell {
    pub pid: u32,
    process: OwnedHandle,
}

impl Shell {
    /// Starts the shell on this process's console. `std` has no way to give it a token.
    ///
    /// The plan's links are not made: that takes a privilege, and the keeper is not confined.
    pub fn spawn(
        plan: &Plan,
        confinement: Option<&Confinement>,
        input: &File,
        output: &File,
    ) -> io::Result<Self> {
        let token = confinement.map(Confinement::token).transpose()?;
        let (input, output) = (input.as_raw_handle(), output.as_raw_handle());
        for stream in [input, output] {
            // SAFETY: the handle is open.
            check(unsafe {
                SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT)
            })?;
        }
        let startup = STARTUPINFOW {
            cb: size::<STARTUPINFOW>(),
            dwFlags: STARTF_USESTDHANDLES,
            hStdInput: input,
            hStdOutput: output,
            hStdError: output,
            ..Default::default()
        };
        let arguments = plan.arguments.iter().map(|word| word.as_os_str());
        let mut line = command_line([plan.program.as_os_str()].into_iter().chain(arguments));
        let mut started = PROCESS_INFORMATION::default();
        // SAFETY: every string ends in a NUL, and all that is pointed to outlives the statement.
        // With no token, the call uses this process's own.
        check(unsafe {
            CreateProcessAsUserW(
                token.as_ref().map_or(null_mut(), AsRawHandle::as_raw_handle),
                wide(&plan.program).as_ptr(),
                line.as_mut_ptr(),
                null(),
                null(),
                true.into(),
                CREATE_UNICODE_ENVIRONMENT,
                environment_block(&plan.variables).as_ptr().cast(),
                wide(&plan.cwd).as_ptr(),
                &startup,
                &mut started,
            )
        })
        .map_err(|error| plan.cannot_run(&error))?;
        // SAFETY: both handles are new.
        let (process, _thread) = unsafe { (own(started.hProcess)?, own(started.hThread)?) };
        Ok(Self { pid: started.dwProcessId, process })
    }

    /// Returns the exit code.
    pub fn wait(self) -> i32 {
        let mut code = 1;
        // SAFETY: the handle is open.
        unsafe {
            WaitForSingleObject(self.process.as_raw_handle(), INFINITE);
            GetExitCodeProcess(self.process.as_raw_handle(), &mut code);
        }
        code.cast_signed()
    }
}
