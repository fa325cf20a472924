//! Follows the shell from prompt to command and back, and keeps its prompt and echo out of the output.

use std::collections::VecDeque;
use std::mem::take;
use std::path::PathBuf;

use termhost_screen::{Echo, Look, Output};
use termhost_shell::{Editor, Habits, Mark, Vintage, is_comment, is_exit};
use termhost_types::Exit;

/// The most of other programs' output that is held back during a repair.
const MAX_REPAIR_BYTES: usize = 1 << 20;

/// What the shell's marks, and what has been typed, say about the shell.
pub(crate) struct Tracker {
    habits: &'static Habits,
    phase: Phase,
    line: Line,
    echo: Option<Echo>,
    /// Something was typed whose effect the marks will not show. Only the kernel can then tell
    /// that a prompt is the last one.
    unsure: bool,
    /// Something other than a command has reached the terminal since the editor was last reset.
    is_touched: bool,
    editor: Editor,
    /// The last prompt came with its mark, and so a command's start would too.
    is_prompt_marked: bool,
    pub vintage: Vintage,
    /// The code of a command whose output may still be in a pipe.
    overtaking_code: Option<i32>,
    /// How many commands have ended, counting the shell's own start.
    pub finished: u64,
    /// What the session has yet to act on.
    pub steps: VecDeque<Step>,
    /// The running command is more than a request to end the shell.
    is_script: bool,
    /// Changes with every mark.
    pub marks: u64,
    /// The shell says that it reads a password.
    pub hides_input: bool,
    pub exit_code: Option<i32>,
    /// What the shell last reported, which it repeats when it has run nothing.
    last_code: i32,
    pub cwd: PathBuf,
}

/// Something that the shell has done. Offsets are the history's.
pub(crate) enum Step {
    /// It has taken a line: a command, or more of one.
    Began {
        line: String,
        offset: u64,
    },
    /// The shell's start has no code, and nor has a line that ran nothing.
    Ended {
        exit_code: Option<i32>,
        offset: u64,
    },
    /// It was told to end.
    Left(i32),
    /// A shell has loaded the hooks: the first, or one that has taken its place.
    Loaded,
    TrapsInterrupt,
    Dropping,
    Dropped(String),
    Job {
        pid: u32,
        command: String,
    },
}

enum Phase {
    Running {
        saw_prompt: bool,
    },
    /// The command has ended, and the prompt is yet to come.
    Finishing,
    Editing {
        prompt: Mark,
        submitted: bool,
    },
    /// Lost hooks are being put back. Holds the output meanwhile.
    Repairing(Vec<u8>),
    Exited(Exit),
}

/// Who takes what is typed next.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Stance {
    Prompt,
    Continuation,
    Program,
    /// The shell is on its way to one of the others.
    Changing,
    Exited(Exit),
}

/// The line in the shell's editor.
#[derive(Default)]
struct Line {
    text: String,
    /// Keys may have changed it, so the screen knows it better than `text` does.
    edited: bool,
    /// The agent began it with text, and so means further text to join it.
    is_draft: bool,
    /// The shell is handed something else in its place, which is what its echo shows.
    is_disguised: bool,
}

impl Tracker {
    pub fn new(cwd: PathBuf, habits: &'static Habits) -> Self {
        Self {
            habits,
            phase: Phase::Running { saw_prompt: false },
            line: Line::default(),
            echo: None,
            unsure: false,
            is_touched: false,
            editor: Editor::Marked,
            is_prompt_marked: false,
            vintage: Vintage::Modern,
            overtaking_code: None,
            finished: 0,
            steps: VecDeque::new(),
            is_script: false,
            marks: 0,
            hides_input: false,
            exit_code: None,
            last_code: 0,
            cwd,
        }
    }

    pub fn stance(&self) -> Stance {
        match &self.phase {
            Phase::Exited(exit) => Stance::Exited(exit.clone()),
            _ if self.awaits_relay() => Stance::Changing,
            Phase::Running { .. } => Stance::Program,
            Phase::Editing { submitted, .. } if *submitted || self.unsure => Stance::Changing,
            Phase::Editing { prompt: Mark::Continuation, .. } => Stance::Continuation,
            Phase::Editing { .. } => Stance::Prompt,
            Phase::Finishing | Phase::Repairing(_) => Stance::Changing,
        }
    }

    /// Text that is on the prompt's line, but has not been submitted.
    pub fn draft(&self) -> Option<&str> {
        let is_at_rest = matches!(self.stance(), Stance::Prompt | Stance::Continuation);
        Some(self.line.text.as_str()).filter(|text| is_at_rest && !text.is_empty())
    }

