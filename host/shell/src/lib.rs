//! How each shell starts, reports and takes a command. Nothing here does any I/O.

mod bash;
mod driver;
mod marks;
mod notices;
mod powershell;
mod text;

pub use bash::Bash;
pub use driver::{
    Chore, Clearing, Driver, END_OF_STATE, Entry, Flag, Habits, Invocation, Origin, Part, Setup,
};
pub use marks::{Editor, Mark, MarkScanner, Piece, Vintage};
pub use powershell::PowerShell;
pub use text::{bracketed, is_comment, is_exit};
