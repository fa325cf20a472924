//! What the rest of termhost needs of a shell.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use termhost_types::Signal;

use crate::marks::{MarkScanner, Vintage};
use crate::posix::Posix;

/// An environment.
pub type Variables = BTreeMap<OsString, OsString>;

/// One terminal's shell, and the hooks that make it report.
pub trait Driver: Send + Sync {
    /// What holds for every shell of this kind.
    fn habits(&self) -> &'static Habits;

    /// The file that must hold the hooks before the shell starts, and their text.
    fn hooks(&self) -> (PathBuf, String);

    /// The same of a file of key bindings, if the hooks read one.
    fn bindings(&self) -> Option<(PathBuf, &'static str)> {
        None
    }

    /// How to start a shell that has the hooks, and ends up with `variables`.
    fn invocation(&self, origin: Origin, variables: &Variables) -> Invocation;

    /// A line for a saved state, which exports a variable or with `None` removes it.
    fn assignment(&self, name: &OsStr, value: Option<&OsStr>) -> String;

    /// What to hand over in place of `text`, a whole command, for it to run as a script would.
    fn script(&self, text: &str) -> Option<String>;

    /// What the hooks must know of `text`, a whole command, for [`Flag::Traits`] to hold.
    fn traits(&self, text: &str) -> Vec<&'static str>;

    /// Whether `text` could make `state`, which the hooks have saved, out of date.
    fn may_change_state(&self, text: &str, state: &[u8]) -> bool;

    /// Whether `entry` is best handed over through [`Setup::staged_file`].
    fn prefers_staging(&self, entry: &Entry) -> bool;

    /// The keys that put `entry` on the prompt's line, byte for byte.
    fn keys_for(&self, entry: &Entry, is_staged: bool) -> String;

    /// The keys that bring the line editor to rest, whatever keys it has had.
    fn reset_keys(&self, clearing: Clearing) -> String;

    /// The keys that do `chore`, unless this shell never needs it or has no way.
    fn keys_to(&self, chore: Chore) -> Option<String>;
}

/// Where one terminal's hooks live, and what their reports start with.
#[derive(Debug, Clone, Default)]
pub struct Setup {
    /// Random, so that output cannot pass for a report.
    pub token: String,
    /// No confined terminal may be able to write to it.
    pub folder: PathBuf,
    /// The file in which the hooks save the shell's state at each prompt, but for [`Flag::Unchanged`].
    pub state_file: PathBuf,
}

/// Where a new shell gets its state from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// Its variables alone.
    Bare,
    /// The user's profile, which it reads itself, and then [`Setup::inherited_file`].
    Profile,
    /// The script in [`Setup::inherited_file`].
    Inherited,
}

/// A file in [`Setup::folder`] whose presence tells the hooks something about a command.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flag {
    /// What it leaves unread was meant for it, and must not reach the prompt.
    Unread,
    /// The shell's state need not be saved after it.
    Unchanged,
    /// It has the traits that the file names.
    Traits,
}

/// Ends a saved state that is whole.
pub const END_OF_STATE: &[u8] = b"# end\n";

impl Setup {
    /// The file through which the hooks take text that is slow or unsafe to type.
    pub fn staged_file(&self) -> PathBuf {
        self.folder.join("input")
    }

    /// The file that holds the state for [`Origin::Inherited`].
    pub fn inherited_file(&self) -> PathBuf {
        self.folder.join("inherited")
    }

    /// The file whose presence is `flag`.
    pub fn flag_file(&self, flag: Flag) -> PathBuf {
        self.folder.join(match flag {
            Flag::Unread => "unread",
            Flag::Unchanged => "unchanged",
            Flag::Traits => "traits",
        })
    }

    /// Picks this terminal's reports out of its output.
    pub fn scanner(&self) -> MarkScanner {
        let (shared, own) = self.token_halves();
        MarkScanner::new(&format!("\x1b]7701;{shared}"), &format!("{own};"))
    }

    /// The driver of the shells inside this terminal's own.
    pub fn nested(&self) -> Posix {
        Posix::new(self.token_halves().0)
    }

    /// Another machine learns only the first, and so cannot pass for this one.
    fn token_halves(&self) -> (&str, &str) {
        self.token.split_at(self.token.floor_char_boundary(self.token.len() / 2))
    }
}

/// The ways in which one kind of shell differs from another.
#[derive(Debug)]
pub struct Habits {
    /// The names of its program, best first.
    pub programs: &'static [&'static str],
    /// What to do if none is installed.
    pub advice: &'static str,
    /// The folders that it makes as it starts, and aborts without: a variable, that variable's
    /// default under the home folder, and a path from there.
    pub own_folders: &'static [(&'static str, &'static str, &'static str)],
    /// What it can use of the user's profile.
    pub profile: ProfileShare,
    /// The signals that the shell itself may be sent.
    pub takes_signals: &'static [Signal],
    /// It loses a signal that comes while it starts a program, which then runs on.
    pub loses_early_signals: bool,
    /// While it reads, it acts on SIGINT only at the next key, which is then lost.
    pub needs_interrupt_as_key: bool,
    /// It asks for the cursor after each command, and waits for ever for the answer.
    pub asks_for_cursor: bool,
    /// Its editor drops the terminal's answers that nobody has read.
    pub drops_answers: bool,
    /// Its own sleeps look to the kernel like its waits for anything else.
    pub hides_sleeps: bool,
    /// What the echo of a line may end with, in place of the text that was handed over.
    pub echo_endings: &'static [&'static str],
    /// The line that it prints of its hook when it traces its input.
    pub hook_echo: Option<&'static str>,
}

/// How much an [`Inquiry`](crate::Inquiry) can find of a shell's own start-up files.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ProfileShare {
    /// It cannot be asked.
    Nothing,
    /// What they export.
    Variables,
    /// Their functions too.
    Functions,
}

/// How to start a shell.
pub struct Invocation {
    /// Those after the program's name.
    pub arguments: Vec<OsString>,
    /// They win over all others.
    pub variables: Vec<(OsString, OsString)>,
}

/// Text for the prompt's line.
#[derive(Debug, Clone)]
pub struct Entry {
    /// Never empty.
    pub text: String,
    /// Which part of a command it is.
    pub part: Part,
    /// The shell must not ask for more, however unfinished the text is.
    pub is_final: bool,
    /// What the line editor can do.
    pub vintage: Vintage,
}

/// Which part of a command a text is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// All of it, and Enter follows.
    Whole,
    /// A draft.
    Start,
    /// What follows a draft, and Enter follows.
    End,
    /// What the shell has asked for, to finish it.
    Rest,
}

/// What a reset of the line editor drops.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Clearing {
    /// The line is a draft.
    Nothing,
    /// What is on the line.
    Line,
    /// Only at the first prompt: Bash cannot parse a key's command in the middle of another.
    LineAndSignals,
}

/// Work that termhost has a shell do unseen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Chore {
    /// Put back the hook that a command took away.
    RepairHook,
    /// Load the hooks into a shell that has replaced the first.
    LoadHooks,
    /// Put the line editor and the terminal's modes right, and keep this exit code.
    RestoreEditor(i32),
    /// Forget all commands and their last word, and keep this exit code.
    Forget(i32),
    /// Stop dropping input, since no more is typed for the command that has ended.
    StopDropping,
}
