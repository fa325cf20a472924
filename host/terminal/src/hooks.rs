//! A terminal's shell: which program it is, and the files of its hooks.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::sync::Arc;
use std::{env, fs, io};

use termhost_os::programs::PREFERS_POWERSHELL;
use termhost_shell::{Bash, Driver, Flag, PowerShell, Setup, Zsh};
use termhost_types::{ErrorKind, Result, Shell};

use crate::environment::Variables;
use crate::folder::{OwnerFolder, PrivateFolder};
use crate::legacy::{Legacy, StateFile};
use crate::profile::Profile;

/// Its files are removed when it is dropped.
pub(crate) struct Hooks {
    pub driver: Arc<dyn Driver>,
    pub setup: Setup,
    script: PathBuf,
    raised: Vec<Flag>,
    has_inherited: bool,
    /// Whether the state is saved after every command that may change it.
    keeps_state: bool,
    state_file: StateFile,
    legacy: Legacy,
    is_legacy_current: bool,
    _folder: PrivateFolder,
}

pub(crate) fn is_powershell(shell: Shell) -> bool {
    shell == Shell::Pwsh || (shell == Shell::Default && PREFERS_POWERSHELL)
}

impl Hooks {
    /// Writes the hooks where no confined terminal can change them.
    pub fn install(shell: Shell, owners: &OwnerFolder, keeps_state: bool) -> io::Result<Self> {
        let (folder, state_file) =
            (PrivateFolder::create(owners)?, StateFile::create(&owners.outbox())?);
        let token = format!("{:016x}", random()?);
        let setup =
            Setup { token, folder: folder.path().into(), state_file: state_file.path().into() };
        let driver: Arc<dyn Driver> = match shell {
            _ if is_powershell(shell) => Arc::new(PowerShell(setup.clone())),
            Shell::Zsh => Arc::new(Zsh(setup.clone())),
            _ => Arc::new(Bash(setup.clone())),
        };
        let (script, source) = driver.hooks();
        let (raised, has_inherited, legacy, is_legacy_current) = Default::default();
        let mut hooks = Self {
            driver,
            setup,
            script,
            raised,
            has_inherited,
            keeps_state,
            state_file,
            legacy,
            is_legacy_current,
            _folder: folder,
        };
        fs::write(&hooks.script, source)?;
        hooks.driver.bindings().map_or(Ok(()), |(file, text)| fs::write(file, text))?;
        hooks.flag(Flag::Unchanged, (!keeps_state).then_some(""));
        Ok(hooks)
    }

    /// Leaves `script` for the next shell to run as it starts.
    pub fn bequeath(&mut self, script: &[u8]) -> io::Result<()> {
        self.has_inherited = true;
        fs::write(self.setup.inherited_file(), script)
    }

    /// Also tells whether it is an outdated one.
    pub fn program(&self, profile: &Profile) -> Result<(PathBuf, bool)> {
        let habits = self.driver.habits();
        let find = |&name: &&str| match name {
            "bash" => profile.bash().map(|bash| (bash.path.clone(), bash.is_outdated())),
            _ => profile.find_program(name).map(|path| (path, false)),
        };
        habits.programs.iter().find_map(find).ok_or_else(|| {
            let (name, advice) = (habits.programs[0], habits.advice);
            ErrorKind::InvalidArgument.because(format!("type: {name} is not on PATH. {advice}"))
        })
    }

    /// Makes the folders that the shell needs at its start, and could not make once confined.
    pub fn prepare_for_confinement(&self, profile: &Profile) {
        // Where it is the usual shell, it keeps to the system's own folders.
        for (variable, default, folder) in self.driver.habits().own_folders {
            let base = profile.variables.get(OsStr::new(variable)).map(PathBuf::from);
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
        let is_unchanged =
            !self.keeps_state || (self.is_legacy_current && command.is_some_and(is_harmless));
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
    pub fn end_command(&mut self, given: &Arc<Variables>) {
        let is_unchanged = self.raised.contains(&Flag::Unchanged);
        // `Unchanged` stays up for the next command, which is likely to want it too.
        self.flag(Flag::Unread, None);
        self.flag(Flag::Traits, None);
        self.unstage();
        if std::mem::take(&mut self.has_inherited) {
            let _ = fs::remove_file(self.setup.inherited_file());
        }
        if !is_unchanged {
            let saved = self.state_file.take(given);
            self.is_legacy_current = saved.is_some();
            self.legacy = saved.unwrap_or_else(|| self.legacy.clone());
        }
    }

    /// The state as it was last saved, for another terminal.
    pub fn legacy(&self) -> Option<Legacy> {
        (self.keeps_state && !self.legacy.script.is_empty()).then(|| self.legacy.clone())
    }

    /// The state, if the shell has saved it at the prompt at which that was last asked for.
    pub fn current_legacy(&self) -> Option<Legacy> {
        self.is_legacy_current.then(|| self.legacy.clone())
    }

    fn unstage(&self) {
        let _ = fs::remove_file(self.setup.staged_file());
    }
}

impl Drop for Hooks {
    fn drop(&mut self) {
        // By name, since listing the folder takes a descriptor, and a lack of those may be why it goes.
        let flags = self.raised.iter().map(|&flag| self.setup.flag_file(flag));
        let files = [self.setup.staged_file(), self.setup.inherited_file(), self.script.clone()];
        flags.chain(files).for_each(|file| drop(fs::remove_file(file)));
    }
}

pub(crate) fn random() -> io::Result<u64> {
    getrandom::u64().map_err(|error| io::Error::other(error.to_string()))
}
