//! Console events. Each function catches its own from now on, and its future ends at the first.

use std::io;

use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

/// Windows has neither `nohup` nor job control.
pub use self::{stop as leave_screen, stop as stop_service};

/// Ctrl-C, Ctrl-Break and the console's closing.
pub fn stop() -> io::Result<impl Future<Output = ()>> {
    let (mut interrupt, leave) = (ctrl_c()?, leave_prompt()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            () = leave => {}
        }
    })
}

/// As [`stop`], but for Ctrl-C, which stops only the work in hand.
pub fn leave_prompt() -> io::Result<impl Future<Output = ()>> {
    let (mut quit, mut close) = (ctrl_break()?, ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = quit.recv() => {}
            _ = close.recv() => {}
        }
    })
}

/// Signals that may come many times, of which Windows has none.
pub struct Signals;

impl Signals {
    /// Those after which the screen may have been resized, or drawn over.
    pub fn repaint() -> io::Result<Self> {
        Ok(Self)
    }

    /// Waits for ever.
    pub async fn next(&mut self) {
        std::future::pending().await
    }
}

/// Does nothing: Windows has no such limit.
pub fn survive_file_size_limit() {}
