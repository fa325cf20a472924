//! Confinement by a Seatbelt profile, which `sandbox-exec` applies to a realm.

use std::ffi::{CStr, OsStr, OsString};
use std::io;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::{Deserialize, Serialize};
use termhost_os::programs::own_program;
use termhost_types::{Error, ErrorKind, Mode, Network, Result, Safeguard, Sandbox, Shortfall};

use crate::catalog::real_path;
use crate::place::Place;
use crate::policy::{Policy, in_order};
use crate::rules::{Access, Rule, covering, movable_parents, paths_with, with_earlier};
use crate::stamp::Stamps;

/// Never looked up on PATH, where a terminal could put its own.
const SANDBOX_EXEC: &str = "/usr/bin/sandbox-exec";

/// The last rule that matches wins.
const BASE: &str = r#"(version 1)
(allow default)
(deny file-write*)
(allow file-write* (regex #"^/dev/(null|zero|u?random|tty|ptmx|dtracehelper|fd/[0-9]+)$"))
; The PTYs that the realm opens itself, and not the user's other terminals.
(deny file-read-data (regex #"^/dev/ttys[0-9]+$"))
(allow file-read-data file-write*
  (require-all (regex #"^/dev/ttys[0-9]+$") (extension "com.apple.sandbox.pty")))
(deny signal)
(allow signal (target same-sandbox))
; F_MAKECOMPRESSED and F_TRANSFEREXTENTS change a file that is open only for reading.
(deny system-fcntl (fcntl-command 80 110))
; Services that would write, or run a program, outside the sandbox.
(deny user-preference-write)
(deny job-creation)
(deny lsopen)
(deny appleevent-send)
; Connecting to a Unix socket counts as using the network.
(deny network-outbound (remote unix-socket))
"#;
/// Seatbelt cannot tell who listens, so in writable folders it closes only those of known programs.
const KNOWN_SOCKETS: &str = r#"(deny network-outbound
  (remote unix-socket (path-regex #"^/private/(tmp|var/folders)/(.*/)?(tmux-[0-9]+/|com\.apple\.launchd\.|vscode-|nvim\.)")))
"#;
/// Where clang, Swift and Xcode's tools keep theirs, in the user's folder for caches.
const COMPILER_CACHES: [&str; 4] =
    ["clang", "org.llvm.clang", "com.apple.DeveloperTools", "com.apple.metal"];

/// Seatbelt, which is known to be there.
#[derive(Debug, Serialize, Deserialize)]
pub struct Backend;

/// A policy, as Seatbelt enforces it.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Confinement {
    mode: Mode,
    rules: Vec<Rule>,
}

impl Backend {
    /// Fails unless `sandbox` works in `place`.
    pub fn choose(sandbox: Sandbox, place: &Place) -> Result<Self> {
        Err(unavailable(match sandbox {
            Sandbox::Bubblewrap | Sandbox::Landlock | Sandbox::Token => {
                format!("the sandbox {sandbox} does not run on macOS. Choose auto or seatbelt")
            }
            _ if !Path::new(SANDBOX_EXEC).exists() => format!("{SANDBOX_EXEC} is missing"),
            _ if place.network == Network::Off => "--network off needs Linux's namespaces".into(),
            Sandbox::Auto | Sandbox::Seatbelt => return Ok(Self),
        }))
    }

    /// What `--sandbox` calls it.
    pub fn name(&self) -> Sandbox {
        Sandbox::Seatbelt
    }

    /// Never.
    pub fn has_mounts(&self) -> bool {
        false
    }

    /// Never.
    pub fn covers_sockets(&self) -> bool {
        false
    }

    /// A commons is not confined here, since a profile cannot be applied inside another.
    pub fn command(&self, program: &Path) -> Command {
        Command::new(program)
    }

    /// Does nothing.
    pub fn enter(&self) -> io::Result<()> {
        Ok(())
    }
}

impl Confinement {
    /// `covers` are a sentry's rules. A profile goes by name, so they hold for absent files too.
    pub fn new(_: &Backend, policy: &Policy, covers: &[Rule], _: &Place) -> Result<Self> {
        // It runs unconfined as the next owner's warden.
        let program = own_program()
            .map_err(|error| unavailable(format!("termhost's file is lost: {error}")))?;
        let mut rules = policy.rules.clone();
        if let (Some(caches), Mode::WorkspaceWrite) = (user_caches(), policy.mode) {
            rules.extend(COMPILER_CACHES.map(|name| Access::Write.to(caches.join(name))));
        }
        rules.extend(policy.covers(covers).into_iter().filter(|it| it.access == Access::Read));
        rules.extend(policy.granted.iter().cloned().chain([Access::Read.to(program)]));
        Ok(Self { mode: policy.mode, rules: in_order(rules) })
    }

    /// In the order of the contract.
    pub fn shortfalls(&self) -> Vec<Shortfall> {
        let gap = |safeguard, cause: &str| Shortfall {
            safeguard,
            cause: cause.into(),
            cure: "run termhost in a Linux virtual machine".into(),
        };
        let sockets = gap(
            Safeguard::Sockets,
            "Seatbelt cannot tell whose a socket in a writable folder is, and Mach services stay open",
        );
        let startup = gap(
            Safeguard::StartupFiles,
            "Git's settings stay writable, and only what a command changes there is undone",
        );
        [sockets].into_iter().chain((self.mode != Mode::ReadOnly).then_some(startup)).collect()
    }

    /// A profile holds on to no file.
    pub fn add_footing(&self, _: &Place, _: &mut Stamps) {}

    /// The command that runs `program` as a realm. If the profile cannot be applied, it runs nothing.
    pub fn command(&self, program: &Path) -> Command {
        let mut profile =
            Profile { text: BASE.into(), command: Command::new(SANDBOX_EXEC), paths: 0 };
        for (rule, earlier) in
            with_earlier(&self.rules).filter(|(it, _)| it.access != Access::Connect)
        {
            profile.add_rule(rule, earlier);
        }
        profile.text += KNOWN_SOCKETS;
        paths_with(&self.rules, Access::Connect).for_each(|it| profile.add_socket("allow", it));
        let Profile { text, mut command, .. } = profile;
        command.arg("-p").arg(text).arg("--").arg(program);
        command
    }

    /// `sandbox-exec` has done it all.
    pub fn enter(&self, _sockets: &[(u32, PathBuf)]) -> io::Result<()> {
        Ok(())
    }
}

/// Paths are parameters, so no name can change it.
struct Profile {
    text: String,
    command: Command,
    paths: usize,
}

impl Profile {
    fn add_rule(&mut self, Rule { access, path }: &Rule, earlier: &[Rule]) {
        if *access != Access::Deny && covering(earlier, path).any(|it| it.access == Access::Deny) {
            self.add("allow file-read-data", "subpath", path);
        }
        if let Access::Write | Access::Device = access {
            self.add("allow file-write* file-link", "subpath", path);
            // A link in its place would redirect the next terminal's grant.
            if path.is_dir()
                && !covering(earlier, path).next().is_some_and(|it| it.access == Access::Write)
            {
                self.add("deny file-write-unlink", "literal", path);
            }
            return self.add_socket("allow", path);
        }
        // Names and sizes stay visible, since programs look at each folder on the way to a file.
        let verbs = if *access == Access::Deny {
            "deny file-read-data file-write* file-link"
        } else {
            "deny file-write* file-link"
        };
        self.add(verbs, "subpath", path);
        self.add_socket("deny", path);
        for parent in movable_parents(earlier, path).into_iter().filter(|it| it.exists()) {
            self.add("deny file-write-unlink", "literal", parent);
        }
    }

    fn add(&mut self, action: &str, filter: &str, path: &Path) {
        let parameter = self.parameter(path);
        self.text += &format!("({action} ({filter} {parameter}))\n");
    }

    fn add_socket(&mut self, verb: &str, path: &Path) {
        let parameter = self.parameter(path);
        self.text +=
            &format!("({verb} network-outbound (remote unix-socket (subpath {parameter})))\n");
    }

    fn parameter(&mut self, path: &Path) -> String {
        self.paths += 1;
        let mut definition = OsString::from(format!("PATH_{}=", self.paths));
        definition.push(path);
        self.command.arg("-D").arg(definition);
        format!("(param \"PATH_{}\")", self.paths)
    }
}

/// `getconf DARWIN_USER_CACHE_DIR`.
fn user_caches() -> Option<PathBuf> {
    let mut path = [0_u8; libc::PATH_MAX as usize];
    // SAFETY: the buffer has the size that is given.
    let length = unsafe {
        libc::confstr(libc::_CS_DARWIN_USER_CACHE_DIR, path.as_mut_ptr().cast(), path.len())
    };
    let path = CStr::from_bytes_with_nul(path.get(..length)?).ok()?;
    Some(real_path(OsStr::from_bytes(path.to_bytes()).as_ref()))
}

fn unavailable(cause: String) -> Error {
    ErrorKind::SandboxUnavailable.because(format!("the mode cannot be enforced: {cause}"))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_profile_allows_only_what_the_rules_do() {
        let root = tempfile::tempdir().unwrap();
        let root = real_path(root.path());
        let [workspace, home, cache] = ["w", "w/home", "w/home/cache"].map(|it| root.join(it));
        fs::create_dir_all(&cache).unwrap();
        let rules =
            vec![Access::Write.to(&workspace), Access::Deny.to(&home), Access::Write.to(&cache)];
        let confinement = Confinement { mode: Mode::WorkspaceWrite, rules };
        let allowed = [&workspace, &cache, &home, &root].map(|folder| {
            fs::write(folder.join("old"), "").unwrap();
            [("/usr/bin/touch", "new"), ("/bin/cat", "old")].map(|(program, name)| {
                confinement
                    .command(program.as_ref())
                    .arg(folder.join(name))
                    .status()
                    .unwrap()
                    .success()
            })
        });
        assert_eq!(allowed, [[true, true], [true, true], [false, false], [false, true]]);
    }
}