    pub fn has_own_draft(&self) -> bool {
        self.line.is_draft
    }

    pub fn is_touched(&self) -> bool {
        self.is_touched
    }

    /// Whether there are signs of a prompt, but no report of the command's end.
    /// Where prompts have no marks, that is how the one for the rest of a command looks.
    pub fn may_lack_hooks(&self, look: &Look) -> bool {
        let saw_prompt = matches!(self.phase, Phase::Running { saw_prompt: true });
        self.editor == Editor::Marked && (self.shows_editor(look) || saw_prompt)
    }

    /// Whether the screen is in the mode that the shell's line editor turns on while it reads.
    fn shows_editor(&self, look: &Look) -> bool {
        look.paste_mode || (self.vintage == Vintage::Old && look.application_cursor)
    }

    pub fn awaits_relay(&self) -> bool {
        self.overtaking_code.is_some()
    }

    pub fn lacks_editor(&self) -> bool {
        matches!(self.phase, Phase::Finishing) && self.editor == Editor::Broken
    }

    pub fn on_output(&mut self, bytes: &[u8], output: &mut Output) {
        match (&mut self.phase, &mut self.echo) {
            (Phase::Repairing(held), _) if held.len() < MAX_REPAIR_BYTES => held.extend(bytes),
            (_, Some(echo)) => {
                echo.hold(bytes, output);
                if echo.is_full() {
                    self.release_line(output);
                }
            }
            _ => output.feed(bytes),
        }
    }

    pub fn on_mark(&mut self, mark: Mark, output: &mut Output) {
        self.marks += 1;
        let has_left_line = || self.echo.as_ref().is_some_and(Echo::has_line_feed);
        match (&mut self.phase, mark) {
            (Phase::Exited(_), _) => {}
            (_, Mark::Hiding(hides)) => self.hides_input = hides,
            (_, Mark::Loaded(vintage)) => {
                self.vintage = vintage;
                self.steps.push_back(Step::Loaded);
            }
            (_, Mark::Leaving(code)) => {
                self.note_start(output);
                self.steps.extend((!self.is_script).then_some(Step::Left(code)));
            }
            (_, Mark::TrapsInterrupt) => {
                self.note_start(output);
                self.steps.push_back(Step::TrapsInterrupt);
            }
            (_, Mark::Dropping) => self.steps.push_back(Step::Dropping),
            (_, Mark::Dropped(text)) => self.steps.push_back(Step::Dropped(text)),
            (_, Mark::JobStarting) => self.note_start(output),
            (_, Mark::Job { pid, command, .. }) => {
                self.note_start(output);
                self.steps.push_back(Step::Job { pid, command });
            }
            (phase, Mark::Done { code, mut editor, cwd }) => {
                if editor == Editor::Broken && matches!(phase, Phase::Repairing(_)) {
                    // A repair that has failed once would fail for ever.
                    editor = Editor::Marked;
                }
                self.hides_input = false;
                self.overtaking_code = (editor == Editor::Relayed).then_some(code);
                if !self.awaits_relay() {
                    self.finish_command(code, output);
                }
                (self.editor, self.cwd) = (editor, cwd);
            }
            (Phase::Editing { .. } | Phase::Finishing, Mark::Start) => self.start_command(output),
            (Phase::Finishing, Mark::Prompt) if self.editor == Editor::Broken => {}
            (Phase::Finishing, Mark::Prompt) => self.start_line(Mark::Prompt, output),
            (Phase::Running { saw_prompt }, Mark::Prompt) => *saw_prompt = true,
            (Phase::Running { .. }, Mark::Continuation) => self.continue_line(output),
            (Phase::Editing { .. }, Mark::Continuation) if has_left_line() => {
                self.continue_line(output);
            }
            // A command has run, and has taken away the hook that would have said so.
            (Phase::Editing { submitted: true, .. }, Mark::Prompt)
                if self.vintage == Vintage::Old && has_left_line() =>
            {
                self.release_line(output);
                self.phase = Phase::Running { saw_prompt: true };
            }
            (Phase::Editing { .. }, redrawn) => match &mut self.echo {
                Some(echo) => echo.hold(redrawn.prompt().as_bytes(), output),
                None => output.draw(redrawn.prompt().as_bytes()),
            },
            _ => {}
        }
    }

