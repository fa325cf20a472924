//! Turns a send's input into strokes, for the shell's prompt or for a program.

use termhost_shell::{Entry, Part, bracketed};
use termhost_types::{ErrorKind, Input, Key, Result, Size};

use crate::keyboard::{INTERRUPT, Stroke, is_keystrokes};
use crate::message::Action;
use crate::nested::as_script;
use crate::state::{Addressee, Session};
use crate::tracker::Stance;

/// The most input that may wait for a program to read it.
const MAX_UNSENT_BYTES: usize = 4 * Input::MAX_TEXT_BYTES;
/// Up, Down, Ctrl-P, Ctrl-N and Ctrl-U, after which a line is no longer the draft that it was.
const LINE_KEYS: [&str; 5] = ["\x1b[A", "\x1b[B", "\x10", "\x0e", "\x15"];
const MODAL_EDITORS: [&str; 6] = ["vi", "view", "vim", "vimdiff", "nvim", "rvim"];

/// Whether Enter follows a text at the prompt.
#[derive(Clone, Copy, PartialEq)]
enum Submit {
    No,
    Yes,
    /// And the shell may not ask for more.
    Finally,
}

/// Whether the first thing that `input` types is Ctrl-C.
pub(crate) fn is_interrupt(Input { text, keys, .. }: &Input) -> bool {
    match text.as_deref().unwrap_or_default() {
        "" => keys.first().is_some_and(|key| key.encode(false) == INTERRUPT),
        text => text == INTERRUPT,
    }
}

/// Whether `input` starts with text that the prompt would take as a command, or a part of one.
pub(crate) fn has_words(input: &Input) -> bool {
    input.command.is_some() || input.text.as_deref().is_some_and(is_words)
}

impl Session {
    /// Types `input`, or fails having done nothing. Returns the text that a program may echo.
    pub(crate) fn type_input(&mut self, input: Input) -> Result<String> {
        let size = self.output.size();
        let rows = input.rows.unwrap_or(size.rows().into());
        let size = Size::new(rows, input.cols.unwrap_or(size.cols().into()))?;
        self.check_state(&input)?;

        if is_interrupt(&input) {
            self.spring_interrupt_trap();
            self.discard_input();
        }
        let Input { command, text, mut keys, submit, paste, .. } = input;
        let (is_command, text) = (command.is_some(), command.or(text));
        let mut submit = submit.unwrap_or(text.is_some() && keys.is_empty());
        let mut text = text.unwrap_or_default().replace("\r\n", "\n");
        if !submit && keys.last() == Some(&Key::ENTER) {
            keys.pop();
            submit = true;
        }
        if self.keyboard.unsent_bytes() + text.len() > MAX_UNSENT_BYTES {
            return Err(ErrorKind::LimitReached.because(
                "4 MiB of input already waits for the program to read it. Press Ctrl-C to drop that",
            ));
        }

        if let Some(script) = as_script(&text, &keys, submit || is_command)
            .or(is_command.then_some(&text))
            .filter(|_| self.nest.is_at_rest())
        {
            check_no_nul(script)?;
            self.resize(size.fit_for_shell());
            self.hand_over(script);
            return Ok(String::new());
        }

        let is_at_prompt = self.is_at_prompt()
            && self.keyboard.is_empty()
            && !(self.needs_reset() && is_words(&text));
        if is_at_prompt && !(text.is_empty() && keys.is_empty()) {
            // It would pass for the result of these keys.
            self.tracker.exit_code = None;
        }
        let replaces_line = keys.iter().any(|key| LINE_KEYS.contains(&&*key.encode(false)));
        let strokes = if is_command {
            self.strokes_for_prompt(std::mem::take(&mut text), Vec::new(), Submit::Finally)?
        } else if is_at_prompt && is_keystrokes(&text) {
            self.note_keys();
            let text = Stroke::Bytes(std::mem::take(&mut text));
            [text].into_iter().chain(presses(keys, submit)).collect()
        } else if is_at_prompt && self.needs_reset() && (submit || !text.is_empty()) {
            // Even Enter is just a key to an editor that may be in the middle of something.
            self.note_keys();
            presses(keys, true).collect()
        } else if is_at_prompt {
            let submit = if submit { Submit::Yes } else { Submit::No };
            self.strokes_for_prompt(std::mem::take(&mut text), keys, submit)?
        } else {
            self.strokes_for_program(&text, keys, submit, paste)
        };
        if is_at_prompt && replaces_line {
            self.tracker.disown_line();
        }
        self.resize(size.fit_for_shell());
        self.keyboard.push(strokes);
        self.command.has_tried_repair = false;
        Ok(text)
    }

