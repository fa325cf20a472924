//! Why a call on a terminal failed.

/// A refused or failed call. The message names the cause and the way out.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}: {message}", kind.code())]
pub struct Error {
    /// What a program can act on.
    pub kind: ErrorKind,
    /// What a person or a model can act on.
    pub message: String,
}

/// The result of a call on a terminal.
pub type Result<T> = std::result::Result<T, Error>;

/// The kinds of [`Error`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ErrorKind {
    /// An argument is wrong, and nothing ran.
    InvalidArgument,
    /// The caller has no such terminal.
    NoSession,
    /// Another send on the terminal has not returned.
    SendActive,
    /// The shell is gone.
    SessionExited,
    /// The terminal is not in the state that the call needs.
    WrongState,
    /// A stated limit, or one of the system's, was reached.
    LimitReached,
    /// The owner has a terminal open under another mode.
    ModeLocked,
    /// The mode cannot be enforced here.
    SandboxUnavailable,
    /// A person has taken the terminal over.
    PersonInControl,
    /// A person is typing a secret in the terminal.
    SecretInputActive,
}

impl ErrorKind {
    /// The name of this kind in the tool contract.
    pub fn code(self) -> &'static str {
        match self {
            Self::InvalidArgument => "invalid_argument",
            Self::NoSession => "no_session",
            Self::SendActive => "send_active",
            Self::SessionExited => "session_exited",
            Self::WrongState => "wrong_state",
            Self::LimitReached => "limit_reached",
            Self::ModeLocked => "mode_locked",
            Self::SandboxUnavailable => "sandbox_unavailable",
            Self::PersonInControl => "person_in_control",
            Self::SecretInputActive => "secret_input_active",
        }
    }

    /// An error of this kind.
    pub fn because(self, message: impl Into<String>) -> Error {
        Error { kind: self, message: message.into() }
    }
}

/// A caller's text for a message: in quotes, escaped, and cut if it is long.
///
/// `{:.80?}` will not do, since `Debug` ignores the precision.
pub fn quoted(text: &str) -> String {
    const MAX_CHARACTERS: usize = 120;
    match text.char_indices().nth(MAX_CHARACTERS) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}
