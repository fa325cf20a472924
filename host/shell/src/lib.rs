//! How each shell starts, reports and takes a command. Nothing here does any I/O.

mod bash;
mod driver;
mod inquiry;
mod marks;
mod notices;
mod posix;
mod powershell;
mod syntax;
mod text;
mod zsh;

pub use bash::Bash;
pub use driver::{
    Chore, Clearing, Driver, END_OF_STATE, Entry, Flag, Habits, Invocation, Origin, Part,
    ProfileShare, Setup, Variables,
};
pub use inquiry::{ANSWER_FOLDER, Inquiry, definitions};
pub use marks::{Editor, Mark, MarkScanner, Piece, Vintage};
pub use posix::{Dialect, Order, Posix, Reading, Sign};
pub use powershell::PowerShell;
pub use text::{bracketed, is_comment, is_exit, program_command};
pub use zsh::Zsh;
