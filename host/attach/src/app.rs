//! Which view is shown, and what each key and message does.

use anyhow::{Result, bail};
use termhost_os::tty::Size;
use termhost_protocol::{Control, Message, Posted, Request, Terminal};
use termhost_types::{Failure, Record};

use super::key::{Key, MENU};
use super::picker::{Choice, Picker};
use super::picture::{Picture, label};
use super::prompt::{Outcome, Prompt};
use super::scrollback::Scrollback;
use super::watch::Watch;

#[derive(Default)]
pub struct App {
    terminals: Vec<Terminal>,
    questions: Vec<Posted>,
    /// The views, each of which covers those before it.
    picker: Picker,
    watch: Option<Watch>,
    scrollback: Option<Scrollback>,
    prompt: Option<Prompt>,
    /// Yet to be sent.
    pub requests: Vec<Request>,
    /// The start of a character whose other bytes are yet to be read.
    unfinished: Vec<u8>,
    /// What to say on leaving, once it is time to.
    pub farewell: Option<&'static str>,
}

impl App {
    /// Starts at the terminal that `name` means, or at the picker if it could mean several.
    pub fn new(terminals: Vec<Terminal>, name: Option<&str>) -> Result<Self> {
        let is_meant = |it: &&Terminal| {
            name.is_none() || [it.name.as_deref(), Some(&it.id), Some(&it.key)].contains(&name)
        };
        let meant = Vec::from_iter(terminals.iter().filter(is_meant).cloned());
        let mut app = Self { terminals, ..Self::default() };
        match (meant.as_slice(), name) {
            ([only], _) => app.start_watching(only.clone()),
            ([], Some(name)) => {
                let open = Vec::from_iter(app.terminals.iter().map(label)).join(", ");
                let open = if open.is_empty() { "none" } else { &open };
                bail!(Failure::new(
                    "no_session",
                    format!("no terminal is called {name}. Open: {open}")
                ));
            }
            _ => {}
        }
        Ok(app)
    }

    pub fn is_secret(&self) -> bool {
        self.watch.as_ref().is_some_and(|watch| watch.terminal.control == Control::Secret)
    }

    pub fn draw(&mut self, size: Size) -> Picture {
        match (&mut self.prompt, &mut self.watch) {
            (Some(prompt), _) => prompt.draw(size),
            (None, Some(_)) if let Some(it) = &mut self.scrollback => it.draw(size),
            (None, Some(watch)) => watch.draw(size, self.questions.len()),
            (None, None) => self.picker.draw(size, &self.questions, &self.terminals),
        }
    }

    pub fn hear(&mut self, message: Message) {
        match (message, &mut self.watch) {
            (Message::Terminals { terminals }, _) => self.relist(terminals),
            (Message::Questions { questions }, _) => {
                self.prompt.iter_mut().for_each(|prompt| prompt.check_still_in(&questions));
                self.questions = questions;
            }
            (Message::Frame(frame), Some(watch)) if frame.terminal.key == watch.terminal.key => {
                watch.show(*frame);
            }
            (Message::Record { ticket, outcome: Ok(Record::Lines(passage)) }, _) => {
                self.scrollback
                    .as_mut()
                    .into_iter()
                    .for_each(|it| it.show(ticket, passage.clone()));
            }
            (Message::Failed { message, .. }, Some(watch)) => watch.notice = Some(message),
            _ => {}
        }
    }

    pub fn typed(&mut self, bytes: &[u8]) {
        let bytes = [&std::mem::take(&mut self.unfinished), bytes].concat();
        let mut rest = bytes.as_slice();
        while !rest.is_empty() && self.farewell.is_none() {
            let plain = rest.iter().position(|&byte| byte == MENU).unwrap_or(rest.len());
            match &mut self.watch {
                Some(watch)
                    if self.prompt.is_none()
                        && self.scrollback.is_none()
                        && !watch.in_menu
                        && plain > 0 =>
                {
                    self.requests.push(watch.keys(&rest[..plain]));
                    rest = &rest[plain..];
                }
                _ => match Key::take(&mut rest) {
                    Some(key) => self.press(key),
                    None => return self.unfinished = rest.to_vec(),
                },
            }
        }
    }

    fn relist(&mut self, terminals: Vec<Terminal>) {
        self.terminals = terminals;
        let Some(Watch { terminal: watched, .. }) = &mut self.watch else { return };
        match self.terminals.iter().find(|it| it.key == watched.key) {
            // A program can take over the reading without drawing anything.
            Some(listed) => watched.program.clone_from(&listed.program),
            // Not back to the picker, where the rest of a secret would choose another terminal.
            None => (self.watch, self.farewell) = (None, Some("The terminal has closed.")),
        }
    }

    fn press(&mut self, key: Key) {
        if let Some(prompt) = &mut self.prompt {
            match prompt.press(key) {
                Outcome::Open => return,
                Outcome::Left => {}
                Outcome::Answered(answer) => self.requests.push(answer),
            }
            self.prompt = None;
        } else if let Some(scrollback) = &mut self.scrollback {
            self.requests.extend(scrollback.press(key));
            self.scrollback.take_if(|_| matches!(key, Key::Char('q') | Key::Cancel | Key::Menu));
        } else if self.watch.is_some() {
            self.press_in_menu(key);
        } else {
            match self.picker.press(key, &self.questions, &self.terminals) {
                Some(Choice::Question(question)) => self.prompt = Some(Prompt::new(question)),
                Some(Choice::Terminal(terminal)) => self.start_watching(terminal.clone()),
                None if matches!(key, Key::Char('q' | 'd') | Key::Cancel) => self.detach(),
                None => {}
            }
        }
    }

    fn press_in_menu(&mut self, pressed: Key) {
        let on = !self.is_secret();
        let Some(watch) = &mut self.watch else { return };
        watch.in_menu = !watch.in_menu;
        if watch.in_menu {
            return;
        }
        let key = watch.terminal.key.clone();
        match pressed {
            Key::Menu => self.requests.push(watch.keys(&[MENU])),
            Key::Char('r' | 'R') => self.requests.push(Request::HandBack { key }),
            Key::Char('d' | 'D') => {
                self.requests.push(Request::HandBack { key });
                self.detach();
            }
            Key::Char('s' | 'S') => self.requests.push(Request::Secret { key, on }),
            Key::Char('a' | 'A') => self.prompt = self.questions.first().map(Prompt::new),
            Key::Char('h' | 'H') | Key::PageUp => {
                let (scrollback, request) = Scrollback::new(key);
                self.scrollback = Some(scrollback);
                self.requests.push(request);
            }
            Key::Char('l' | 'L') => {
                self.requests.push(Request::Unwatch { key });
                self.watch = None;
            }
            Key::Arrow { down, right } => {
                watch.viewport.pan(down, right);
                watch.in_menu = true;
            }
            _ => {}
        }
    }

    fn start_watching(&mut self, terminal: Terminal) {
        self.requests.push(Request::Watch { key: terminal.key.clone() });
        self.watch = Some(Watch::new(terminal));
    }

    fn detach(&mut self) {
        (self.watch, self.farewell) = (None, Some("Detached."));
    }
}
