//! The `report` resource.

use termhost_types::{
    Command, ErrorLine, Excerpt, Exit, Job, Lines, News, Origin, Report, Screen, State,
};
use wasmtime::Result;
use wasmtime::component::Resource;

use crate::bindings::termhost::plugin::terminal as wit;
use crate::call::Call;
use crate::held::{Content, HeldReport};

impl Content {
    fn text(&self) -> Option<&Excerpt> {
        match self {
            Self::Output(News { text, .. }) | Self::History(Lines { text, .. }) => Some(text),
            Self::Screen(screen) => Some(&screen.text),
            Self::Nothing | Self::Commands(_) | Self::Signal(_) | Self::Handover(_) => None,
        }
    }

    fn origin(&self) -> Option<&Origin> {
        self.text()?.origin.as_ref()
    }

    fn errors(&self, list: fn(&Origin) -> &[ErrorLine]) -> Vec<(u64, String)> {
        let lines = self.origin().map(list).unwrap_or_default();
        lines.iter().map(|line| (line.number, line.text.clone())).collect()
    }

    fn news(&self) -> Option<&News> {
        if let Self::Output(news) = self { Some(news) } else { None }
    }

    fn commands(&self) -> &[Command] {
        match self {
            Self::Commands(page) => &page.entries,
            Self::History(Lines { command: Some((command, _)), .. }) => {
                std::slice::from_ref(command)
            }
            _ => &[],
        }
    }

    fn lines(&self) -> Option<&Lines> {
        if let Self::History(lines) = self { Some(lines) } else { None }
    }

    fn screen(&self) -> Option<&Screen> {
        if let Self::Screen(screen) = self { Some(screen) } else { None }
    }
}

impl Call {
    pub(super) fn hold_report<T>(
        &mut self,
        Report { info, status, content }: Report<T>,
        wrap: fn(T) -> Content,
    ) -> Result<Resource<HeldReport>> {
        let content = wrap(content);
        let background = content.news().and_then(|news| news.background.as_deref());
        let bytes = content.text().into_iter().chain(background).map(size_of_text).sum::<usize>()
            + content.commands().iter().map(|it| size_of_val(it) + it.text.len()).sum::<usize>()
            + status.jobs.iter().map(|it| size_of_val(it) + it.command.len()).sum::<usize>()
            + status.draft.as_ref().map_or(0, String::len);
        self.hold(Report { info, status, content }, bytes)
    }
}

/// Implements each getter from an expression on the report.
macro_rules! getters {
    ($report:ident; $($name:ident: $type:ty = $value:expr;)+) => {$(
        fn $name(&mut self, this: Resource<HeldReport>) -> Result<$type> {
            let $report = self.held(&this)?;
            Ok($value)
        }
    )+};
}

