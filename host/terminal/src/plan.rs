//! Turns a request to open a terminal into all that is needed to start one.

use std::io;
use std::path::{Path, PathBuf};

use termhost_os::files::expand_tilde;
use termhost_os::programs::VARIABLES_IGNORE_CASE;
use termhost_process::Plan;
use termhost_sandbox::{Confinement, Policy};
use termhost_types::{Caller, Enforcement, Error, ErrorKind, Mode, Open, Result, Shell, quoted};

use crate::config::Config;
use crate::environment::{cache_links, environment};
use crate::folder::PrivateFolder;
use crate::hooks::{Hooks, Purpose};

/// The most that a system passes to a program in one variable.
const MAX_VARIABLE_BYTES: usize = 128 * 1024;

/// A terminal that has been checked, and has its files, but does not run yet.
pub(crate) struct Prepared {
    pub plan: Plan,
    pub hooks: Hooks,
    pub enforcement: Enforcement,
    pub private_folder: PrivateFolder,
}

pub(crate) fn prepare(
    config: &Config,
    caller: &Caller,
    open: &Open,
    purpose: &Purpose,
) -> Result<Prepared> {
    let workspace = folder("the workspace", &caller.workspace)?;
    if writable_folders(caller, open)? != open.writable {
        let message = "a writable folder is no longer the one that was confirmed. Ask again";
        return Err(ErrorKind::InvalidArgument.because(message));
    }
    let caller = &config.widen(caller, &open.writable);
    if caller.mode == Mode::WorkspaceWrite {
        termhost_sandbox::check_links(caller)?;
    }
    let cwd = match &open.cwd {
        Some(cwd) => folder("cwd", &workspace.join(expand_tilde(cwd)))?,
        None => workspace.clone(),
    };
    open.env.iter().try_for_each(|(name, value)| check_variable(name, value))?;

    let unusable_home = |error| unusable_home(&config.home, error);
    let private_folder = PrivateFolder::create(&config.home).map_err(unusable_home)?;
    let shell = if open.shell == Shell::Default { config.shell } else { open.shell };
    let hooks = Hooks::install(shell, &private_folder, purpose).map_err(unusable_home)?;
    let program = hooks.program()?;
    let policy = Policy::of(caller, &config.home, &workspace, private_folder.scratch());
    let mut policy = policy.map_err(unusable_home)?;
    if let (Some(policy), Purpose::OnDemand { .. }) = (&mut policy, purpose) {
        policy.add_own_folder(private_folder.outbox());
    }
    if let Some(flaw) = policy.as_ref().and_then(|policy| policy.flaw(&config.home)) {
        return Err(ErrorKind::SandboxUnavailable.because(format!(
            "termhost's own folder {} cannot be kept from the terminal, as {flaw}. \
             Set TERMHOST_HOME to a folder elsewhere",
            config.home.display(),
        )));
    }

    let invocation = hooks.driver.invocation(config.login);
    let mut variables = environment(std::env::vars_os(), policy.as_ref(), config.login);
    for (name, value) in &open.env {
        if VARIABLES_IGNORE_CASE {
            variables.retain(|other, _| !other.eq_ignore_ascii_case(name));
        }
        variables.insert(name.into(), value.into());
    }
    variables.extend(invocation.variables);
    let links = policy.iter().flat_map(|it| &it.cache).flat_map(|it| cache_links(it)).collect();
    let confinement = policy.map(|policy| Confinement::new(config.sandbox, policy)).transpose()?;
    if confinement.is_some() {
        hooks.prepare_for_confinement();
    }
    let enforcement = confinement.as_ref().map_or(Enforcement::Full, Confinement::enforcement);
    let plan = Plan {
        program,
        arguments: invocation.arguments,
        variables: variables.into_iter().collect(),
        cwd,
        confinement,
        links,
        private_folder: private_folder.path().into(),
    };
    Ok(Prepared { plan, hooks, enforcement, private_folder })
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

fn folder(what: &str, path: &Path) -> Result<PathBuf> {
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

fn unusable_home(home: &Path, error: io::Error) -> Error {
    use io::ErrorKind::{NotADirectory, NotFound, PermissionDenied, ReadOnlyFilesystem};
    let problem = format!("cannot write to termhost's own folder {}: {error}", home.display());
    match error.kind() {
        PermissionDenied | ReadOnlyFilesystem | NotADirectory | NotFound => {
            ErrorKind::SandboxUnavailable
                .because(format!("{problem}. Set TERMHOST_HOME to a writable folder"))
        }
        _ => ErrorKind::LimitReached
            .because(format!("{problem}. Free some space, or close a terminal")),
    }
}
