//! What this machine cannot enforce, why, and what would help.

use std::fs;
use std::path::Path;

use termhost_types::{Mode, Safeguard, Shortfall};

use super::{Backend, Confinement, Means, landlock};
use crate::rules::{Access, Rule, grant_of, with_earlier};

const APPARMOR_SWITCH: &str = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";
const WSL_INTEROP: &str = "/run/WSL";

impl Backend {
    /// Why it has no namespaces of its own, and the cure.
    pub(super) fn lack(&self) -> (String, String) {
        let is_restricted = fs::read_to_string(APPARMOR_SWITCH).is_ok_and(|it| it.trim() == "1");
        match &self.means {
            Means::Landlock(None) => ("Landlock was chosen".into(), "choose the sandbox auto or bwrap".into()),
            Means::Landlock(Some(cause)) | Means::Flat(_, cause) if is_restricted => (
                format!("AppArmor restricts user namespaces, as on Ubuntu 24.04 and later; {cause}"),
                "install bubblewrap, and give it the AppArmor profile in docs/access.md".into(),
            ),
            Means::Landlock(Some(cause)) | Means::Flat(_, cause) => (
                cause.clone(),
                "install bubblewrap 0.5 or newer on Linux 5.12 or newer, and allow user namespaces. \
                 A container must also leave /proc unmasked"
                    .into(),
            ),
            Means::Nested(_) => Default::default(),
        }
    }
}

impl Confinement {
    /// In the order of the contract.
    pub fn shortfalls(&self) -> Vec<Shortfall> {
        let Backend { means, abi, .. } = &self.backend;
        let (is_landlock, is_flat) =
            (matches!(means, Means::Landlock(_)), matches!(means, Means::Flat(..)));
        let is_exposed = |(rule, earlier): (&Rule, &[Rule])| {
            rule.access == Access::Deny && grant_of(earlier, &rule.path).is_some()
        };
        let effects = [
            (
                Safeguard::Processes,
                is_landlock || (is_flat && *abi < landlock::CLOSES_SIGNALS),
                match (is_landlock, *abi < landlock::CLOSES_SIGNALS) {
                    (true, true) => {
                        "outside processes can be signalled, and your other terminals opened"
                    }
                    (true, false) => "your other terminals can be opened",
                    (false, _) => "outside processes can be signalled",
                },
            ),
            (
                Safeguard::Credentials,
                is_flat || (is_landlock && with_earlier(&self.rules).any(is_exposed)),
                match is_flat {
                    true => "one that is made or replaced while a terminal is open can be read",
                    false => "some lie in a writable folder, and can be read",
                },
            ),
            (
                Safeguard::StartupFiles,
                self.mode != Mode::ReadOnly && (is_flat || is_landlock),
                "only what a command adds is undone, after it has run",
            ),
            (Safeguard::Attributes, is_landlock, "permissions and times can be changed anywhere"),
        ];
        let lacks =
            effects.into_iter().filter(|&(_, is_gap, _)| is_gap).map(|(safeguard, _, effect)| {
                let (cause, cure) = self.backend.lack();
                Shortfall { safeguard, cause: format!("{effect}, since {cause}"), cure }
            });
        (*abi < landlock::CLOSES_SOCKETS)
            .then(|| self.open_sockets())
            .into_iter()
            .chain(lacks)
            .collect()
    }

    fn open_sockets(&self) -> Shortfall {
        let which =
            if self.backend.covers_sockets() { "some, such as the newest," } else { "they" };
        let mut cause = format!(
            "{which} stay open, since this kernel's Landlock is version {}, and {} closes them",
            self.backend.abi,
            landlock::CLOSES_SOCKETS,
        );
        let mut cure = "use Linux 7.1 or newer, with Landlock enabled".to_owned();
        if Path::new(WSL_INTEROP).exists() {
            cause += ". Through WSL's interop, that can start Windows programs, unconfined";
            cure += ", or set enabled=false under [interop] in /etc/wsl.conf";
        }
        Shortfall { safeguard: Safeguard::Sockets, cause, cure }
    }
}
