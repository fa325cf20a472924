//! Commands in a nested shell: how one is handed over, and what follows from the shell's reports.

use termhost_shell::{Mark, Order, Reading, is_comment, is_exit};
use termhost_types::{Awaiting, Key, printable};

use crate::keyboard::{INTERRUPT, Stroke, is_keystrokes};
use crate::nest::Step;
use crate::state::{Addressee, Session};
use crate::verdict::{Asking, Sighting};

/// A person would not read more of a script as it goes by.
const MAX_SHOWN_BYTES: usize = 4096;

/// The script that this input stands for at a nested shell's prompt, unless it needs a line editor.
pub(crate) fn as_script<'a>(text: &'a str, keys: &[Key], submit: bool) -> Option<&'a str> {
    let pressed = String::from_iter(keys.iter().map(|key| key.encode(false)));
    match (text, pressed.as_str()) {
        ("", INTERRUPT) | (INTERRUPT, "") => Some(""),
        ("", "\x04") | ("\x04", "") => Some("exit"),
        (_, "") if !is_keystrokes(text) => text.strip_suffix('\n').or(submit.then_some(text)),
        _ => None,
    }
}

impl Session {
    /// Has the nested shell, which is at rest, run `script`.
    pub(crate) fn hand_over(&mut self, script: &str) {
        if is_comment(script) {
            self.review.is_due = true;
            return self.nest.skip_line((!script.trim().is_empty()).then_some(0));
        }
        let shown = printable(&script[..script.floor_char_boundary(MAX_SHOWN_BYTES)]);
        self.output.draw(format!("{}\r\n", shown.trim_end().replace('\n', "\r\n")).as_bytes());
        let offset = self.output.begin_command(&[Mark::Prompt.prompt(), script].concat());
        let cwd = self.cwd().to_owned();
        self.log.begin_nested(self.nest.depth(), script, offset, &cwd, self.now);
        // A shell that has been renewed is no login shell any more.
        let exit = is_exit(script).then(|| script.replace("logout", "exit"));
        let order = if let Some(exit) = &exit { Order::Exit(exit) } else { Order::Run(script) };
        let keys = self.nest.give(order);
        self.type_to_nested(keys);
    }

    /// If the shell ends meanwhile, the terminal's own drops the rest.
    pub(crate) fn type_to_nested(&mut self, keys: String) {
        self.address_input(Some(Addressee::NestedShell));
        self.tracker.disturb();
        self.keyboard.push([Stroke::Bytes(keys)]);
    }

    pub(crate) fn follow_nested(&mut self) {
        while let Some(step) = self.nest.steps.pop_front() {
            match step {
                Step::Needs { keys, had_input } => {
                    if had_input {
                        self.drop_unsent_text();
                    }
                    self.keyboard.clear();
                    self.tracker.disturb();
                    self.keyboard.push([Stroke::Bytes(keys)]);
                }
                Step::Ended { depth, exit_code, offset } => {
                    self.end_entry(depth, Some(exit_code), offset);
                    (self.command.has_prompted, self.command.is_prompt_reported) = (false, false);
                }
                Step::Dropped(_) if self.presence.secret.is_some() => {}
                Step::Dropped(line) => self.quote_dropped(|quoted| quoted.extend([&line, "\n"])),
                Step::Lost { via } => (self.untold.lost, self.command.relay) = (Some(via), None),
            }
            self.review.is_due = true;
        }
    }

    /// Whether the command of a nested shell waits for input.
    pub(crate) fn judge_nested(&self, sighting: &Sighting) -> Option<Asking> {
        let blocked = |awaiting| Some(Asking { awaiting, guessed: true, blocked: true });
        match self.nest.reading() {
            _ if self.nest.is_changing() || self.nest.is_at_rest() => None,
            _ if !self.nest.is_far() => sighting.asking(),
            Some(Reading::Hidden) => blocked(Awaiting::Hidden),
            Some(Reading::Line) => blocked(Awaiting::Text),
            None if !sighting.look.paste_mode && !sighting.look.full_screen => None,
            _ => sighting.asking().map(|asking| Asking { guessed: true, ..asking }),
        }
    }
}
