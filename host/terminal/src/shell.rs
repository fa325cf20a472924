//! A terminal's shell, which gives way to another when its sandbox no longer fits.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use termhost_process::{Console, Plan};
use termhost_sandbox::{Evidence, Terms};
use termhost_shell::{Origin, ProfileShare};
use termhost_types::{Caller, ErrorKind, Grant, Info, Input, Result, Size};

use crate::config::ProfileUse;
use crate::environment::{Variables, set};
use crate::hooks::{Hooks, random};
use crate::launch::Launch;
use crate::legacy::Legacy;
use crate::opening::terms_of;
use crate::retired::Retired;
use crate::site::{Site, start_failure, unusable_home};

/// In the order in which the parts must end.
pub(crate) struct Shell {
    pub console: Console,
    pub retired: Retired,
    pub launch: Arc<Launch>,
    pub recipe: Recipe,
}

/// What all the shells of one terminal have in common.
pub(crate) struct Recipe {
    pub hooks: Hooks,
    pub program: PathBuf,
    /// The variables that it was opened with.
    pub env: Vec<(String, String)>,
    /// As at its opening, with every further folder.
    pub caller: Caller,
    pub site: Arc<Site>,
}

/// The first shell of a terminal.
pub(crate) enum FirstShell {
    /// It has been started ahead.
    Running(Box<Shell>),
    Due {
        launch: Arc<Launch>,
        legacy: Option<Legacy>,
        recipe: Box<Recipe>,
    },
}

impl FirstShell {
    pub fn recipe(&self) -> &Recipe {
        match self {
            Self::Running(shell) => &shell.recipe,
            Self::Due { recipe, .. } => recipe,
        }
    }

    /// Calls `on_written` between writing the shell's files and starting it, which takes longer.
    pub fn start(self, cwd: &Path, size: Size, on_written: impl FnOnce()) -> Result<Shell> {
        let (launch, legacy, mut recipe) = match self {
            Self::Running(shell) => return Ok(*shell),
            Self::Due { launch, legacy, recipe } => (launch, legacy, *recipe),
        };
        let plan = recipe.plan(&launch, cwd, legacy.as_ref());
        on_written();
        match plan.and_then(|plan| start(&launch, &plan, size)) {
            Ok(console) => Ok(Shell { console, retired: Retired::default(), launch, recipe }),
            Err(error) => {
                // Before the site, whose warden waits for it.
                drop(launch);
                Err(error)
            }
        }
    }
}

impl Shell {
    /// Fills in what `info` says of the shell.
    pub fn describe(&self, info: &mut Info) {
        let is_given = |name: &&String| self.recipe.env.iter().any(|(given, _)| given == *name);
        (info.pid, info.mode) = (self.console.shell_pid(), self.launch.terms.mode);
        info.gaps = self.launch.shortfalls().iter().map(|it| it.safeguard).collect();
        info.withheld =
            self.launch.withheld.iter().filter(|name| !is_given(name)).cloned().collect();
    }

    /// The launch that `input` needs, unless this shell will do.
    pub fn launch_for(&self, input: &Input) -> Result<Option<Arc<Launch>>> {
        let (Recipe { caller, site, .. }, current) = (&self.recipe, &self.launch);
        let mode = input.mode.unwrap_or(caller.mode);
        let mut terms = Terms { mode, grants: input.access.clone(), ..current.terms.clone() };
        let is_same = mode == current.terms.mode
            && [terms.grants.clone(), site.grants.list()?].concat() == current.terms.grants;
        // It stays with a workspace that has been moved, and the status says so.
        if is_same && (site.is_current(current) || current.workspace.change().is_some()) {
            return Ok(None);
        }
        let wanted = terms_of(caller, mode).and_then(|base| {
            terms.writable = base.writable;
            site.launch(terms)
        });
        match wanted {
            Err(_) if is_same => Ok(None),
            wanted => Ok(Some(wanted?).filter(|it| !Arc::ptr_eq(it, current))),
        }
    }

