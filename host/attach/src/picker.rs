//! The list of all hosts' questions and terminals.

use termhost_os::tty::Size;
use termhost_protocol::{Control, Posted, Terminal};
use termhost_types::{Question, one_line};

use super::key::Key;
use super::picture::{BOLD, INVERSE, PLAIN, Picture, label, row};

#[derive(Default)]
pub struct Picker {
    /// A key, so that the choice stays put while the list changes.
    selected: Option<String>,
}

#[derive(Clone, Copy)]
pub enum Choice<'a> {
    Question(&'a Posted),
    Terminal(&'a Terminal),
}

impl Picker {
    pub fn press<'a>(
        &mut self,
        key: Key,
        questions: &'a [Posted],
        terminals: &'a [Terminal],
    ) -> Option<Choice<'a>> {
        let choices = choices(questions, terminals);
        let index = self.index(&choices);
        let step = match key {
            Key::Enter => return choices.get(index).copied(),
            Key::Arrow { down, .. } => down.into(),
            Key::Char('j') => 1,
            Key::Char('k') => -1,
            _ => 0,
        };
        if let Some(choice) = choices.get(index.saturating_add_signed(step)) {
            self.selected = Some(choice.key().to_owned());
        }
        None
    }

    pub fn draw(&self, size: Size, questions: &[Posted], terminals: &[Terminal]) -> Picture {
        let choices = choices(questions, terminals);
        let selected = self.index(&choices);
        let title = if choices.is_empty() { "No terminal is open yet." } else { "Choose one:" };
        let mut body = vec![row(BOLD, title, size.cols)];
        let first = (selected + 3).saturating_sub(size.rows);
        body.extend(choices.iter().enumerate().skip(first).take(size.rows).map(
            |(index, choice)| {
                let (style, mark) = if index == selected { (INVERSE, '>') } else { (PLAIN, ' ') };
                row(style, &format!("{mark} {}", choice.summary()), size.cols)
            },
        ));
        Picture::new(size, body, vec![row(INVERSE, "↑ ↓ move · Enter opens · q leaves", size.cols)])
    }

    fn index(&self, choices: &[Choice]) -> usize {
        choices.iter().position(|it| Some(it.key()) == self.selected.as_deref()).unwrap_or(0)
    }
}

fn choices<'a>(questions: &'a [Posted], terminals: &'a [Terminal]) -> Vec<Choice<'a>> {
    questions.iter().map(Choice::Question).chain(terminals.iter().map(Choice::Terminal)).collect()
}

impl Choice<'_> {
    fn key(&self) -> &str {
        match self {
            Self::Question(question) => &question.key,
            Self::Terminal(terminal) => &terminal.key,
        }
    }

    fn summary(&self) -> String {
        match self {
            Self::Question(Posted { topic: Question::Confirm { tool, .. }, .. }) => {
                format!("Allow {}?", one_line(tool, 64))
            }
            Self::Question(Posted { topic: Question::Access(request), .. }) => {
                format!("Allow more access for {}?", one_line(&request.command, 200))
            }
            Self::Question(Posted { topic: Question::Ask { question, .. }, .. }) => {
                format!("Question: {}", one_line(question, 200))
            }
            Self::Terminal(terminal) => {
                let Terminal { state, program, cwd, owner, request, .. } = terminal;
                let note = match terminal.control {
                    _ if request.is_some() => "asks for you",
                    Control::Agent => "",
                    Control::Person => "taken over",
                    Control::Secret => "secret input",
                };
                let program = one_line(program.as_deref().unwrap_or_default(), 11);
                let (name, cwd, owner) = (label(terminal), one_line(cwd, 200), one_line(owner, 40));
                format!("{name:16} {note:12} {state:7} {program:12} {cwd} ({owner})")
            }
        }
    }
}
