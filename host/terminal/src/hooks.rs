//! A terminal's shell: which program it is, and the files of its hooks.

use std::path::PathBuf;
use std::sync::Arc;
use std::{env, fs, io};

use termhost_os::programs::{PREFERS_POWERSHELL, find_program};
use termhost_shell::{Bash, Driver, Flag, PowerShell, Setup};
use termhost_types::{ErrorKind, Result, Shell};

use crate::folder::PrivateFolder;
use crate::legacy::{Legacy, StateFile};

/// Why a terminal is opened.
#[derive(Clone)]
pub(crate) enum Purpose {
    /// The caller has asked for it.
    Requested,
    /// For the commands of this pool that name no terminal. It keeps its state saved for the next.
    OnDemand { pool: u64, legacy: Option<Legacy> },
}

/// Its files are removed when it is dropped.
pub(crate) struct Hooks {
    pub driver: Arc<dyn Driver>,
    pub setup: Setup,
    script: PathBuf,
    raised: Vec<Flag>,
    state_file: Option<StateFile>,
    legacy: Legacy,
    is_legacy_current: bool,
}

impl Hooks {
    /// Writes the hooks into `folder`, which no confined terminal may be able to write to.
    pub fn install(shell: Shell, folder: &PrivateFolder, purpose: &Purpose) -> io::Result<Self> {
        let token = getrandom::u64().map_err(|error| io::Error::other(error.to_string()))?;
        let mut setup = Setup {
            token: format!("{token:016x}"),
            folder: folder.path().into(),
            ..Setup::default()
        };
        let mut state_file = None;
        if let Purpose::OnDemand { legacy, .. } = purpose {
            let file = state_file.insert(StateFile::create(&folder.outbox(), folder.scratch())?);
            (setup.state_file, setup.inherits) = (Some(file.path.clone()), legacy.is_some());
            if let Some(legacy) = legacy {
                fs::write(setup.inherited_file(), legacy.for_heir(&folder.scratch()))?;
            }
        }
        let driver: Arc<dyn Driver> = match (shell, PREFERS_POWERSHELL) {
            (Shell::Pwsh, _) | (Shell::Default, true) => Arc::new(PowerShell(setup.clone())),
            (Shell::Bash, _) | (Shell::Default, false) => Arc::new(Bash(setup.clone())),
        };
        let (script, source) = driver.hooks();
        let (raised, legacy, is_legacy_current) = Default::default();
        let hooks = Self { driver, setup, script, raised, state_file, legacy, is_legacy_current };
        fs::write(&hooks.script, source)?;
        Ok(hooks)
    }

    pub fn program(&self) -> Result<PathBuf> {
        let habits = self.driver.habits();
        habits.programs.iter().find_map(|name| find_program(name)).ok_or_else(|| {
            let (name, advice) = (habits.programs[0], habits.advice);
            ErrorKind::InvalidArgument.because(format!("type: {name} is not on PATH. {advice}"))
        })
    }

    /// Makes the folders that the shell needs at its start, and could not make once confined.
    pub fn prepare_for_confinement(&self) {
        // Where it is the usual shell, it keeps to the system's own folders.
        for (variable, default, folder) in self.driver.habits().own_folders {
            let base = env::var_os(variable).map(PathBuf::from);
            let base = base.or_else(|| Some(env::home_dir()?.join(default)));
            // If that fails, the shell's own complaint reaches the caller.
            let _ =
                base.filter(|_| !PREFERS_POWERSHELL).map(|it| fs::create_dir_all(it.join(folder)));
        }
    }

    /// Returns whether the shell can find `text` in its file.
    pub fn stage(&self, text: &str) -> bool {
        fs::write(self.setup.staged_file(), text).inspect_err(|_| self.unstage()).is_ok()
    }

    /// Tells the hooks what they must know of `command`, if that is all that runs.
    pub fn announce(&mut self, command: Option<&str>) {
        let is_harmless = |text| !self.driver.may_change_state(text, &self.legacy.script);
        let is_unchanged = self.is_legacy_current && command.is_some_and(is_harmless);
        self.flag(Flag::Unchanged, is_unchanged.then_some(""));
        if let Some(traits) = command.map(|it| self.driver.traits(it)).filter(|it| !it.is_empty()) {
            self.flag(Flag::Traits, Some(&(traits.join(" ") + "\n")));
        }
    }

    /// Raises `flag` with this content, or lowers it. The hooks can do without any.
    pub fn flag(&mut self, flag: Flag, content: Option<&str>) {
        if self.raised.contains(&flag) == content.is_some() {
            return;
        }
        let path = self.setup.flag_file(flag);
        let _ = content.map_or_else(|| fs::remove_file(&path), |it| fs::write(&path, it));
        self.raised.retain(|&raised| raised != flag);
        self.raised.extend(content.map(|_| flag));
    }

    /// Clears away what was for a command that has ended, and takes in the state that it has left.
    pub fn end_command(&mut self) {
        let is_unchanged = self.raised.contains(&Flag::Unchanged);
        // `Unchanged` stays up for the next command, which is likely to want it too.
        self.flag(Flag::Unread, None);
        self.flag(Flag::Traits, None);
        self.unstage();
        if std::mem::take(&mut self.setup.inherits) {
            let _ = fs::remove_file(self.setup.inherited_file());
        }
        if let Some(file) = self.state_file.as_mut().filter(|_| !is_unchanged) {
            let saved = file.take();
            self.is_legacy_current = saved.is_some();
            self.legacy = saved.unwrap_or_else(|| self.legacy.clone());
        }
    }

    /// The state as of the last prompt, if the shell saves that.
    pub fn legacy(&self) -> Option<Legacy> {
        (!self.legacy.script.is_empty()).then(|| self.legacy.clone())
    }

    fn unstage(&self) {
        let _ = fs::remove_file(self.setup.staged_file());
    }
}

impl Drop for Hooks {
    fn drop(&mut self) {
        self.unstage();
        let _ = fs::remove_file(&self.script);
    }
}
