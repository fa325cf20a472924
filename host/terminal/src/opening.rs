//! Checks a request to open a terminal, and makes all that is needed to start one.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use termhost_os::files::expand_tilde;
use termhost_process::Waker;
use termhost_sandbox::Terms;
use termhost_types::{Caller, ErrorKind, Mode, Open, Result, quoted};

use crate::hooks::Hooks;
use crate::legacy::Legacy;
use crate::registry::Terminals;
use crate::shell::{FirstShell, Recipe};
use crate::site::{start_failure, unusable_home};

/// The most that a system passes to a program in one variable.
const MAX_VARIABLE_BYTES: usize = 128 * 1024;

/// Why a terminal is opened.
#[derive(Clone)]
pub(crate) enum Purpose {
    /// The caller has asked for it.
    Requested,
    /// For the commands of this pool that name no terminal. It keeps its state saved for the next.
    OnDemand { pool: u64, legacy: Option<Legacy> },
}

/// A terminal that has been checked, and has its files and its sandbox, but no thread yet.
pub(crate) struct Prepared {
    pub shell: FirstShell,
    pub cwd: PathBuf,
    /// Made before the shell, so that what a start needs only briefly is left for calls.
    pub waker: Arc<Waker>,
    pub has_outdated_shell: bool,
}

pub(crate) fn prepare(
    terminals: &Terminals,
    caller: &Caller,
    open: &Open,
    purpose: &Purpose,
) -> Result<Prepared> {
    let (config, workspace) = (terminals.config(), folder("the workspace", &caller.workspace)?);
    if writable_folders(caller, open)? != open.writable {
        let message = "a writable folder is no longer the one that was confirmed. Ask again";
        return Err(ErrorKind::InvalidArgument.because(message));
    }
    let caller = config.widen(caller, &open.writable);
    let cwd = match &open.cwd {
        Some(cwd) => folder("cwd", &workspace.join(expand_tilde(cwd)))?,
        None => workspace.clone(),
    };
    open.env.iter().try_for_each(|(name, value)| check_variable(name, value))?;

    let site = terminals.site(&caller.owner, &workspace)?;
    let (keeps_state, legacy) = match purpose {
        Purpose::Requested => (false, None),
        Purpose::OnDemand { legacy, .. } => (true, legacy.clone()),
    };
    let hooks = Hooks::install(config.shell_for(open.shell), &site.folder, keeps_state)
        .map_err(|error| unusable_home(&config.home, error))?;
    let (program, has_outdated_shell) = hooks.program(&site.profile)?;
    if caller.mode != Mode::FullAccess {
        hooks.prepare_for_confinement(&site.profile);
    }
    let launch = site.launch(terms_of(&caller, caller.mode)?)?;
    let recipe = Box::new(Recipe { hooks, program, env: open.env.clone(), caller, site });
    let waker = Arc::new(Waker::new().map_err(start_failure)?);
    Ok(Prepared {
        shell: FirstShell::Due { launch, legacy, recipe },
        cwd,
        waker,
        has_outdated_shell,
    })
}

/// Those that `caller` has in `mode`, before any grant.
pub(crate) fn terms_of(caller: &Caller, mode: Mode) -> Result<Terms> {
    let is_wide = mode == Mode::WorkspaceWrite;
    if is_wide {
        termhost_sandbox::check_links(caller)?;
    }
    Ok(Terms {
        mode,
        writable: if is_wide { caller.writable.clone() } else { Vec::new() },
        grants: Vec::new(),
    })
}

/// The real paths of the further folders that `open` asks for.
pub(crate) fn writable_folders(caller: &Caller, open: &Open) -> Result<Vec<PathBuf>> {
    if caller.mode == Mode::ReadOnly && !open.writable.is_empty() {
        let message = "writable needs the mode workspace-write, which only the user can choose";
        return Err(ErrorKind::InvalidArgument.because(message));
    }
    let real = |path: &PathBuf| folder("writable", &caller.workspace.join(expand_tilde(path)));
    open.writable.iter().map(real).collect()
}

pub(crate) fn folder(what: &str, path: &Path) -> Result<PathBuf> {
    // On Windows, `std` gives a path that starts with `\\?\`, which shells cannot work in.
    let found = dunce::canonicalize(path).and_then(|found| {
        if found.is_dir() { Ok(found) } else { Err(io::ErrorKind::NotADirectory.into()) }
    });
    found.map_err(|error| {
        let path = path.to_string_lossy();
        ErrorKind::InvalidArgument.because(format!("{what} {path:.300} is not a folder: {error}"))
    })
}

fn check_variable(name: &str, value: &str) -> Result<()> {
    if name.is_empty() || name.contains(['=', '\0']) || value.contains('\0') {
        return Err(ErrorKind::InvalidArgument.because(format!(
            "env cannot hold {}: a name is not empty and has no =, and nothing has a NUL",
            quoted(name)
        )));
    }
    if name.len() + value.len() + 2 > MAX_VARIABLE_BYTES {
        let message = format!("env: {name:.60} is over 128 KiB. Put the value in a file");
        return Err(ErrorKind::LimitReached.because(message));
    }
    Ok(())
}
