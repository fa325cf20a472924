//! Runs a project's dev server for an agent, and shows it the errors without the rest of the log.

mod errors;

use std::time::Duration;

use termhost_guest_sdk::terminal::{
    self, Excerpt, Input, Open, Report, State, Status, Wait, WaitReason,
};
use termhost_guest_sdk::{Code, Output, Result, arguments, host, plugin, tool};

/// The server's terminal. The host keeps one for each agent, and remembers what has been read.
const SESSION: &str = "dev-server";
/// How long each look at the server lasts.
const LOOK_MS: u32 = 200;
/// A server that speaks no HTTP may never answer.
const ANSWER_TIME: Duration = Duration::from_secs(10);
/// With that, a call stays within the minute that clients wait.
const MAX_WAIT_MS: u32 = 45_000;
/// The most that one call reads of the log. The host cuts out the middle of a longer one.
const LOG_BYTES: usize = 8 << 20;
/// What a debugger's port or a WebSocket's answers.
const NOT_FOR_PAGES: [u16; 2] = [400, 426];
const LAST_LINES: usize = 30;

plugin!(dev_server_start, dev_server_errors, dev_server_stop);

#[arguments]
struct Start {
    /// What starts the server, such as `npm run dev`. The user has set a default.
    #[main]
    command: Option<String>,
    /// The folder to run it in, from the workspace.
    cwd: Option<String>,
    /// Text in its log that says that it is ready, for a server whose port is a container's.
    ready_text: Option<String>,
    /// How long to wait for it. The default, and the most, is 45000.
    timeout_ms: Option<u32>,
}

/// Start the project's dev server, or restart it, and wait until it answers on a port. Returns the
/// port and any errors so far. The server keeps running; check on it with dev_server_errors.
#[tool(title = "Start the dev server")]
fn dev_server_start(start: Start) -> Result<Output> {
    let command: String = start.command.map_or_else(|| host::setting("command"), Ok)?;
    // In the foreground, its end comes with an exit code.
    let command = command.trim_end().trim_end_matches('&');
    close()?;
    terminal::open(&Open { name: Some(SESSION.into()), cwd: start.cwd, ..Open::default() })?;
    let first = terminal::send(SESSION, &Input::command(command), &look(), Some(LOG_BYTES))?;
    let mut log = Log::from(first);
    let is_ready = |status: &Status, new: &str| match &start.ready_text {
        Some(text) => new.contains(text),
        None => !ports(status).is_empty(),
    };
    if !log.follow(start.timeout_ms.unwrap_or(MAX_WAIT_MS), is_ready)? {
        let mut output = log.last_lines();
        output.text.extend(start.ready_text.map(|text| format!("\nIt has not printed {text:?}.")));
        return Ok(output);
    }
    let answer = first_answer(&ports(&log.status));
    // Many servers compile only for a first request, and so only now have errors.
    log.follow(LOOK_MS, |_, _| false)?;
    let mut output = if has_ended(&log.status) { log.last_lines() } else { log.errors() };
    if let Some((port, status)) = answer {
        output.text.insert_str(0, &format!("http://localhost:{port}/ answers with {status}. "));
    }
    Ok(output.optional("httpStatus", answer.map(|(_, status)| status)))
}

/// The port and the status. A terminal asks, as it shares the server's network where the host may not.
fn first_answer(ports: &[u16]) -> Option<(u16, u16)> {
    let urls =
        String::from_iter(ports.iter().map(|it| format!(" -o /dev/null http://localhost:{it}/")));
    let curl =
        "curl -q -s -Z --parallel-immediate --noproxy '*' -w '%{remote_port} %{http_code}\\n'";
    let wait = Wait { timeout: Some(ANSWER_TIME), ..Wait::pattern(r"\d ([1-35]\d\d|40[1-9])") };
    let asked = terminal::run(&Input::command([curl, &urls].concat()), &wait, None).ok()?;
    terminal::close(&asked.info.id).ok()?;
    let text = asked.content.to_string();
    let answers = text.lines().filter_map(|line| {
        let (port, status) = line.trim().rsplit_once(' ')?;
        Some((port.rsplit(' ').next()?.parse().ok()?, status.parse().ok().filter(|&it| it > 0)?))
    });
    answers.min_by_key(|(_, status)| NOT_FOR_PAGES.contains(status))
}

#[arguments]
struct Errors {
    /// Wait up to this long for an error, to give a rebuild time to fail.
    wait_ms: Option<u32>,
}

/// Return the errors that the dev server has printed since the last look, and whether it still
/// runs. Use it after editing a file or loading a page.
#[tool(title = "Show the dev server's new errors", read_only)]
fn dev_server_errors(Errors { wait_ms }: Errors) -> Result<Output> {
    let unread = terminal::read_new(SESSION, None, Some(LOG_BYTES));
    let mut log = Log::from(unread.map_err(|error| match error.code {
        Code::NoSession => error.code.because("no server was started; call dev_server_start"),
        _ => error,
    })?);
    log.follow(wait_ms.unwrap_or(0), |_, new| !errors::find(new).is_empty())?;
    if !errors::find(&log.text).is_empty() {
        // The rest of a stack trace may be on its way.
        log.follow(LOOK_MS, |_, _| false)?;
    }
    Ok(if has_ended(&log.status) { log.last_lines() } else { log.errors() })
}

