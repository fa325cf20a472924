//! The debugger's terminal. The host keeps one for each agent, and its name says which debugger.

use std::time::Duration;

use termhost_guest_sdk::terminal::{self, Excerpt, Input, Open, Report, State, Wait};
use termhost_guest_sdk::{Code, Result, host};

use crate::debugger::{Debugger, Frame};

/// The most that is kept of what a program prints between two stops.
const OUTPUT_BYTES: usize = 8000;
/// The same for an answer, which must be whole to be understood.
const ANSWER_BYTES: usize = 8 << 20;
/// Loading a large program's symbols takes long.
const ANSWER_TIME: Duration = Duration::from_secs(120);

pub struct Session {
    pub debugger: Debugger,
}

pub struct Reply {
    /// What the program and the debugger printed, without the prompt.
    pub text: String,
    /// Unless the debugger is back at its prompt: the state, and what to do about it.
    pub unfinished: Option<(&'static str, &'static str)>,
}

impl Session {
    /// Also returns what the debugger has said as it started.
    pub fn start(debugger: Debugger, command: &str, cwd: Option<String>) -> Result<(Self, String)> {
        Self::close()?;
        // So wide that no echo wraps.
        let (name, cols) = (Some(debugger.name().into()), Some(1000));
        terminal::open(&Open { name, cwd, cols, ..Open::default() })?;
        let session = Self { debugger };
        let reply = session.insist(&Input::command(command))?;
        if reply.unfinished.is_some() {
            Self::close()?;
            let message = format!("{} did not start:\n{}", debugger.name(), reply.text);
            return Err(Code::InvalidArgument.because(message));
        }
        Ok((session, reply.text))
    }

    pub fn find() -> Result<Self> {
        let name = terminal::list(None)?.pop().and_then(|report| report.info.name);
        let debugger = [Debugger::Gdb, Debugger::Pdb]
            .into_iter()
            .find(|it| name.as_deref() == Some(it.name()));
        let missing = || Code::NoSession.because("no program is being debugged; call debug_start");
        debugger.map(|debugger| Self { debugger }).ok_or_else(missing)
    }

    /// Tells whether there was one.
    pub fn close() -> Result<bool> {
        let open = terminal::list(None)?;
        open.iter().try_for_each(|report| terminal::close(&report.info.id).map(drop))?;
        Ok(!open.is_empty())
    }

    pub fn is_stopped(&self) -> Result<bool> {
        let screen = terminal::read_screen(self.debugger.name(), None)?.content.text.to_string();
        Ok(screen.trim_end().ends_with(self.debugger.prompt()))
    }

    /// How the program has come to be stopped, if that was after the last call had given up waiting.
    pub fn catch_up(&self) -> Result<Option<Reply>> {
        let reply =
            self.reply(terminal::read_new(self.debugger.name(), None, Some(OUTPUT_BYTES))?)?;
        Ok((!reply.text.is_empty()).then_some(reply))
    }

    /// Asks the debugger something that leaves the program stopped.
    pub fn ask(&self, question: &str) -> Result<String> {
        let Reply { text, unfinished } = self.insist(&line(question)?)?.without_echo(question);
        match unfinished {
            None => Ok(text),
            Some((_, advice)) => Err(Code::WrongState.because(format!("{advice}\n{text}"))),
        }
    }

    /// Types a line, and waits for the next prompt.
    pub fn resume(&self, text: &str, patience: Duration) -> Result<Reply> {
        Ok(self.send(&line(text)?, patience)?.without_echo(text))
    }

    pub fn wait(&self, pauses: bool, patience: Duration) -> Result<Reply> {
        let (name, wait) = (self.debugger.name(), self.for_prompt(patience));
        if pauses {
            return self.send(&Input::keys(["Ctrl-C"]), patience);
        }
        self.reply(terminal::read_new(name, Some(&wait), Some(OUTPUT_BYTES))?)
    }

    /// Innermost first, with paths from the workspace. It may end after `count` frames.
    pub fn stack(&self, count: usize) -> Result<Vec<Frame>> {
        let said = self.ask(&self.debugger.stack_question(count))?;
        Ok(self.debugger.frames(&said.replace(&format!("{}/", host::workspace()), "")))
    }

    pub fn in_frame<T>(&self, frame: u32, look: impl FnOnce() -> Result<T>) -> Result<T> {
        if frame == 0 {
            return look();
        }
        self.ask(&format!("up {frame}"))?;
        let seen = look();
        self.ask(&format!("down {frame}")).and(seen)
    }

    fn send(&self, input: &Input, patience: Duration) -> Result<Reply> {
        let wait = self.for_prompt(patience);
        self.reply(terminal::send(self.debugger.name(), input, &wait, Some(OUTPUT_BYTES))?)
    }

    /// Waits on where the host cuts a wait short.
    fn insist(&self, input: &Input) -> Result<Reply> {
        let (name, wait) = (self.debugger.name(), self.for_prompt(ANSWER_TIME));
        let deadline = host::elapsed() + ANSWER_TIME;
        let mut report = terminal::send(name, input, &wait, Some(ANSWER_BYTES))?;
        while report.status.wait_limit.is_some() && host::elapsed() < deadline {
            let earlier = report.content.to_string();
            report = terminal::read_new(name, Some(&wait), Some(ANSWER_BYTES))?;
            report.content.head.insert_str(0, &earlier);
        }
        self.reply(report)
    }

    fn for_prompt(&self, patience: Duration) -> Wait {
        let pattern = format!(r"\{}\) ?$", self.debugger.prompt().trim_end_matches(')'));
        Wait { timeout: Some(patience), ..Wait::pattern(pattern) }
    }

    fn reply(&self, Report { content, status, .. }: Report<Excerpt>) -> Result<Reply> {
        let text = content.to_string();
        let (text, unfinished) = match (
            text.trim_end().strip_suffix(self.debugger.prompt()),
            status.state,
        ) {
            (Some(before), _) => (before, None),
            (_, State::Prompt { .. } | State::Exited { .. }) => {
                Self::close()?;
                (&*text, Some(("exited", "The debugger has ended.")))
            }
            (_, State::Input { .. }) => {
                (&*text, Some(("input", "The program waits for input. Give it with debug_step.")))
            }
            _ if status.wait_limit.is_some() => (
                &*text,
                Some((
                    "running",
                    "The program still runs, and the host has cut the wait short. debug_step waits on, or pauses it.",
                )),
            ),
            _ => (
                &*text,
                Some((
                    "running",
                    "The program is still running. debug_step waits on, or pauses it.",
                )),
            ),
        };
        Ok(Reply { text: text.to_owned(), unfinished })
    }
}

impl Reply {
    fn without_echo(self, line: &str) -> Self {
        let answer = self.text.trim_start().strip_prefix(line.trim());
        let text =
            answer.map_or(&*self.text, |it| it.trim_start_matches(' ').trim_start_matches('\n'));
        Self { text: text.to_owned(), ..self }
    }
}

fn line(text: &str) -> Result<Input> {
    if text.contains(char::is_control) {
        return Err(Code::InvalidArgument.because("give one line, with no control characters"));
    }
    Ok(Input::text(text))
}
