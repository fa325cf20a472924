//! The `report` resource.

use termhost_types::{ErrorLine, Excerpt, Exit, Lines, Origin, Report, Screen, State};
use wasmtime::Result;
use wasmtime::component::Resource;

use crate::bindings::termhost::plugin::terminal as wit;
use crate::call::Call;
use crate::held::{Content, HeldReport};

impl Content {
    fn text(&self) -> Option<&Excerpt> {
        match self {
            Self::Output(text) | Self::History(Lines { text, .. }) => Some(text),
            Self::Screen(screen) => Some(&screen.text),
            Self::Nothing | Self::Signal(_) | Self::Handover(_) => None,
        }
    }

    fn origin(&self) -> Option<&Origin> {
        self.text()?.origin.as_ref()
    }

    fn errors(&self, list: fn(&Origin) -> &[ErrorLine]) -> Vec<(u64, String)> {
        let lines = self.origin().map(list).unwrap_or_default();
        lines.iter().map(|line| (line.number, line.text.clone())).collect()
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
        let origin = content.origin().into_iter();
        let errors = origin.flat_map(|it| it.omitted_errors.iter().chain(&it.shown_errors));
        let bytes = content.text().map_or(0, |text| text.head.len() + text.tail.len())
            + errors.map(|line| size_of::<ErrorLine>() + line.text.len()).sum::<usize>()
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
        enforcement: String = it.info.enforcement.to_string();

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
        program: Option<String> = it.status.program.clone();
        ports: Vec<u16> = it.status.ports.clone();
        full_screen: bool = it.status.full_screen;
        quiet_ms: u64 = it.status.quiet.as_millis().try_into()?;
        draft: Option<String> = it.status.draft.clone();
        unsent_bytes: u64 = it.status.unsent_bytes;
        wait_limit_ms: Option<u64> =
            it.status.wait_limit.map(|limit| limit.as_millis().try_into()).transpose()?;
        workspace_change: Option<String> = it.status.workspace_change.map(|it| it.to_string());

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

    fn control(&mut self, this: Resource<HeldReport>) -> Result<Option<String>> {
        let control = self.held(&this)?.status.control;
        Ok(self.admits_person().then(|| control.as_str().to_owned()))
    }

    fn drop(&mut self, this: Resource<HeldReport>) -> Result<()> {
        self.release(this)
    }
}

fn joined(Excerpt { head, gap, tail, .. }: &Excerpt) -> String {
    match gap {
        Some(_) => format!("{}\n[...]\n{tail}", head.trim_end_matches('\n')),
        None => head.clone(),
    }
}