/// Stop the dev server, and everything that it started.
#[tool(title = "Stop the dev server")]
fn dev_server_stop() -> Result<&'static str> {
    Ok(if close()? { "The server is stopped." } else { "No server was running." })
}

/// Tells whether there was a terminal to close.
fn close() -> Result<bool> {
    match terminal::close(SESSION) {
        Err(error) if error.code == Code::NoSession => Ok(false),
        closed => closed.map(|_| true),
    }
}

fn look() -> Wait {
    Wait { timeout: Some(Duration::from_millis(LOOK_MS.into())), ..Wait::until_done() }
}

fn has_ended(status: &Status) -> bool {
    matches!(status.state, State::Prompt { .. } | State::Exited { .. }) && status.jobs.is_empty()
}

fn ports(Status { ports, jobs, .. }: &Status) -> Vec<u16> {
    ports.iter().chain(jobs.iter().flat_map(|job| &job.ports)).copied().collect()
}

/// What one call has read from the server, and the server's latest status.
struct Log {
    text: String,
    status: Status,
    cut: bool,
    is_wait_cut: bool,
}

impl From<Report<Excerpt>> for Log {
    fn from(Report { content, status, .. }: Report<Excerpt>) -> Self {
        Self { text: content.to_string(), status, cut: content.gap.is_some(), is_wait_cut: false }
    }
}

impl Log {
    /// Reads on for about `time_ms`, until the server ends or the newest text is `enough`. Tells
    /// whether it was.
    fn follow(&mut self, time_ms: u32, enough: impl Fn(&Status, &str) -> bool) -> Result<bool> {
        let (deadline, mut newest) =
            (host::elapsed() + Duration::from_millis(time_ms.min(MAX_WAIT_MS).into()), 0);
        while !enough(&self.status, &self.text[newest..]) {
            if self.text.len() >= LOG_BYTES
                || has_ended(&self.status)
                || host::elapsed() >= deadline
            {
                self.is_wait_cut |= time_ms > MAX_WAIT_MS && !has_ended(&self.status);
                return Ok(false);
            }
            if self.status.wait_reason == Some(WaitReason::StdinRead) {
                // A read returns at once while the server reads its keyboard. This does not.
                terminal::list(look().timeout)?;
            }
            // So it does at the prompt, unless it waits for a job to print.
            let is_job = matches!(self.status.state, State::Prompt { .. });
            let wait = if is_job {
                Wait { timeout: look().timeout, ..Wait::pattern(".") }
            } else {
                look()
            };
            let next = Self::from(terminal::read_new(SESSION, Some(&wait), Some(LOG_BYTES))?);
            newest = self.text.rfind('\n').unwrap_or(0);
            self.text += &next.text;
            self.status = next.status;
            self.cut |= next.cut;
        }
        Ok(true)
    }

    fn errors(&self) -> Output {
        let errors = Vec::from_iter(errors::find(&self.text).iter().map(ToString::to_string));
        self.output(&if errors.is_empty() { "No new errors.".into() } else { errors.join("\n\n") })
    }

    /// For a server that does not serve, whatever it said last is the best clue.
    fn last_lines(&self) -> Output {
        let lines = Vec::from_iter(self.text.trim_end().lines());
        let (earlier, last) = lines.split_at(lines.len().saturating_sub(LAST_LINES));
        let earlier = earlier.join("\n");
        let errors = errors::find(&earlier).into_iter().map(|error| format!("{error}\n\n"));
        self.output(&(String::from_iter(errors) + &last.join("\n")))
    }

    fn output(&self, body: &str) -> Output {
        let ports = ports(&self.status);
        let exit_code = self.status.exit_code().filter(|_| has_ended(&self.status));
        let status = match (exit_code, &ports[..]) {
            (Some(code), _) => format!("The server has ended, with exit code {code}."),
            _ if has_ended(&self.status) => "The server has ended.".to_owned(),
            (_, []) => "The server runs, but listens on no port yet.".to_owned(),
            (_, ports) => {
                let ports = Vec::from_iter(ports.iter().map(u16::to_string));
                format!("The server listens on port {}.", ports.join(" and "))
            }
        };
        let note = if self.cut { "\nThe log was too long to search in full." } else { "" };
        let wait = if self.is_wait_cut {
            "\nOne call waits 45 s at most; dev_server_errors waits on."
        } else {
            ""
        };
        Output::new(format!("{status}\n{body}{note}{wait}"))
            .field("running", !has_ended(&self.status))
            .field("ports", ports)
            .field("errors", errors::find(&self.text).len())
            .optional("exitCode", exit_code)
    }
}
