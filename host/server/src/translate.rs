//! The terminals' types, in the protocol's terms.

use std::collections::BTreeSet;

use termhost_protocol::{Change, Control, Event, Frame, Terminal};
use termhost_types::{self as core, EventKind, Exit, Overview, State};
use unicode_width::UnicodeWidthChar;

pub fn key(host: &str, id: impl std::fmt::Display) -> String {
    format!("{host}/{id}")
}

pub fn id(key: &str) -> &str {
    key.split_once('/').map_or(key, |(_, id)| id)
}

pub fn terminal(host: &str, overview: &Overview) -> Terminal {
    let Overview { info, owner, workspace, command, status, request } = overview;
    let (awaiting, exit_code, signal) = match &status.state {
        State::Input { awaiting, .. } => (Some(awaiting.to_string()), None, None),
        State::Prompt { exit_code } => (None, *exit_code, None),
        State::Exited(Exit::Code(code)) => (None, Some(*code), None),
        State::Exited(Exit::Signal(signal)) => (None, None, Some(signal.clone())),
        State::Running => (None, None, None),
    };
    let ports = status.ports.iter().chain(status.jobs.iter().flat_map(|job| &job.ports));
    Terminal {
        key: key(host, &info.id),
        id: info.id.clone(),
        name: info.name.clone(),
        owner: owner.clone(),
        workspace: workspace.display().to_string(),
        mode: info.mode.to_string(),
        state: status.state.as_str().to_owned(),
        awaiting,
        exit_code,
        signal,
        command: command.clone(),
        command_id: status.command_id,
        via: status.via.clone(),
        ports: BTreeSet::from_iter(ports.copied()).into_iter().collect(),
        full_screen: status.full_screen,
        cwd: status.cwd.display().to_string(),
        program: status.program.clone(),
        control: control(status.control),
        request: request.clone(),
    }
}

pub fn frame(host: &str, core::Frame { overview, size, screen }: core::Frame) -> Frame {
    let wide = BTreeSet::from_iter(screen.chars().filter(|it| it.width() == Some(2)));
    let (rows, cols, wide) = (size.rows(), size.cols(), wide.into_iter().collect());
    Frame { terminal: terminal(host, &overview), rows, cols, screen, wide }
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