    /// Turns the strokes up to the next pause into outgoing bytes.
    pub(crate) fn encode_strokes(&mut self) {
        if self.keyboard.has_stroke_ready() {
            self.keyboard.encode(self.review.sight.modes, self.output.look().application_cursor);
        }
    }

    /// Without the file, as when termhost's folder is full or gone, the text is typed out.
    pub(crate) fn type_staged(&mut self, is_staged: bool) {
        self.keyboard.spell_staged(|entry| self.shell.driver.keys_for(entry, is_staged));
        self.encode_strokes();
    }

    /// Once the shell is at its prompt, makes one command of the text that a program has left.
    pub(crate) fn pass_text_to_prompt(&mut self) {
        self.tidy_after_person();
        if self.needs_reset() {
            self.reset_editor();
        } else if self.is_at_prompt() {
            let (text, rest) = self.keyboard.take_text();
            let strokes = self
                .strokes_for_prompt(text.clone(), Vec::new(), Submit::No)
                .unwrap_or_else(|_| {
                    self.note_keys();
                    vec![Stroke::Bytes(text)]
                });
            if !rest.is_empty() {
                self.tracker.disturb();
            }
            self.keyboard.push(strokes.into_iter().chain(rest));
        }
    }

    /// Notes input that is no known command, and so may have the shell do anything.
    pub(crate) fn note_keys(&mut self) {
        self.actions.push_back(Action::Announce(None));
        if let Some(keys) = self.nest.admit_keys(&mut self.output) {
            self.keyboard.cut_in(keys.as_bytes());
            // Until its editor starts, the kernel would echo the keys and act on some.
            self.keyboard.await_program();
        }
        self.tracker.press_keys();
    }

    pub(crate) fn is_at_prompt(&self) -> bool {
        matches!(self.tracker.stance(), Stance::Prompt | Stance::Continuation)
    }

    fn strokes_for_prompt(
        &mut self,
        mut text: String,
        keys: Vec<Key>,
        submit: Submit,
    ) -> Result<Vec<Stroke>> {
        check_no_nul(&text)?;
        let ends_line = keys.is_empty() && text.ends_with(['\n', '\r']);
        if ends_line {
            text.pop();
        }
        let (is_final, submit) = (submit == Submit::Finally, submit != Submit::No || ends_line);
        let is_whole = submit && keys.is_empty();
        let part = match self.tracker.stance() {
            Stance::Continuation => Part::Rest,
            _ if is_whole && self.tracker.draft().is_some() => Part::End,
            _ if is_whole => Part::Whole,
            _ => Part::Start,
        };
        if is_whole || !text.is_empty() {
            self.tracker.type_text(&text, is_whole, &mut self.output);
        }
        self.actions.push_back(Action::Announce((part == Part::Whole).then(|| text.clone())));
        if part == Part::Whole {
            self.expect_command(&text);
            text = self.shell.driver.script(&text).unwrap_or(text);
        }
        let typed = self
            .stroke_for(Entry { text, part, is_final, vintage: self.tracker.vintage }, is_whole);
        if is_whole {
            self.activity.note_command(self.now);
            self.command.was_flushed = false;
            return Ok(vec![typed]);
        }
        if !keys.is_empty() {
            self.tracker.press_keys();
        }
        Ok([typed].into_iter().chain(presses(keys, submit)).collect())
    }

