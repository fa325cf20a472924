//! Confinement by a Seatbelt profile, which `sandbox-exec` applies.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::{Deserialize, Serialize};
use termhost_os::programs::own_program;
use termhost_types::{Enforcement, ErrorKind, Result, Sandbox};

use crate::policy::Policy;
use crate::rules::{Access, Rule};

/// Never looked up on PATH, where a terminal could put its own.
const SANDBOX_EXEC: &str = "/usr/bin/sandbox-exec";

const BASE: &str = r#"(version 1)
(allow default)
(deny file-write*)
(allow file-write* (regex #"^/dev/(null|zero|u?random|tty|ptmx|dtracehelper|fd/[0-9]+)$"))
; The PTYs that it opens itself, and not the user's other terminals.
(allow file-write* (require-all (regex #"^/dev/ttys[0-9]+$") (extension "com.apple.sandbox.pty")))
; F_MAKECOMPRESSED and F_TRANSFEREXTENTS change a file that is open only for reading.
(deny system-fcntl (fcntl-command 80 110))
; Services that would write, or run a program, outside the sandbox.
(deny user-preference-write)
(deny job-creation)
(deny lsopen)
(deny appleevent-send)
"#;

/// A policy that Seatbelt is there to enforce.
#[derive(Debug, Serialize, Deserialize)]
pub struct Confinement {
    policy: Policy,
    /// termhost's own file, which runs unconfined as the next terminal's keeper.
    program: PathBuf,
}

impl Confinement {
    /// Fails unless `sandbox` can enforce `policy` here.
    pub fn new(sandbox: Sandbox, policy: Policy) -> Result<Self> {
        let program = match sandbox {
            Sandbox::Auto | Sandbox::Seatbelt if Path::new(SANDBOX_EXEC).exists() => {
                own_program().map_err(|error| format!("termhost's file is lost: {error}"))
            }
            Sandbox::Auto | Sandbox::Seatbelt => Err(format!("{SANDBOX_EXEC} is missing")),
            Sandbox::Bubblewrap | Sandbox::Landlock | Sandbox::Token => {
                Err(format!("the sandbox {sandbox} does not run on macOS. Choose auto or seatbelt"))
            }
        };
        program.map(|program| Self { policy, program }).map_err(|cause| {
            ErrorKind::SandboxUnavailable.because(format!("the mode cannot be enforced: {cause}"))
        })
    }

    /// How much of the policy it enforces.
    pub fn enforcement(&self) -> Enforcement {
        Enforcement::Full
    }

    /// The command that runs this program confined, on the terminal `tty`.
    /// If the profile cannot be applied, it runs nothing.
    pub fn launcher(&self, tty: &Path) -> Command {
        let Self { policy, program } = self;
        let (mut command, mut profile) = (Command::new(SANDBOX_EXEC), String::from(BASE));
        let mut count = 0;
        // Paths are parameters, so no name can change the profile. The last rule that matches wins.
        let mut rule = |action: &str, filter: &str, path: &Path| {
            count += 1;
            profile += &format!("({action} ({filter} (param \"PATH_{count}\")))\n");
            let mut parameter = OsString::from(format!("PATH_{count}="));
            parameter.push(path);
            command.arg("-D").arg(parameter);
        };
        rule("allow file-write*", "literal", tty);
        let own_file = Rule { access: Access::Read, path: program.clone() };
        for Rule { access, path } in policy.rules().iter().chain([&own_file]) {
            match access {
                Access::Write => {
                    rule("allow file-write* file-link", "subpath", path);
                    // A link in its place would redirect the next terminal's grant.
                    if policy.own_folders().any(|own| own == path) {
                        rule("deny file-write-unlink", "literal", path);
                    }
                }
                Access::Read => {
                    rule("deny file-write* file-link", "subpath", path);
                    // Renaming a parent would move it out from under that rule.
                    let parents = path.ancestors().skip(1).filter(|parent| policy.allows(parent));
                    parents.for_each(|it| rule("deny file-write-unlink", "literal", it));
                }
                // Connecting to a socket counts as using the network.
                Access::Deny => rule("deny network-outbound", "subpath", path),
            }
        }
        command.arg("-p").arg(profile).arg("--").arg(program);
        command
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_profile_allows_writes_only_where_the_policy_does() {
        let root = std::env::temp_dir().canonicalize().unwrap();
        let root = root.join(format!("termhost-seatbelt-{}", std::process::id()));
        let [workspace, home, cache] = ["w", "w/home", "w/home/cache"].map(|it| root.join(it));
        fs::create_dir_all(&cache).unwrap();
        let policy =
            Policy::new(std::slice::from_ref(&workspace), home.clone(), None, Some(cache.clone()));
        let confinement = Confinement { policy, program: "/usr/bin/touch".into() };
        let written = [&workspace, &cache, &home, &root].map(|folder| {
            let mut touch = confinement.launcher(Path::new("/dev/tty"));
            touch.arg(folder.join("file")).status().unwrap().success()
        });
        fs::remove_dir_all(root).unwrap();
        assert_eq!(written, [true, true, false, false]);
    }
}
