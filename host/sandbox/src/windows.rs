//! Confinement by a restricted token. Each writable folder has an identity, which the token lists.

mod grant;
mod own_code;
mod token;

use std::io;
use std::os::windows::io::OwnedHandle;
use std::path::Path;

use serde::{Deserialize, Serialize};
use termhost_types::{Error, ErrorKind, Mode, Network, Result, Safeguard, Sandbox, Shortfall};

use self::grant::{Identity, allow_writes, name_from};
pub use self::token::is_confined;
use crate::place::Place;
use crate::policy::Policy;
use crate::rules::{Access, Rule, paths_with};
use crate::stamp::Stamps;

/// A restricted token.
#[derive(Debug)]
pub struct Backend;

/// The folders that are ready to be written to, by the names of their identities.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Confinement {
    mode: Mode,
    identities: Vec<String>,
}

impl Backend {
    /// Fails unless `sandbox` works in `place`.
    pub fn choose(sandbox: Sandbox, place: &Place) -> Result<Self> {
        Err(unavailable(match sandbox {
            _ if place.network == Network::Off => "--network off needs Linux's namespaces".into(),
            Sandbox::Auto | Sandbox::Token => return Ok(Self),
            _ => format!("the sandbox {sandbox} does not run on Windows. Choose auto or token"),
        }))
    }

    /// What `--sandbox` calls it.
    pub fn name(&self) -> Sandbox {
        Sandbox::Token
    }

    /// Never.
    pub fn has_mounts(&self) -> bool {
        false
    }

    /// Never.
    pub fn covers_sockets(&self) -> bool {
        false
    }
}

impl Confinement {
    /// Fails unless the token can enforce where `policy` lets terminals write. It can make no
    /// exceptions, and so has no use for a sentry's rules.
    pub fn new(_: &Backend, policy: &Policy, _covers: &[Rule], place: &Place) -> Result<Self> {
        Self::prepare(policy, place).map_err(|error| unavailable(error.to_string()))
    }

    /// In the order of the contract.
    pub fn shortfalls(&self) -> Vec<Shortfall> {
        let gaps = [
            (Safeguard::Sockets, "a token does not close pipes and sockets that are open to all"),
            (Safeguard::Processes, "a token does not shield other processes of low integrity"),
            (Safeguard::Credentials, "a token restricts only writing"),
            (Safeguard::StartupFiles, "only what a command adds is undone, after it has run"),
        ];
        let gaps = gaps
            .into_iter()
            .filter(|(it, _)| self.mode != Mode::ReadOnly || *it != Safeguard::StartupFiles);
        let cure = "run termhost in WSL 2, with its interop off";
        gaps.map(|(safeguard, cause)| Shortfall {
            safeguard,
            cause: cause.into(),
            cure: cure.into(),
        })
        .collect()
    }

    /// A token holds on to no file.
    pub fn add_footing(&self, _: &Place, _: &mut Stamps) {}

    /// The token for a confined program.
    pub fn token(&self) -> io::Result<OwnedHandle> {
        token::restricted(&self.identities)
            .map_err(|error| io::Error::other(format!("no restricted token can be made: {error}")))
    }

    fn prepare(policy: &Policy, place: &Place) -> io::Result<Self> {
        let writable = || paths_with(&policy.rules, Access::Write).filter(|it| it.exists());
        let mut outside = writable().filter(|it| !it.starts_with(&place.termhost));
        outside.try_for_each(|folder| check_apart(folder, &place.termhost))?;
        let confinement =
            Self { mode: policy.mode, identities: writable().map(identity_of).collect() };
        // No access list is changed for a terminal that could not start.
        confinement.token()?;
        own_code::pin_program(writable())?;
        for folder in writable() {
            allow_writes(folder, &Identity::named(&identity_of(folder))?).map_err(|error| {
                io::Error::other(format!(
                    "{} cannot be made writable: {error}. You need full control of it, on an NTFS volume",
                    folder.display(),
                ))
            })?;
        }
        Ok(confinement)
    }
}

fn unavailable(cause: String) -> Error {
    ErrorKind::SandboxUnavailable.because(format!("the mode cannot be enforced: {cause}"))
}

/// A grant reaches all that is in a folder, so termhost's own cannot be left out.
fn check_apart(folder: &Path, home: &Path) -> io::Result<()> {
    // Only a long path keeps its `\\?\` in a policy, and would not compare with a short one.
    let (full_folder, full_home) = (folder.canonicalize()?, home.canonicalize()?);
    if full_home.starts_with(&full_folder) || full_folder.starts_with(&full_home) {
        return Err(io::Error::other(format!(
            "the writable folder {} overlaps termhost's own, {}. \
             Set TERMHOST_HOME to a folder elsewhere",
            folder.display(),
            home.display(),
        )));
    }
    Ok(())
}

/// The same for a path each time.
fn identity_of(folder: &Path) -> String {
    name_from(folder.as_os_str().as_encoded_bytes())
}
