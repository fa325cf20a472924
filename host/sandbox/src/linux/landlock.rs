//! Confinement by the kernel's Landlock, which needs no program and no namespace.

use landlock::{
    ABI, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, path_beneath_rules,
};

use crate::policy::Policy;
use crate::rules::{Access, grants, with_earlier_grants};

/// The first version that covers truncation, in Linux 6.2.
const VERSION: ABI = ABI::V3;

const DEVICES: &[&str] = &[
    "/dev/null",
    "/dev/zero",
    "/dev/full",
    "/dev/random",
    "/dev/urandom",
    "/dev/tty",
    "/dev/ptmx",
    "/dev/pts",
];

pub(super) fn check(policy: &Policy) -> Result<(), String> {
    ruleset().map_err(|_| "Landlock needs Linux 6.2 or newer, with it enabled")?;
    // Its rules only add up. It does not see `connect` either, so the socket checks its peers.
    let read_only =
        with_earlier_grants(policy.rules()).filter(|(rule, _)| rule.access == Access::Read);
    match read_only.filter_map(|(rule, grant)| Some((rule, grant?))).next() {
        None => Ok(()),
        Some((rule, folder)) => Err(format!(
            "Landlock cannot keep termhost's own folder {} read-only inside the writable {}. \
             Set TERMHOST_HOME to a folder elsewhere, or use bubblewrap",
            rule.path.display(),
            folder.display(),
        )),
    }
}

pub(super) fn restrict(policy: &Policy) -> Result<(), RulesetError> {
    // Debuggers write there. Landlock keeps them to their own processes, but not root from settings.
    let processes = (!rustix::process::geteuid().is_root()).then_some(&"/proc");
    let files = DEVICES.iter().chain(processes);
    ruleset()?
        .add_rules(path_beneath_rules(grants(policy.rules()), AccessFs::from_write(VERSION)))?
        .add_rules(path_beneath_rules(files, AccessFs::WriteFile | AccessFs::Truncate))?
        .restrict_self()
        .map(drop)
}

fn ruleset() -> Result<RulesetCreated, RulesetError> {
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    ruleset.handle_access(AccessFs::from_write(VERSION))?.create()
}
