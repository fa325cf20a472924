//! The process that starts a terminal's shell, and looks at the console for the host.
//!
//! Only a process on a console can ask about it, and portable-pty cannot give one a token.

use std::fs::File;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::ptr::{null_mut, without_provenance_mut};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use termhost_os::win32::{check, own};
use termhost_sandbox::Confinement;
use windows_sys::Win32::Foundation::{DUPLICATE_SAME_ACCESS, DuplicateHandle};
use windows_sys::Win32::System::Console::{
    CTRL_BREAK_EVENT, CTRL_C_EVENT, ENABLE_ECHO_INPUT, ENABLE_LINE_INPUT, ENABLE_PROCESSED_INPUT,
    ENABLE_VIRTUAL_TERMINAL_PROCESSING, FlushConsoleInputBuffer, GetConsoleMode, INPUT_RECORD,
    KEY_EVENT, PeekConsoleInputW, SetConsoleCP, SetConsoleCtrlHandler, SetConsoleMode,
    SetConsoleOutputCP,
};
use windows_sys::Win32::System::Threading::{GetCurrentProcess, PROCESS_DUP_HANDLE};

use super::process;
use super::shell::Shell;
use crate::helper::{receive, send};
use crate::plan::Plan;

const UTF8: u32 = 65001;
/// ConPTY paints in frames, so the shell's last output comes a little after its end.
const LAST_FRAME: Duration = Duration::from_millis(50);

/// What the host asks, once it has sent the plan.
#[derive(Serialize, Deserialize)]
pub enum Request {
    Look,
    DiscardInput,
}

#[derive(Serialize, Deserialize)]
pub enum Message {
    /// The console is up, and the keeper waits for the plan.
    Attached,
    /// The shell's process id, or why it did not start.
    Started(Result<u32, String>),
    Saw(Input),
    ShellEnded(i32),
}

/// The state of the console's input.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Input {
    pub canonical: bool,
    pub echo: bool,
    pub is_unread: bool,
}

pub fn keep() -> io::Result<()> {
    let (requests, messages) = take_link()?;
    let open = |name| File::options().read(true).write(true).open(name);
    let (input, output) = (open("CONIN$")?, open("CONOUT$")?);
    set_up_console(&output)?;
    send(&messages, &Message::Attached)?;

    let (plan, confinement): (Plan, Option<Confinement>) = receive(&requests)?;
    let shell = Shell::spawn(&plan, confinement.as_ref(), &input, &output);
    let started = shell.as_ref().map(|shell| shell.pid).map_err(ToString::to_string);
    send(&messages, &Message::Started(started))?;
    let shell = shell?;

    let messages = Arc::new(Mutex::new(messages));
    let tell =
        move |message| send(&*messages.lock().unwrap_or_else(PoisonError::into_inner), &message);
    let tell_of_end = tell.clone();
    thread::Builder::new().spawn(move || {
        let code = shell.wait();
        thread::sleep(LAST_FRAME);
        tell_of_end(Message::ShellEnded(code))
    })?;
    while let Ok(request) = receive(&requests) {
        if let Request::DiscardInput = request {
            // SAFETY: the handle is open.
            unsafe { FlushConsoleInputBuffer(input.as_raw_handle()) };
        }
        tell(Message::Saw(look(&input)))?;
    }
    Ok(())
}

/// portable-pty lets a child inherit no handles, so the keeper fetches its own. After its flag
/// come the host's process id, and the host's handles to the keeper's ends of two pipes.
fn take_link() -> io::Result<(File, File)> {
    let numbers = std::env::args_os().skip(2).filter_map(|word| word.to_str()?.parse().ok());
    let [host, requests, messages] = numbers.collect::<Vec<u32>>()[..] else {
        return Err(io::ErrorKind::InvalidInput.into());
    };
    let host = process::open(host, PROCESS_DUP_HANDLE)?;
    let fetch = |number: u32| {
        let (theirs, mut ours) = (without_provenance_mut(number as usize), null_mut());
        // SAFETY: the system checks `theirs`, and sets `ours` to a new handle if it succeeds.
        unsafe {
            let (from, to) = (host.as_raw_handle(), GetCurrentProcess());
            check(DuplicateHandle(from, theirs, to, &mut ours, 0, 0, DUPLICATE_SAME_ACCESS))?;
            own(ours).map(File::from)
        }
    };
    Ok((fetch(requests)?, fetch(messages)?))
}

fn set_up_console(output: &File) -> io::Result<()> {
    extern "system" fn survive_keys(event: u32) -> i32 {
        matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT).into()
    }
    let marks_pass = mode(output) | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
    // SAFETY: the handler touches no state, and the handle is open.
    unsafe {
        check(SetConsoleCtrlHandler(Some(survive_keys), true.into()))?;
        // Unlike a handler, ignoring Ctrl-C is inherited, and would make programs deaf to it.
        check(SetConsoleCtrlHandler(None, false.into()))?;
        check(SetConsoleCP(UTF8))?;
        check(SetConsoleOutputCP(UTF8))?;
        check(SetConsoleMode(output.as_raw_handle(), marks_pass))
    }
}

fn look(input: &File) -> Input {
    let (mut records, mut count) = ([INPUT_RECORD::default(); 64], 0);
    let (start, room) = (records.as_mut_ptr(), records.len() as u32);
    // SAFETY: `records` has that much room. A failure leaves `count` at zero.
    unsafe { PeekConsoleInputW(input.as_raw_handle(), start, room, &mut count) };
    // The release of the last key stays in the queue after a program has read the press.
    let is_press = |record: &INPUT_RECORD| {
        // SAFETY: the type says which part of the union is set.
        u32::from(record.EventType) == KEY_EVENT && unsafe { record.Event.KeyEvent.bKeyDown } != 0
    };
    // .NET reads single keys without leaving line mode, but the hooks also take Ctrl-C as a key.
    let (mode, lines) = (mode(input), ENABLE_LINE_INPUT | ENABLE_PROCESSED_INPUT);
    let canonical = mode & lines == lines;
    Input {
        canonical,
        echo: canonical && mode & ENABLE_ECHO_INPUT != 0,
        is_unread: records.iter().take(count as usize).any(is_press),
    }
}

fn mode(stream: &File) -> u32 {
    let mut mode = 0;
    // SAFETY: the handle is open. A failure leaves no mode set.
    unsafe { GetConsoleMode(stream.as_raw_handle(), &mut mode) };
    mode
}