    pub fn on_exit(&mut self, exit: Exit, output: &mut Output) {
        if !matches!(self.phase, Phase::Exited(_)) {
            self.release_line(output);
            self.end_repair(output);
            let exit_code = if let Exit::Code(code) = exit { Some(code) } else { None };
            self.steps.push_back(Step::Ended { exit_code, offset: output.end_command() });
            self.phase = Phase::Exited(exit);
            self.marks += 1;
        }
    }

    /// Notes that `text` is being added to the prompt's line, and with `submit` that Enter follows.
    pub fn type_text(&mut self, text: &str, submit: bool, output: &mut Output) {
        let Phase::Editing { prompt, submitted } = &mut self.phase else { return };
        self.line.text.push_str(text);
        self.line.is_draft = true;
        (*submitted, self.unsure) = (submit, !submit);
        if self.editor != Editor::Silent {
            let echo = self.echo.get_or_insert_default();
            self.habits.echo_endings.iter().chain([&text]).for_each(|ending| echo.expect(ending));
        } else if submit {
            let (prompt, line) = (prompt.prompt(), take(&mut self.line.text));
            self.begin_command(prompt, line, output);
            self.phase = Phase::Running { saw_prompt: false };
        }
    }

    /// Notes that the line's echo will not be its text.
    pub fn disguise_line(&mut self) {
        self.line.is_disguised = true;
    }

    /// Notes that the editor can no longer be trusted to be at rest.
    pub fn touch(&mut self) {
        self.is_touched = true;
    }

    /// Notes that something reaches the terminal that the shell's editor may be the one to take.
    pub fn disturb(&mut self) {
        self.touch();
        self.unsettle();
    }

    /// Like [`Tracker::disturb`], for what leaves the editor as it was.
    pub fn unsettle(&mut self) {
        self.unsure = true;
        if matches!(self.phase, Phase::Editing { .. }) && self.editor != Editor::Silent {
            self.echo.get_or_insert_default();
        }
    }

    /// Like [`Tracker::disturb`], for keys that may change the line.
    pub fn press_keys(&mut self) {
        self.disturb();
        self.line.edited = true;
        self.echo.iter_mut().for_each(Echo::expect_edits);
    }

    /// Notes that the line is no longer the agent's alone.
    pub fn disown_line(&mut self) {
        self.line.is_draft = false;
    }

    /// Has the next reset clear the line, whoever has typed it.
    pub fn abandon_draft(&mut self) {
        self.is_touched |= self.draft().is_some();
        self.disown_line();
    }

    /// Notes that the keys which reset the editor are on their way. They spare only a draft.
    pub fn begin_reset(&mut self) {
        self.unsettle();
        self.is_touched = false;
        if !self.line.is_draft {
            self.line = Line::default();
        }
    }

    /// Drops all that is known or held of the prompt's line.
    pub fn forget_line(&mut self) {
        self.line = Line::default();
        self.echo = self.echo.take().map(|_| Echo::default());
        if let Phase::Repairing(held) = &mut self.phase {
            held.clear();
        }
    }

    /// Notes that another shell has started in this one's place, and will print its own prompt.
    pub fn restart(&mut self, output: &mut Output) {
        output.draw(b"\r\x1b[K");
        (self.phase, self.line, self.echo) =
            (Phase::Running { saw_prompt: false }, Line::default(), None);
        (self.is_touched, self.editor) = (false, Editor::Marked);
    }

    pub fn begin_repair(&mut self) {
        self.phase = Phase::Repairing(Vec::new());
    }

    /// The kernel says that the shell's line editor has taken all input, and waits for more.
    pub fn editor_waits(&mut self, output: &mut Output) {
        if let Some(code) = self.overtaking_code.take() {
            self.finish_command(code, output);
        }
        match &self.phase {
            Phase::Finishing => {
                if self.editor == Editor::Marked {
                    output.retract_prompt();
                }
                self.phase = Phase::Editing { prompt: Mark::Prompt, submitted: false };
                (self.line, self.is_prompt_marked) = (Line::default(), false);
            }
            Phase::Editing { prompt, submitted: false } => {
                if let Some(echo) = self.echo.take() {
                    echo.release_draft(output);
                }
                if self.line.edited {
                    let row = output.cursor_row();
                    let text = row.strip_prefix(prompt.prompt()).unwrap_or(&row).trim_end();
                    let edited = !text.is_empty();
                    let is_draft = self.line.is_draft && edited;
                    self.line = Line { text: text.into(), edited, is_draft, is_disguised: false };
                }
            }
            // Without marks, this is how a wait for the rest of a command shows.
            Phase::Editing { submitted: true, .. } if self.editor == Editor::Relayed => {
                return self.start_command(output);
            }
            // The command itself reads keys, as `read -n` does.
            Phase::Editing { submitted: true, .. } if self.vintage == Vintage::Old => {
                return self.editor_left(output);
            }
            // No hook was lost: the editor reads for a command, as in `read -e`.
            Phase::Repairing(_) => {
                self.end_repair(output);
                return self.phase = Phase::Running { saw_prompt: false };
            }
            _ => return,
        }
        self.unsure = false;
    }

