//! The person's console.

use std::io::{self, Write};
use std::os::windows::io::AsRawHandle;
use std::time::Duration;

use windows_sys::Win32::System::Console::{
    FlushConsoleInputBuffer, GetNumberOfConsoleInputEvents, INPUT_RECORD, KEY_EVENT,
    ReadConsoleInputW,
};

use super::win32::check;

/// A console's own line editing cannot be cancelled, so keys are looked for this often.
const KEY_PERIOD: Duration = Duration::from_millis(20);
const BACKSPACE: u16 = 0x08;
const ENTER: u16 = 0x0d;
const CTRL_Z: u16 = 0x1a;

/// Drops all that has been typed and not read.
#[allow(unsafe_code)]
pub fn discard_input() -> io::Result<()> {
    // SAFETY: it takes no memory, and refuses a handle that is not a console's.
    check(unsafe { FlushConsoleInputBuffer(io::stdin().as_raw_handle()) })
}

/// Reads a line, or `None` if input ends first. Once the future is dropped, nothing more is read.
pub async fn read_line() -> io::Result<Option<String>> {
    let mut units = Vec::new();
    loop {
        match waiting_key()? {
            None => tokio::time::sleep(KEY_PERIOD).await,
            Some(CTRL_Z) => return Ok(None),
            Some(ENTER) => return echo("\n").map(|()| Some(String::from_utf16_lossy(&units))),
            Some(BACKSPACE) if units.pop().is_some() => echo("\x08 \x08")?,
            Some(..0x20) => {}
            Some(unit) => {
                units.push(unit);
                echo(&String::from_utf16_lossy(&[unit]))?;
            }
        }
    }
}

/// The UTF-16 unit of the next key that has been pressed, which is 0 for a key with no text.
#[allow(unsafe_code)]
fn waiting_key() -> io::Result<Option<u16>> {
    let (input, mut count, mut record) = (io::stdin().as_raw_handle(), 0, INPUT_RECORD::default());
    loop {
        // SAFETY: it writes only `count`.
        check(unsafe { GetNumberOfConsoleInputEvents(input, &mut count) })?;
        if count == 0 {
            return Ok(None);
        }
        // SAFETY: it writes `count` and one record, for which any bits are valid.
        check(unsafe { ReadConsoleInputW(input, &mut record, 1, &mut count) })?;
        // SAFETY: the unions hold only integers, and began as zeros.
        let (key, unit) =
            unsafe { (record.Event.KeyEvent, record.Event.KeyEvent.uChar.UnicodeChar) };
        if u32::from(record.EventType) == KEY_EVENT && key.bKeyDown != 0 {
            return Ok(Some(unit));
        }
    }
}

fn echo(text: &str) -> io::Result<()> {
    io::stderr().write_all(text.as_bytes())
}