    /// Starts a shell with `launch` from the state that this one has just saved, and retires this.
    pub fn renew(&mut self, launch: Arc<Launch>, size: Size) -> Result<()> {
        let legacy = self.recipe.hooks.current_legacy().ok_or_else(|| {
            ErrorKind::LimitReached.because(
                "the command needs a shell with other access, and this one could not save its \
                 variables. Nothing ran. Free some space, or open a new terminal",
            )
        })?;
        let workspace = self.recipe.site.place.workspace.clone();
        let console = start(&launch, &self.recipe.plan(&launch, &workspace, Some(&legacy))?, size)?;
        self.retired.add(
            std::mem::replace(&mut self.console, console),
            std::mem::replace(&mut self.launch, launch),
        );
        Ok(())
    }

    /// Whether anything but a shell is alive.
    pub fn has_programs(&self) -> bool {
        !self.retired.is_empty() || self.console.has_programs()
    }

    /// The living processes of a background job, whichever shell has started it.
    pub fn job_members(&self, leader: u32) -> Vec<u32> {
        let mut members = [&self.console]
            .into_iter()
            .chain(self.retired.consoles())
            .map(|it| it.job_members(leader));
        members.find(|it| !it.is_empty()).unwrap_or_default()
    }

    /// The access that a command seems to have lacked.
    pub fn denial(&self, evidence: &Evidence<'_>, withheld: &[String]) -> Option<Grant> {
        let site = &self.recipe.site;
        let fence = self.launch.fence.as_ref().filter(|_| evidence.is_suspect());
        let denial = fence.and_then(|it| {
            let covers = it.policy.covers(&site.watchpost()?.rules());
            evidence.denial(&it.policy, &covers, &site.place)
        });
        denial.or_else(|| evidence.missed_variable(withheld))
    }
}

impl Recipe {
    fn plan(&mut self, launch: &Launch, cwd: &Path, legacy: Option<&Legacy>) -> Result<Plan> {
        let mut variables = Variables::clone(&launch.variables);
        self.env.iter().for_each(|(name, value)| set(&mut variables, name, value));
        let (origin, script) = match legacy {
            Some(it) => (Origin::Inherited, it.for_heir(&*self.hooks.driver, &launch.variables)),
            None => self.first_origin(&variables, &launch.withheld),
        };
        if !script.is_empty() {
            let home = &self.site.config.home;
            self.hooks.bequeath(&script).map_err(|error| unusable_home(home, error))?;
        }
        let invocation = self.hooks.driver.invocation(origin, &variables);
        variables.extend(invocation.variables);
        Ok(Plan {
            program: self.program.clone(),
            arguments: invocation.arguments,
            variables: variables.into_iter().collect(),
            cwd: cwd.into(),
            is_detached: false,
            links: launch
                .fence
                .as_ref()
                .map(|it| it.policy.caches.links.clone())
                .unwrap_or_default(),
            mark: random().map_err(start_failure)?,
        })
    }

    /// Where a shell that follows no other gets its state from, and the script that it then runs.
    fn first_origin(&self, given: &Variables, withheld: &[String]) -> (Origin, Vec<u8>) {
        let (driver, profile) = (&self.hooks.driver, &self.site.profile);
        let reads_files = self.site.config.profile == ProfileUse::InEachShell;
        let share = driver.habits().profile;
        if share == ProfileShare::Nothing {
            (if reads_files { Origin::Profile } else { Origin::Bare }, Vec::new())
        } else if reads_files && profile.failure().is_none() {
            // The files may replace `PATH`, and bring secrets back.
            let names = withheld.iter().map(String::as_str).chain(["PATH"]).map(OsStr::new);
            let lines = names.map(|it| driver.assignment(it, given.get(it).map(AsRef::as_ref)));
            (Origin::Profile, String::from_iter(lines).into())
        } else if share == ProfileShare::Variables || profile.definitions.is_empty() {
            (Origin::Bare, Vec::new())
        } else {
            (Origin::Inherited, profile.definitions.clone())
        }
    }
}

fn start(launch: &Launch, plan: &Plan, size: Size) -> Result<Console> {
    Console::start(&launch.warden, plan, size).map_err(start_failure)
}