impl wit::HostReport for Call {
    getters! {
        it;
        id: String = it.info.id.clone();
        name: Option<String> = it.info.name.clone();
        shell: String = it.info.shell.to_string();
        pid: u32 = it.info.pid;
        mode: String = it.info.mode.to_string();
        enforcement: String = if it.info.gaps.is_empty() { "full" } else { "partial" }.into();
        gaps: Vec<String> = it.info.gaps.iter().map(ToString::to_string).collect();
        withheld: Vec<String> = it.info.withheld.clone();

        state: String = it.status.state.as_str().to_owned();
        wait_reason: Option<String> = it.status.wait_reason.map(|reason| reason.to_string());
        exit_code: Option<i32> = match it.status.state {
            State::Prompt { exit_code } => exit_code,
            State::Exited(Exit::Code(code)) => Some(code),
            _ => None,
        };
        exit_signal: Option<String> = match &it.status.state {
            State::Exited(Exit::Signal(signal)) => Some(signal.clone()),
            _ => None,
        };
        awaiting: Option<String> = match it.status.state {
            State::Input { awaiting, .. } => Some(awaiting.to_string()),
            _ => None,
        };
        guessed: bool = matches!(it.status.state, State::Input { guessed: true, .. });
        cwd: String = it.status.cwd.display().to_string();
        via: Option<String> = it.status.via.clone();
        lost: Option<String> = it.status.lost.clone();
        program: Option<String> = it.status.program.clone();
        ports: Vec<u16> = it.status.ports.clone();
        full_screen: bool = it.status.full_screen;
        quiet_ms: u64 = it.status.quiet.as_millis().try_into()?;
        draft: Option<String> = it.status.draft.clone();
        unsent_bytes: u64 = it.status.unsent_bytes;
        wait_limit_ms: Option<u64> =
            it.status.wait_limit.map(|limit| limit.as_millis().try_into()).transpose()?;
        workspace_change: Option<String> = it.status.workspace_change.map(|it| it.to_string());
        denied: Option<(String, String)> = it.status.denied.clone().map(|it| (it.kind.to_string(), it.value));
        undone: Vec<String> = it.status.undone.iter().map(|grant| grant.value.clone()).collect();
        left_jobs: bool = it.status.has_left_jobs;
        profile_failure: Option<String> = it.status.profile_failure.clone();
        outdated_shell: bool = it.status.has_outdated_shell;
        command_id: Option<u64> = it.status.command_id;
        jobs: Vec<wit::Job> = it.status.jobs.iter().cloned().map(Into::into).collect();
        unread_input: bool = it.status.has_unread_input;
        changed: bool = it.status.has_changed;

        text: String = it.content.text().map(joined).unwrap_or_default();
        head: String = it.content.text().map(|text| text.head.clone()).unwrap_or_default();
        tail: String = it.content.text().map(|text| text.tail.clone()).unwrap_or_default();
        omitted_bytes: Option<u64> =
            it.content.text().and_then(|text| Some(text.gap.as_ref()?.bytes));
        omitted_lines: Option<(u64, u64)> =
            it.content.text().and_then(|text| text.gap.as_ref()?.lines);
        omitted_errors: Vec<(u64, String)> = it.content.errors(|origin| &origin.omitted_errors);
        omitted_error_count: u64 = it.content.origin().map_or(0, |it| it.omitted_error_count);
        shown_errors: Vec<(u64, String)> = it.content.errors(|origin| &origin.shown_errors);
        text_lines: Option<(u64, u64)> = it.content.origin().and_then(|origin| origin.lines);
        not_utf8: bool = it.content.text().is_some_and(|text| text.not_utf8);

        earlier_exits: Vec<(u64, i32)> =
            it.content.news().map(|news| news.earlier_exits.clone()).unwrap_or_default();
        dropped_input: Option<String> = it.content.news().and_then(|it| it.dropped_input.clone());
        changed_rows: Option<Vec<u16>> = it.content.news().and_then(|it| it.changed_rows.clone());

        commands: Vec<wit::Command> = it.content.commands().iter().map(Into::into).collect();
        oldest_command: Option<u64> = match &it.content {
            Content::Commands(page) => Some(page.oldest),
            _ => None,
        };
        command_line: Option<u64> = it.content.lines().and_then(|it| Some(it.command.as_ref()?.1));
        total_lines: Option<u64> = it.content.lines().map(|lines| lines.total);
        oldest_line: Option<u64> = match &it.content {
            Content::History(lines) => Some(lines.oldest),
            content => content.origin().map(|origin| origin.oldest_line),
        };
        line_begin: Option<u64> = it.content.lines().map(|lines| lines.begin);
        line_end: Option<u64> = it.content.lines().map(|lines| lines.end);
        matches: Option<u64> = it.content.lines().and_then(|lines| lines.matches);
        next_match: Option<u64> = it.content.lines().and_then(|lines| lines.next_match);

        size: Option<(u16, u16)> =
            it.content.screen().map(|screen| (screen.size.rows(), screen.size.cols()));
        cursor: Option<(u16, u16)> = it.content.screen().map(|screen| screen.cursor);
        highlighted: Vec<u16> =
            it.content.screen().map(|screen| screen.highlighted.clone()).unwrap_or_default();

        target_group: Option<u32> = match it.content {
            Content::Signal(delivery) => Some(delivery.group),
            _ => None,
        };
        returned: bool = matches!(it.content, Content::Handover(true));
    }

    fn background(&mut self, this: Resource<HeldReport>) -> Result<Option<Resource<HeldReport>>> {
        let Report { info, status, content } = self.held(&this)?;
        let Some(text) = content.news().and_then(|news| news.background.as_deref().cloned()) else {
            return Ok(None);
        };
        let content = News { text, ..News::default() };
        let report = Report { info: info.clone(), status: status.clone(), content };
        self.hold_report(report, Content::Output).map(Some)
    }

    fn control(&mut self, this: Resource<HeldReport>) -> Result<Option<String>> {
        let control = self.held(&this)?.status.control;
        Ok(self.admits_person().then(|| control.as_str().to_owned()))
    }

    fn drop(&mut self, this: Resource<HeldReport>) -> Result<()> {
        self.release(this)
    }
}

impl From<Job> for wit::Job {
    fn from(Job { pid, command, ports, command_id }: Job) -> Self {
        Self { pid, command, ports, command_id }
    }
}

impl From<&Command> for wit::Command {
    fn from(Command { id, text, cwd, exit_code, duration }: &Command) -> Self {
        let duration_ms = duration.map(|it| it.as_millis().try_into().unwrap_or(u64::MAX));
        let (text, cwd) = (text.clone(), cwd.display().to_string());
        Self { id: *id, text, cwd, exit_code: *exit_code, duration_ms }
    }
}

fn size_of_text(Excerpt { head, tail, origin, .. }: &Excerpt) -> usize {
    let errors = origin.iter().flat_map(|it| it.omitted_errors.iter().chain(&it.shown_errors));
    head.len() + tail.len() + errors.map(|it| size_of_val(it) + it.text.len()).sum::<usize>()
}

fn joined(Excerpt { head, gap, tail, .. }: &Excerpt) -> String {
    match gap {
        Some(_) => format!("{}\n[...]\n{tail}", head.trim_end_matches('\n')),
        None => head.clone(),
    }
}
