//! Chooses and applies the means of confinement.
//!
//! An owner's terminals share a commons, which has their process ids, network and overlays. In it,
//! those with one policy share a realm, which has their view of the files.

mod bubblewrap;
mod gaps;
mod landlock;
mod mounts;
mod sockets;
mod ssh;

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use rustix::process::{DumpableBehavior, set_dumpable_behavior};
use rustix::thread::{CapabilitySet, CapabilitySets};
use serde::{Deserialize, Serialize};
use termhost_types::{Error, ErrorKind, Mode, Network, Result, Sandbox};

pub use self::mounts::{cover, mount_layer};
pub use self::ssh::run_stand_in;
use crate::keyrings::Learned;
use crate::place::Place;
use crate::policy::{Policy, in_order};
use crate::rules::{Access, Rule};
use crate::stamp::{Depth, Stamps};

/// A means of confinement that works here.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backend {
    means: Means,
    /// The version of Landlock, which is 0 without it.
    abi: u8,
    network: Network,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
enum Means {
    /// bubblewrap, for the commons and for each realm.
    Nested(PathBuf),
    /// bubblewrap for each realm alone, and why it cannot do more.
    Flat(PathBuf, String),
    /// With why bubblewrap is not used, unless the user has chosen so.
    Landlock(Option<String>),
}

/// A policy, as a backend enforces it.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Confinement {
    backend: Backend,
    mode: Mode,
    rules: Vec<Rule>,
    /// Landlock's rules only add up, so it is given all that lies beside what is hidden.
    readable: Vec<(PathBuf, (u64, u64))>,
    learned: Vec<Learned>,
}

impl Backend {
    /// Fails unless `sandbox` works in `place`.
    pub fn choose(sandbox: Sandbox, place: &Place) -> Result<Self> {
        let abi = landlock::abi();
        let landlock = |why_not: Option<String>| match (abi >= landlock::OLDEST, why_not) {
            (true, why_not) => Ok(Means::Landlock(why_not)),
            (false, None) => Err(landlock::TOO_OLD.into()),
            (false, Some(first)) => Err(format!("{first}; and {}", landlock::TOO_OLD)),
        };
        let means = match sandbox {
            Sandbox::Auto => bubblewrap::locate(place).or_else(|cause| landlock(Some(cause))),
            Sandbox::Bubblewrap => bubblewrap::locate(place),
            Sandbox::Landlock => landlock(None),
            Sandbox::Seatbelt | Sandbox::Token => Err(format!(
                "the sandbox {sandbox} does not run on Linux. Choose auto, bwrap or landlock"
            )),
        };
        let backend = Self { means: means.map_err(unavailable)?, abi, network: place.network };
        if place.network == Network::Off && !backend.has_mounts() {
            return Err(unavailable(format!(
                "--network off needs namespaces, and {}",
                backend.lack().0
            )));
        }
        Ok(backend)
    }

    /// What `--sandbox` calls it.
    pub fn name(&self) -> Sandbox {
        if let Means::Landlock(_) = self.means { Sandbox::Landlock } else { Sandbox::Bubblewrap }
    }

    /// Whether a commons can [`mount_layer`], and [`cover`] paths in its realms.
    pub fn has_mounts(&self) -> bool {
        matches!(self.means, Means::Nested(_))
    }

    /// Whether outside sockets can be closed only by covering each.
    pub fn covers_sockets(&self) -> bool {
        self.has_mounts() && self.abi < landlock::CLOSES_SOCKETS
    }

    /// The command that runs `program` as a commons. That must then [`enter`](Self::enter).
    pub fn command(&self, program: &Path) -> Command {
        match &self.means {
            Means::Nested(bubblewrap) => bubblewrap::commons(bubblewrap, self.network, program),
            _ => Command::new(program),
        }
    }

