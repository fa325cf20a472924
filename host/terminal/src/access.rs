//! Requests for more access than a mode gives.

use std::sync::Arc;

use termhost_sandbox::MAX_GRANTS;
use termhost_types::{
    AccessRequest, ErrorKind, Grant, GrantKind, Input, Mode, Result, Sandbox, Shortfall, quoted,
};

use crate::launch::Launch;
use crate::opening::{folder, terms_of};
use crate::scope::{Scope, blocking};
use crate::site::Site;

impl Scope {
    /// What a person must allow for `input` to run, unless it asks for nothing that it lacks.
    pub async fn access_request(
        &self,
        session: Option<&str>,
        input: &Input,
    ) -> Result<Option<AccessRequest>> {
        let refuse = |message: &str| Err(ErrorKind::InvalidArgument.because(message));
        if input.access.is_empty() {
            return Ok(None);
        }
        let Some(command) = input.command.clone() else {
            return refuse("access goes with command, since a person allows it for one command");
        };
        if input.access.len() > MAX_GRANTS {
            return refuse(&format!("access may name at most {MAX_GRANTS} things"));
        }
        // Nobody is asked about a send that would be refused anyway.
        self.checked(input.clone())?;
        session.map(|it| self.find(it)).transpose()?;
        let (scope, asked, justification) =
            (self.clone(), input.access.clone(), input.justification.clone());
        blocking(move || {
            let (site, launch) = scope.standing()?;
            let mut grants = Vec::new();
            for grant in
                asked.iter().map(|it| site.grants.resolve(it)).collect::<Result<Vec<_>>>()?.concat()
            {
                if !grants.contains(&grant) && lacks(&site, &launch, &grant)? {
                    grants.push(grant);
                }
            }
            let workspace = site.place.workspace.display().to_string();
            Ok((!grants.is_empty()).then_some(AccessRequest {
                command,
                grants,
                workspace,
                justification,
            }))
        })
        .await
    }

    /// Acts on a person's yes. Returns the grants that the command itself must carry.
    pub async fn allow(&self, grants: Vec<Grant>, is_for_good: bool) -> Result<Vec<Grant>> {
        let scope = self.clone();
        blocking(move || {
            let (site, _) = scope.standing()?;
            site.grants.prepare(&grants)?;
            if is_for_good { site.grants.add(&grants).map(|()| Vec::new()) } else { Ok(grants) }
        })
        .await
    }

    /// What confines this caller's terminals, if anything, and what that cannot enforce.
    pub async fn confinement(&self) -> Result<(Option<Sandbox>, Vec<Shortfall>)> {
        let scope = self.clone();
        blocking(move || {
            scope.standing().map(|(site, launch)| (site.sandbox(), launch.shortfalls()))
        })
        .await
    }

    fn standing(&self) -> Result<(Arc<Site>, Arc<Launch>)> {
        let caller = self.terminals.config().widen(&self.caller, &[]);
        let site =
            self.terminals.site(&caller.owner, &folder("the workspace", &caller.workspace)?)?;
        let launch = site.launch(terms_of(&caller, caller.command_mode.unwrap_or(caller.mode))?)?;
        Ok((site, launch))
    }
}

fn lacks(site: &Site, launch: &Launch, grant: &Grant) -> Result<bool> {
    let refuse = |message: String| Err(ErrorKind::InvalidArgument.because(message));
    match grant.kind {
        GrantKind::Env if !site.place.user.variables.keys().any(|name| *name == *grant.value) => {
            refuse(format!(
                "termhost was not started with the variable {}, so it cannot pass it on",
                quoted(&grant.value)
            ))
        }
        GrantKind::Env => Ok(launch.withheld.contains(&grant.value)),
        GrantKind::Write if launch.terms.mode == Mode::ReadOnly => refuse(
            "write access needs the mode workspace-write, which only the user can choose".into(),
        ),
        _ if launch.terms.grants.contains(grant) => Ok(false),
        _ => {
            let rules = site.watchpost().map(|it| it.rules()).unwrap_or_default();
            Ok(launch
                .fence
                .as_ref()
                .is_some_and(|it| !it.policy.includes(grant, &rules, &site.place.workspace)))
        }
    }
}
