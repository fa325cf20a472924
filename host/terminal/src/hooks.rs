//! A terminal's shell: which program it is, and the files of its hooks.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs, io};

use termhost_os::programs::{PREFERS_POWERSHELL, find_program};
use termhost_shell::{Bash, Driver, PowerShell, Setup};
use termhost_types::{ErrorKind, Result, Shell};

/// Its files are removed when it is dropped.
pub(crate) struct Hooks {
    pub driver: Arc<dyn Driver>,
    pub setup: Setup,
    script: PathBuf,
}

impl Hooks {
    /// Writes the hooks into `folder`, which no confined terminal may be able to write to.
    pub fn install(shell: Shell, folder: &Path) -> io::Result<Self> {
        let token = getrandom::u64().map_err(|error| io::Error::other(error.to_string()))?;
        let setup = Setup { token: format!("{token:016x}"), folder: folder.into() };
        let driver: Arc<dyn Driver> = match (shell, PREFERS_POWERSHELL) {
            (Shell::Pwsh, _) | (Shell::Default, true) => Arc::new(PowerShell(setup.clone())),
            (Shell::Bash, _) | (Shell::Default, false) => Arc::new(Bash(setup.clone())),
        };
        let (script, source) = driver.hooks();
        let hooks = Self { driver, setup, script };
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

    pub fn unstage(&self) {
        let _ = fs::remove_file(self.setup.staged_file());
    }
}

impl Drop for Hooks {
    fn drop(&mut self) {
        self.unstage();
        let _ = fs::remove_file(&self.script);
    }
}
