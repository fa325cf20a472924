//! Confinement by a restricted token. Each writable folder has an identity, which the token lists.

mod grant;
mod own_code;
mod token;

use std::io;
use std::os::windows::io::OwnedHandle;
use std::path::Path;

use serde::{Deserialize, Serialize};
use termhost_types::{Enforcement, ErrorKind, Result, Sandbox};

use self::grant::{Identity, allow_writes, name_from};
use crate::policy::Policy;
use crate::rules::{Access, Rule, grants};

/// The folders that are ready to be written to, by the names of their identities.
#[derive(Debug, Serialize, Deserialize)]
pub struct Confinement(Vec<String>);

impl Confinement {
    /// Fails unless `sandbox` can enforce `policy` here.
    pub fn new(sandbox: Sandbox, policy: Policy) -> Result<Self> {
        let confinement = match sandbox {
            Sandbox::Auto | Sandbox::Token => {
                Self::prepare(policy.rules()).map_err(|it| it.to_string())
            }
            _ => {
                Err(format!("the sandbox {sandbox} does not run on Windows. Choose auto or token"))
            }
        };
        confinement.map_err(|cause| {
            ErrorKind::SandboxUnavailable.because(format!("the mode cannot be enforced: {cause}"))
        })
    }

    /// How much of the policy it enforces.
    pub fn enforcement(&self) -> Enforcement {
        Enforcement::Partial
    }

    /// The token for a confined program.
    pub fn token(&self) -> io::Result<OwnedHandle> {
        token::restricted(&self.0)
            .map_err(|error| io::Error::other(format!("no restricted token can be made: {error}")))
    }

    fn prepare(rules: &[Rule]) -> io::Result<Self> {
        for (index, rule) in rules.iter().enumerate().filter(|it| it.1.access == Access::Read) {
            grants(&rules[..index]).try_for_each(|folder| check_apart(folder, &rule.path))?;
        }
        let confinement = Self(grants(rules).map(identity_of).collect());
        // No access list is changed for a terminal that could not start.
        confinement.token()?;
        own_code::pin_program(grants(rules))?;
        for folder in grants(rules) {
            allow_writes(folder, &Identity::named(&identity_of(folder))?).map_err(|error| {
                io::Error::other(format!(
                    "{} cannot be made writable: {error}. It must be yours, on an NTFS volume",
                    folder.display(),
                ))
            })?;
        }
        Ok(confinement)
    }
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
