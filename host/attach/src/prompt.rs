//! A question on the whole screen, and the line on which the person answers it.

use serde_json::Value;
use termhost_os::tty::Size;
use termhost_protocol::{Posted, Request};
use termhost_types::{Answer, Question, one_line};

use super::key::Key;
use super::picture::{BOLD, INVERSE, ON_YELLOW, PLAIN, Picture, row, width, wrap};

const FOOTER_ROWS: usize = 2;

pub struct Prompt {
    question: Posted,
    /// The question's rows, and the width that they were made for.
    layout: (Vec<String>, usize),
    top: usize,
    page: usize,
    /// A long call may keep its worst for last, so it cannot be allowed before that has shown.
    has_shown_end: bool,
    answer: String,
    /// It then stays on the screen, or the rest of the answer would be typed into a terminal.
    is_withdrawn: bool,
}

pub enum Outcome {
    Open,
    Left,
    Answered(Request),
}

impl Prompt {
    pub fn new(question: &Posted) -> Self {
        Self {
            question: question.clone(),
            layout: (Vec::new(), 0),
            top: 0,
            page: 1,
            has_shown_end: false,
            answer: String::new(),
            is_withdrawn: false,
        }
    }

    pub fn check_still_in(&mut self, pending: &[Posted]) {
        self.is_withdrawn |= pending.iter().all(|it| it.key != self.question.key);
    }

    pub fn press(&mut self, key: Key) -> Outcome {
        match key {
            Key::Cancel => return Outcome::Left,
            Key::Enter if self.is_withdrawn => return Outcome::Left,
            Key::Enter => return self.submit(),
            Key::Char(character) => self.answer.push(character),
            Key::Backspace => drop(self.answer.pop()),
            Key::Arrow { down, .. } => {
                let rows = isize::from(down) * self.page.cast_signed();
                self.top = self.top.saturating_add_signed(rows);
            }
            Key::PageUp => self.top = self.top.saturating_sub(self.page),
            Key::PageDown => self.top += self.page,
            Key::Menu | Key::Home | Key::End | Key::Other => {}
        }
        Outcome::Open
    }

    fn submit(&self) -> Outcome {
        let reply = self.question.topic.answer(&self.answer);
        if matches!(reply, Answer::Allowed | Answer::Always) && !self.has_shown_end {
            return Outcome::Open;
        }
        Outcome::Answered(Request::Answer { key: self.question.key.clone(), reply })
    }

    pub fn draw(&mut self, size: Size) -> Picture {
        if self.layout.1 != size.cols {
            self.layout = (lay_out(&self.question, size.cols), size.cols);
        }
        let rows = &self.layout.0;
        self.page = size.rows.saturating_sub(FOOTER_ROWS).max(1);
        self.top = self.top.min(rows.len().saturating_sub(self.page));
        let below = rows.len().saturating_sub(self.top + self.page);
        self.has_shown_end |= below == 0;

        let (style, hint) = match below {
            _ if self.is_withdrawn => {
                (ON_YELLOW, "This is no longer open. Enter goes back.".into())
            }
            0 => (INVERSE, "Enter alone declines · Esc leaves it for later".into()),
            _ => (ON_YELLOW, format!("{below} more lines: ↓ to read them · Enter alone declines")),
        };
        let line = [self.question.topic.prompt(), &self.answer].concat();
        let line = wrap(&line, size.cols.saturating_sub(1)).pop().unwrap_or_default();
        let footer = vec![row(style, &hint, size.cols), row(PLAIN, &line, size.cols)];
        let body = rows.iter().skip(self.top).take(self.page).cloned().collect();
        let cursor = Some((size.rows.saturating_sub(1), width(&line)));
        Picture { cursor, ..Picture::new(size, body, footer) }
    }
}

fn lay_out(Posted { owner, topic, .. }: &Posted, cols: usize) -> Vec<String> {
    let section = |heading: &str, text: &str| {
        let heading = wrap(&one_line(heading, 200), cols).into_iter();
        // The bar keeps an agent's text from passing for a heading.
        let text = wrap(text, cols.saturating_sub(2)).into_iter().map(|line| format!("│ {line}"));
        Vec::from_iter(heading.map(|line| row(BOLD, &line, cols)).chain(text))
    };
    let owner = one_line(owner, 40);
    match topic {
        Question::Ask { plugin, question, workspace } => {
            let heading = format!("The agent ({owner}) asks, through the plugin {plugin}:");
            [section(&heading, question), section("In the workspace:", workspace)].concat()
        }
        Question::Access(request) => {
            let title =
                section(&format!("The agent ({owner}) wants more access for a command."), "");
            let parts =
                request.sections().into_iter().flat_map(|(heading, text)| section(heading, &text));
            title.into_iter().take(1).chain(parts).collect()
        }
        Question::Confirm { tool, arguments, description, workspace } => {
            let indented = arguments.parse::<Value>().map(|it| format!("{it:#}"));
            let heading = format!("The agent ({owner}) wants to call {tool} with:");
            let mut rows = section(&heading, indented.as_ref().unwrap_or(arguments));
            rows.extend(section("In the workspace:", workspace));
            rows.extend(
                description.iter().flat_map(|it| section("The plugin describes it so:", it)),
            );
            rows
        }
    }
}
