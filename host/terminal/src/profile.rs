//! What the user's start-up files add to the variables that the host was started with.

mod reader;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};
use std::{env, thread};

use termhost_os::programs::find_program;
use termhost_shell::{Inquiry, definitions};

use self::reader::{Exports, PLAIN_PATH, Reader};
use crate::bash::Bash;
use crate::config::{Config, ProfileUse};
use crate::environment::{STALE, Variables};

/// They describe the shell that was asked. And the host's temporary folder is the writable one.
const NOT_TAKEN: &[&str] =
    &["_", "GPG_TTY", "HISTFILE", "SHLVL", "SSH_AGENT_PID", "TEMP", "TMP", "TMPDIR", "TTY"];

/// What every terminal of a host starts from.
pub struct Profile {
    /// The host's own, with those that the profile adds. Secrets are still among them.
    pub(crate) variables: Variables,
    /// A script that defines the profile's functions in Bash, or nothing.
    pub(crate) definitions: Vec<u8>,
    /// Absent if no shell was asked.
    pub reading: Option<Reading>,
    bash: OnceLock<Bash>,
}

/// What came of asking the user's shell.
pub struct Reading {
    /// The program that was asked.
    pub shell: PathBuf,
    /// How long it took.
    pub duration: Duration,
    /// A failure is told by its cause.
    pub outcome: Result<Additions, String>,
}

/// What the host did not have.
#[derive(Default)]
pub struct Additions {
    /// Those on `PATH`.
    pub folders: Vec<PathBuf>,
    /// How many variables.
    pub variables: usize,
    /// How many functions.
    pub functions: usize,
}

/// A profile that is read once, when first needed or ahead of that.
#[derive(Clone)]
pub(crate) struct Awaited {
    reader: Arc<Reader>,
    usage: ProfileUse,
    profile: Arc<OnceLock<Arc<Profile>>>,
}

impl Awaited {
    pub fn new(config: &Config) -> Self {
        let reader = Reader::new(&config.home).into();
        Self { reader, usage: config.profile, profile: Arc::default() }
    }

    pub fn read_ahead(&self) {
        let early = self.clone();
        // Without a thread, the first terminal reads it.
        let _ = thread::Builder::new().name("profile".into()).spawn(move || drop(early.get()));
    }

    /// It may block.
    pub fn get(&self) -> Arc<Profile> {
        Arc::clone(self.profile.get_or_init(|| Profile::read(&self.reader, self.usage).into()))
    }

    /// Returns once no shell is reading it.
    pub fn abandon(&self) {
        self.reader.abandon();
        self.get();
    }
}

impl Profile {
    fn read(reader: &Reader, usage: ProfileUse) -> Self {
        let variables = env::vars_os().collect();
        let mut profile =
            Self { variables, definitions: Vec::new(), reading: None, bash: OnceLock::new() };
        let (inquiries, start) = (inquiries(usage), Instant::now());
        let Some(first) = inquiries.first() else { return profile };
        let answers: Result<Vec<_>, _> = inquiries.iter().map(|it| reader.ask(it, start)).collect();
        let outcome = answers.map(|answers| {
            let mut additions = Additions::default();
            // The user's own shell decides the order of `PATH`.
            for (index, exports) in answers.into_iter().enumerate() {
                profile.take(exports, index == 0, &mut additions);
            }
            additions
        });
        profile.reading =
            Some(Reading { shell: first.shell.clone(), duration: start.elapsed(), outcome });
        profile
    }

    fn take(&mut self, mut exports: Exports, leads: bool, additions: &mut Additions) {
        let theirs = folders(exports.variables.remove(OsStr::new("PATH")).as_deref());
        let ours = folders(self.path());
        let given = [ours.clone(), folders(Some(PLAIN_PATH.as_ref()))].concat();
        additions.folders.extend(lacking(&theirs, &given));
        let merged = match leads {
            true => [lacking(&ours, &theirs), theirs].concat(),
            false => [ours.clone(), lacking(&theirs, &ours)].concat(),
        };
        self.variables.extend(env::join_paths(merged).map(|path| ("PATH".into(), path)));

        let is_taken = |name: &OsString| {
            let name = &*name.to_string_lossy();
            !(NOT_TAKEN.contains(&name) || STALE.contains(&name) || name.starts_with("TERMHOST_"))
        };
        exports.variables.retain(|name, _| is_taken(name) && !self.variables.contains_key(name));
        // An agent that the profile has started has been ended.
        exports.variables.retain(|name, it| name != "SSH_AUTH_SOCK" || Path::new(it).exists());
        additions.variables += exports.variables.len();
        self.variables.append(&mut exports.variables);
        if !exports.functions.is_empty() {
            additions.functions = exports.functions.len();
            self.definitions = definitions(exports.functions.iter().map(Vec::as_slice));
        }
    }

    fn path(&self) -> Option<&OsStr> {
        self.variables.get(OsStr::new("PATH")).map(AsRef::as_ref)
    }

    /// Looks on the `PATH` that the profile has led to.
    pub(crate) fn find_program(&self, name: &str) -> Option<PathBuf> {
        let found =
            self.reading.as_ref().and_then(|_| which::which_in(name, self.path(), "/").ok());
        found.or_else(|| find_program(name))
    }

    /// The Bash that terminals run. Once one has been found, it stays the same.
    pub(crate) fn bash(&self) -> Option<Bash> {
        if let Some(bash) = self.bash.get() {
            return Some(bash.clone());
        }
        let bash = Bash::newest(self.find_program("bash"), &folders(self.path()))?;
        Some(self.bash.get_or_init(|| bash).clone())
    }

    /// Why terminals go without it, if they should have had it.
    pub(crate) fn failure(&self) -> Option<String> {
        self.reading.as_ref()?.outcome.as_ref().err().cloned()
    }
}

/// The user's shell. Where terminals read their own files, the other shells too, so that the
/// secrets in those are known.
fn inquiries(usage: ProfileUse) -> Vec<Inquiry> {
    let users = env::var_os("SHELL").and_then(|shell| Inquiry::of(Path::new(&shell)));
    let mut inquiries = Vec::from_iter(users.filter(|_| usage != ProfileUse::Never));
    for kind in ["bash", "zsh"] {
        if usage == ProfileUse::InEachShell && inquiries.iter().all(|it| it.kind != kind) {
            // Not the one on the host's `PATH`, which a terminal may have written.
            let shell = which::which_in(kind, Some(PLAIN_PATH), "/").ok();
            inquiries.extend(shell.and_then(|it| Inquiry::of(&it)));
        }
    }
    inquiries
}

fn folders(path: Option<&OsStr>) -> Vec<PathBuf> {
    path.into_iter().flat_map(env::split_paths).collect()
}

/// Those of `these` that `others` lacks.
fn lacking(these: &[PathBuf], others: &[PathBuf]) -> Vec<PathBuf> {
    these.iter().filter(|it| !others.contains(it)).cloned().collect()
}
