//! Which of these tools helps with an error. The host names none, since other plugins have others.

use termhost_guest_sdk::{Code, Error};

/// Adds the way out to an error of the host's.
pub fn advise(mut error: Error) -> Error {
    error.message += match error.code {
        Code::NoSession => ". terminal_open starts a new one",
        Code::SendActive => ". Wait for it, or stop it with terminal_signal",
        Code::PersonInControl | Code::SecretInputActive => {
            ". terminal_handover waits until they hand it back"
        }
        _ => "",
    };
    error
}

/// The same for a send, whose state is wrong only for a command or for `onlyIf`.
pub fn advise_send(error: Error, is_command: bool) -> Error {
    match error.code {
        Code::WrongState if is_command => error.code.because(
            error.message + ". Leave out sessionId to run it elsewhere, or answer with text",
        ),
        Code::WrongState => error.code.because(error.message + "; terminal_read shows the output"),
        _ => advise(error),
    }
}

/// The same for a signal, which is refused where the shell would get it.
pub fn advise_signal(error: Error) -> Error {
    match error.code {
        Code::InvalidArgument => {
            error.code.because(error.message + ". terminal_close ends the terminal")
        }
        _ => advise(error),
    }
}