    /// The shell's line editor has let go of the terminal, though no mark has said so.
    pub fn editor_left(&mut self, output: &mut Output) {
        let has_left_line =
            self.editor != Editor::Marked || self.echo.as_ref().is_none_or(Echo::has_line_feed);
        if matches!(self.phase, Phase::Editing { .. }) && has_left_line {
            self.start_command(output);
        }
    }

    fn start_line(&mut self, prompt: Mark, output: &mut Output) {
        output.draw(prompt.prompt().as_bytes());
        self.phase = Phase::Editing { prompt, submitted: false };
        (self.line, self.is_prompt_marked) = (Line::default(), true);
        if self.unsure {
            self.unsettle();
            self.line.edited = true;
        }
    }

    fn continue_line(&mut self, output: &mut Output) {
        self.release_line(output);
        // A text of several lines may hold the rest already.
        self.unsure = true;
        self.start_line(Mark::Continuation, output);
    }

    fn start_command(&mut self, output: &mut Output) {
        self.release_line(output);
        output.resume_command();
        self.phase = Phase::Running { saw_prompt: false };
    }

    /// For a mark that only a command prints, where its start has had none.
    fn note_start(&mut self, output: &mut Output) {
        if matches!(self.phase, Phase::Editing { .. }) {
            self.start_command(output);
        }
    }

    fn begin_command(&mut self, prompt: &str, line: String, output: &mut Output) {
        let offset = output.begin_command(&format!("{prompt}{line}"));
        self.is_script |= !is_exit(&line);
        self.steps.push_back(Step::Began { line, offset });
    }

    fn finish_command(&mut self, code: i32, output: &mut Output) {
        let exit_code = self.own_code(code);
        // An interrupt may have cut a reset short.
        self.is_touched |= matches!(self.phase, Phase::Editing { submitted: false, .. });
        self.release_line(output);
        if matches!(self.phase, Phase::Repairing(_)) {
            output.retract_prompt();
            output.draw(b"\r\x1b[K");
            self.end_repair(output);
        }
        self.habits.hook_echo.inspect(|line| output.retract_line(line));
        self.steps.push_back(Step::Ended { exit_code, offset: output.end_command() });
        (self.exit_code, self.last_code, self.is_script) = (exit_code, code, false);
        self.finished += 1;
        self.phase = Phase::Finishing;
    }

    /// The exit code of what has just ended. With no command to run, the shell repeats the last.
    fn own_code(&self, code: i32) -> Option<i32> {
        let Phase::Editing { prompt, submitted } = &self.phase else {
            return (self.finished > 0).then_some(code);
        };
        let Line { text, edited, .. } = &self.line;
        if *prompt == Mark::Prompt && *submitted && !edited && is_comment(text) {
            return Some(0);
        }
        let lacks_start = self.is_prompt_marked && self.vintage == Vintage::Modern;
        // A syntax error and an interrupt also end a line before it starts.
        let is_repeat = code == 0 || (*edited && code == self.last_code);
        (!(lacks_start && is_repeat)).then_some(code)
    }

    /// Moves the line from the editor to the history.
    fn release_line(&mut self, output: &mut Output) {
        let (Some(echo), Phase::Editing { prompt, .. }) = (self.echo.take(), &self.phase) else {
            return;
        };
        let (prompt, Line { text, edited, is_disguised, .. }) =
            (prompt.prompt(), take(&mut self.line));
        let shown = (is_disguised && !edited).then(|| format!("{prompt}{text}"));
        let may_be_absent = self.editor == Editor::Relayed;
        echo.release_line(output, may_be_absent, shown.as_deref(), |output, row| {
            let typed = row.strip_prefix(prompt.trim_end()).unwrap_or(row).trim();
            let line = if edited { typed.into() } else { text };
            if !["", "^C"].contains(&line.trim()) || prompt == Mark::Continuation.prompt() {
                self.begin_command(prompt, line, output);
            }
        });
    }

    /// Passes on what background jobs printed during a repair.
    fn end_repair(&mut self, output: &mut Output) {
        let Phase::Repairing(held) = &mut self.phase else { return };
        Echo::release_foreign_lines(&take(held), "__termhost", output);
    }
}
