//! What shells with one set of terms are started with.

use std::path::Path;
use std::sync::Arc;

use termhost_os::programs::PREFERS_POWERSHELL;
use termhost_process::Warden;
use termhost_sandbox::{Confinement, Place, Policy, Terms};
use termhost_types::{GrantKind, Mode, Shortfall};

use crate::environment::{Variables, environment, set};
use crate::workspace::Workspace;

pub(crate) struct Launch {
    pub terms: Terms,
    pub warden: Arc<Warden>,
    /// Absent with full access.
    pub fence: Option<Fence>,
    pub variables: Arc<Variables>,
    pub withheld: Vec<String>,
    pub workspace: Workspace,
}

/// A policy, and how it is enforced.
#[derive(PartialEq, Eq)]
pub(crate) struct Fence {
    pub policy: Policy,
    pub confinement: Confinement,
}

impl Launch {
    /// `scratch` is the owner's own temporary folder.
    pub fn new(
        terms: Terms,
        warden: Arc<Warden>,
        fence: Option<Fence>,
        place: &Place,
        scratch: &Path,
        login: bool,
    ) -> Self {
        let (mut variables, withheld) = environment(&place.user.variables, &terms, login);
        if let Some(Fence { policy, .. }) = &fence {
            for (name, value) in &policy.caches.variables {
                // npm reads its own in either case.
                variables.retain(|other, _| !other.eq_ignore_ascii_case(name));
                variables.insert(name.clone(), value.clone());
            }
            if terms.mode == Mode::ReadOnly || PREFERS_POWERSHELL {
                ["TMPDIR", "TMP", "TEMP"]
                    .into_iter()
                    .for_each(|name| set(&mut variables, name, scratch));
            }
            // The user's tmux server is closed to it, and has the usual place of one of its own.
            if !terms.paths(GrantKind::Socket).any(|it| it.to_string_lossy().contains("tmux")) {
                set(&mut variables, "TMUX_TMPDIR", &place.outbox);
            }
        }
        Self {
            terms,
            warden,
            fence,
            variables: variables.into(),
            withheld,
            workspace: Workspace::at(&place.workspace),
        }
    }

    pub fn shortfalls(&self) -> Vec<Shortfall> {
        self.fence.as_ref().map(|fence| fence.confinement.shortfalls()).unwrap_or_default()
    }
}