    /// One stroke, so that no pause comes between a command and its Enter.
    fn stroke_for(&mut self, entry: Entry, is_whole: bool) -> Stroke {
        let (driver, enter) = (&self.shell.driver, if is_whole { "\r" } else { "" });
        if entry.text.is_empty() {
            Stroke::Bytes(enter.into())
        } else if driver.prefers_staging(&entry) {
            if is_whole && entry.part != Part::Rest && !driver.habits().echo_endings.is_empty() {
                self.tracker.disguise_line();
            }
            self.actions.push_back(Action::Stage(entry.text.clone()));
            Stroke::Staged(entry, enter)
        } else {
            Stroke::Bytes(driver.keys_for(&entry, false) + enter)
        }
    }

    fn strokes_for_program(
        &mut self,
        text: &str,
        keys: Vec<Key>,
        submit: bool,
        paste: Option<bool>,
    ) -> Vec<Stroke> {
        let has_program = self.tracker.stance() == Stance::Program;
        if !has_program {
            self.keyboard.hold_next_text();
        }
        if !text.is_empty() || !keys.is_empty() || submit {
            self.note_keys();
        }
        // What is behind earlier input shares its fate.
        let is_behind = !self.keyboard.is_empty() || self.review.sight.had_unread_input;
        let may_be_left = is_words(text) || keys.len() + usize::from(submit) > 1;
        if may_be_left && !(is_behind && self.command.addressee.is_some()) {
            let awaiting = self.review.asking.map(|asking| asking.awaiting);
            self.address_input(Some(awaiting.map_or(Addressee::Anyone, Addressee::of_reader)));
        }
        let look = self.output.look();
        let is_indented = |line: &str| line.starts_with([' ', '\t']);
        let is_block = text.lines().skip(1).any(is_indented);
        // One Enter is meant, except after an indented block, which a REPL ends at a blank line.
        let is_repl = look.cursor.1 > 0 && !look.full_screen && !self.review.sight.modes.canonical;
        let is_open_block =
            is_repl && is_block && text.lines().next_back().is_some_and(is_indented);
        let text = match text.strip_suffix(['\n', '\r']) {
            Some(line) if submit && keys.is_empty() && !is_open_block => line,
            _ => text,
        };
        // A tab in a submitted line is pasted as well, since a line editor would complete at it.
        let is_prose =
            (is_block || (submit && text.contains('\t'))) && !self.takes_text_as_keys(text);
        let text =
            if paste.unwrap_or(is_prose) && look.paste_mode && has_program && !text.is_empty() {
                Stroke::Bytes(bracketed(&text.replace('\n', "\r")))
            } else {
                Stroke::Lines(text.into())
            };
        [text].into_iter().chain(presses(keys, submit)).collect()
    }

    /// Whether `text` is commands for a modal editor, which would insert a paste as it is.
    fn takes_text_as_keys(&mut self, text: &str) -> bool {
        let program = self.review.sight.program.as_deref().unwrap_or_default();
        let is_modal = MODAL_EDITORS.contains(&program.split('.').next().unwrap_or(program));
        // Such an editor names any mode but its normal one there, in whatever language.
        self.output.is_full_screen()
            && (text.contains('\x1b') || (is_modal && !self.output.last_row().starts_with("-- ")))
    }

    fn resize(&mut self, size: Size) {
        if size != self.output.size() {
            self.actions.push_back(Action::Resize(size));
            self.output.resize(size);
            self.tracker.disturb();
            self.activity.input = self.now;
        }
    }
}

fn check_no_nul(command: &str) -> Result<()> {
    if command.contains('\0') {
        let message = "text has a NUL, which no command can hold. Write it as an escape";
        return Err(ErrorKind::InvalidArgument.because(message));
    }
    Ok(())
}

fn is_words(text: &str) -> bool {
    !["", "\n", "\r", "\r\n"].contains(&text) && !is_keystrokes(text)
}

fn presses(keys: Vec<Key>, submit: bool) -> impl Iterator<Item = Stroke> {
    keys.into_iter().chain(submit.then_some(Key::ENTER)).map(Stroke::Key)
}
