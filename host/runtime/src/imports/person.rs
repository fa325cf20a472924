//! The `person` interface.

use std::time::Duration;

use termhost_types::Failure;

use super::{Reply, reply};
use crate::DEFAULT_PERSON_WAIT;
use crate::bindings::termhost::plugin::person;
use crate::call::Call;
use crate::oversight::{Inquiry, shown};

impl person::Host for Call {
    async fn confirm(&mut self, description: String) -> Reply<()> {
        let confirm = async {
            let description = shown("the description", &description)?;
            self.inquiry()?.confirm(Some(description)).await
        };
        reply(confirm.await)
    }

    async fn ask(&mut self, question: String, timeout_ms: Option<u32>) -> Reply<String> {
        reply(async { self.inquiry()?.ask(&question, wait(timeout_ms)).await }.await)
    }
}

impl Call {
    pub(super) fn inquiry(&mut self) -> Result<&mut Inquiry, Failure> {
        let refusal = || Failure::not_granted("a plugin can ask a person only while a tool runs");
        self.inquiry.as_mut().ok_or_else(refusal)
    }

    /// Whether the host runs with `--person`.
    pub(super) fn admits_person(&self) -> bool {
        self.inquiry.as_ref().is_some_and(|inquiry| inquiry.parties.oversight.person)
    }

    pub(super) fn require_person(&self, feature: &str) -> Result<(), Failure> {
        if self.admits_person() {
            return Ok(());
        }
        Err(Failure::no_person(format!("{feature} needs a server started with --person")))
    }
}

/// How long to wait for a person.
pub(super) fn wait(timeout_ms: Option<u32>) -> Duration {
    timeout_ms.map_or(DEFAULT_PERSON_WAIT, |ms| Duration::from_millis(ms.into()))
}
