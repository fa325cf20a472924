//! The fields that several tools' results share.

use termhost_guest_sdk::terminal::{Control, Info, Job, State, Status, WaitReason};
use termhost_guest_sdk::{Output, Value, json};

use crate::budget::clip;

/// A draft can be as long as a send, and its start is enough to know it by.
const DRAFT_BYTES: usize = 80;
const JOB_BYTES: usize = 200;

/// Adds groups of fields to a result.
pub trait Fields {
    /// Which terminal this is.
    fn with_info(self, info: &Info) -> Self;

    /// What it is doing. `lives` names the field that says whether the shell lives: DSH's own
    /// tools call it `status` in some results and `sessionStatus` in others.
    fn with_status(self, lives: &str, status: &Status) -> Self;
}

impl Fields for Output {
    fn with_info(self, info: &Info) -> Self {
        self.field("sessionId", info.id.as_str())
            .optional("name", info.name.as_deref())
            .field("type", info.shell.as_str())
            .field("pid", info.pid)
    }

    fn with_status(self, lives: &str, status: &Status) -> Self {
        let (awaiting, guessed) = match &status.state {
            State::Input { awaiting, guessed } => (Some(awaiting.as_str()), *guessed),
            _ => (None, false),
        };
        self.field("state", status.state.as_str())
            .optional("waitReason", status.wait_reason.as_ref().map(WaitReason::as_str))
            .optional("exitCode", status.exit_code())
            .optional("awaiting", awaiting)
            .optional("guessed", guessed.then_some(true))
            .field("cwd", status.cwd.as_str())
            .optional("via", status.via.as_deref())
            .optional("lost", status.lost.as_deref())
            .optional("program", status.program.as_deref())
            .field("ports", status.ports.as_slice())
            .field("jobs", Vec::from_iter(status.jobs.iter().map(job)))
            .field("fullScreen", status.full_screen)
            .field("quietMs", u64::try_from(status.quiet.as_millis()).unwrap_or(u64::MAX))
            .optional("draft", status.draft.as_deref().map(|draft| clip(draft, DRAFT_BYTES)))
            .optional("unsentBytes", Some(status.unsent_bytes).filter(|&bytes| bytes > 0))
            .optional("control", status.control.as_ref().map(Control::as_str))
            .field(lives, session_status(status))
    }
}

fn job(Job { pid, command, ports, command_id, .. }: &Job) -> Value {
    json!({"pid": pid, "command": clip(command, JOB_BYTES), "ports": ports, "commandId": command_id})
}

/// Whether the shell lives, in the shape that DSH's own tools give it.
pub fn session_status(status: &Status) -> Value {
    match &status.state {
        State::Exited { exit_code, signal } => {
            json!({"kind": "exited", "exitCode": exit_code, "signal": signal})
        }
        _ => json!({"kind": "running"}),
    }
}
