//! The entry, whatever the file's format.

use anyhow::Result;

/// The entry's key.
pub const NAME: &str = "termhost";

/// A parsed settings file. Each edit returns the file's new text.
pub trait Servers {
    fn registered(&self) -> Registered;
    /// Whether the entry sets this variable, or has the client pass it on.
    fn passes(&self, variable: &str) -> bool;
    fn with_entry(&self, program: &str, arguments: &[&str]) -> Result<String>;
    fn with_program(&self, program: &str) -> Result<String>;
    fn with_variables(&self, names: &[&str]) -> Result<String>;
    fn without_entry(&self) -> Result<String>;
}

/// Whether a client has the entry.
#[derive(PartialEq, Eq)]
pub enum Registered {
    No,
    Runs(String),
    /// It names no program, as an entry with a URL does not.
    Otherwise,
}

impl Registered {
    /// False for the user's own way to reach a server, such as through `ssh`.
    pub fn runs_termhost(&self) -> bool {
        let Self::Runs(program) = self else { return false };
        program.rsplit(['/', '\\']).next().is_some_and(|file| file.starts_with(NAME))
    }
}