    /// Confines a commons, and so all that it starts.
    pub fn enter(&self) -> io::Result<()> {
        // With capabilities root could lift the confinement, and without this flag regain them.
        rustix::thread::set_no_new_privs(true)?;
        if self.has_mounts() {
            // It keeps its own, for mounts, but bubblewrap refuses to start with any.
            rustix::thread::clear_ambient_capability_set()?;
        }
        landlock::scope(self).map_err(io::Error::other)
    }
}

impl Confinement {
    /// Fails unless `backend` can enforce `policy`. `covers` are a sentry's rules.
    pub fn new(backend: &Backend, policy: &Policy, covers: &[Rule], place: &Place) -> Result<Self> {
        let (mut rules, mut readable) = (policy.rules.clone(), Vec::new());
        match backend.means {
            Means::Nested(_) => {}
            Means::Flat(..) => {
                let covers = policy.covers(covers).into_iter();
                rules
                    .extend(covers.filter(|it| it.access == Access::Read && !it.path.is_symlink()));
                rules = in_order([rules, policy.granted.clone()].concat());
            }
            Means::Landlock(_) => {
                landlock::check(&rules, place).map_err(unavailable)?;
                readable = landlock::readable(&rules);
            }
        }
        let (backend, learned) = (backend.clone(), policy.learned.clone());
        Ok(Self { backend, mode: policy.mode, rules, readable, learned })
    }

    /// Adds the folders in which a new file would be unreadable, of those where the user makes any.
    pub fn add_footing(&self, place: &Place, stamps: &mut Stamps) {
        let is_users =
            |it: &&Path| place.user.home.as_ref().is_some_and(|home| it.starts_with(home));
        let folders = self.readable.iter().filter_map(|(path, _)| path.parent()).filter(is_users);
        stamps.add(Depth::Content, HashSet::<&Path>::from_iter(folders));
    }

    /// The command that runs `program` as a realm. That must then [`enter`](Self::enter).
    pub fn command(&self, program: &Path) -> Command {
        match &self.backend.means {
            Means::Nested(it) | Means::Flat(it, _) => bubblewrap::realm(it, &self.rules, program),
            Means::Landlock(_) => Command::new(program),
        }
    }

    /// Confines a realm, and so all that it starts. `sockets` are those of the owner's other realms,
    /// by their numbers and paths.
    pub fn enter(&self, sockets: &[(u32, PathBuf)]) -> io::Result<()> {
        let none = CapabilitySet::empty();
        let none = CapabilitySets { effective: none, permitted: none, inheritable: none };
        rustix::thread::set_capabilities(None, none)?;
        if self.backend.name() == Sandbox::Bubblewrap {
            // `/proc/PID/exe` would lead around the mounts, to this program's own file.
            set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
        }
        landlock::restrict(self, sockets).map_err(io::Error::other)?;
        // Only now, since terminals can put anything in these files' place. Tools work without them.
        self.learned.iter().for_each(|learned| drop(refresh(learned)));
        Ok(())
    }
}

/// Replaces the lines that came from the user with today's, so that one which they drop is gone.
fn refresh(Learned { file, users, is_binary }: &Learned) -> io::Result<()> {
    let origin = file.with_added_extension("user");
    let [earlier, all] = [&origin, file].map(|it| fs::read(it).unwrap_or_default());
    if earlier == *users && file.exists() {
        return Ok(());
    }
    let lines = |text| <[u8]>::split(text, |&byte| byte == b'\n').filter(|line| !line.is_empty());
    let known = HashSet::<&[u8]>::from_iter(lines(&earlier).chain(lines(users)));
    let merged = lines(users).chain(lines(&all).filter(|line| !known.contains(line)));
    fs::write(
        file,
        if *is_binary {
            users.clone()
        } else {
            merged.flat_map(|it| [it, b"\n"].concat()).collect()
        },
    )?;
    fs::write(origin, users)
}

fn unavailable(cause: String) -> Error {
    ErrorKind::SandboxUnavailable.because(format!("the mode cannot be enforced: {cause}"))
}
