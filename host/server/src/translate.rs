//! The terminals' types, in the protocol's terms.

use termhost_protocol::{Change, Control, Event, Frame, Terminal};
use termhost_types::{self as core, EventKind, Overview, State};

pub fn key(host: &str, id: impl std::fmt::Display) -> String {
    format!("{host}/{id}")
}

pub fn id(key: &str) -> &str {
    key.split_once('/').map_or(key, |(_, id)| id)
}

pub fn terminal(host: &str, Overview { info, owner, status, request }: &Overview) -> Terminal {
    let (awaiting, exit_code) = match status.state {
        State::Input { awaiting, .. } => (Some(awaiting.to_string()), None),
        State::Prompt { exit_code } => (None, exit_code),
        State::Running | State::Exited(_) => (None, None),
    };
    Terminal {
        key: key(host, &info.id),
        id: info.id.clone(),
        name: info.name.clone(),
        owner: owner.clone(),
        mode: info.mode.to_string(),
        state: status.state.as_str().to_owned(),
        awaiting,
        exit_code,
        cwd: status.cwd.display().to_string(),
        program: status.program.clone(),
        control: control(status.control),
        request: request.clone(),
    }
}

pub fn frame(host: &str, core::Frame { overview, size, screen }: core::Frame) -> Frame {
    Frame { terminal: terminal(host, &overview), rows: size.rows(), cols: size.cols(), screen }
}

pub fn event(host: &str, core::Event { id, name, owner, kind }: core::Event) -> Event {
    let change = match kind {
        EventKind::Opened => Change::Opened,
        EventKind::ScreenChanged => Change::ScreenChanged,
        EventKind::CommandFinished { exit_code } => Change::CommandFinished { exit_code },
        EventKind::WaitingForInput(it) => Change::WaitingForInput { awaiting: it.to_string() },
        EventKind::ControlChanged(it) => Change::ControlChanged { control: control(it) },
        EventKind::SecretInput(on) => Change::SecretInput { on },
        EventKind::Closed => Change::Closed,
    };
    Event { change, key: key(host, &id), session_id: id, name, owner }
}

fn control(control: core::Control) -> Control {
    match control {
        core::Control::Agent => Control::Agent,
        core::Control::Person => Control::Person,
        core::Control::Secret => Control::Secret,
    }
}
