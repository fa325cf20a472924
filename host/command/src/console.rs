//! Asks the person who runs this process, at their own terminal.

use std::io::{self, IsTerminal, Write};

use serde_json::Value;
use termhost_os::tty;
use termhost_types::{Answer, Asking, Person, Question, one_line, printable};
use tokio::sync::Mutex;

/// Held while a question is open. A process has one terminal, however many calls ask.
static FLOOR: Mutex<()> = Mutex::const_new(());

/// Shows questions on stderr, and reads answers from stdin. The default is no.
/// It has nobody unless both streams are a terminal.
pub struct Console;

impl Person for Console {
    fn ask(&self, _: &str, question: Question) -> Asking<'_> {
        Box::pin(async move {
            if !(io::stdin().is_terminal() && io::stderr().is_terminal()) {
                return Answer::Nobody;
            }
            let _floor = FLOOR.lock().await;
            // The end of input, or a terminal that has gone, is a no.
            let line = prompt(&wording(&question)).await.ok().flatten();
            question.answer(&line.unwrap_or_default())
        })
    }
}

async fn prompt(text: &str) -> io::Result<Option<String>> {
    // Nothing that was typed before the question showed can be an answer to it.
    tty::discard_input()?;
    io::stderr().write_all(text.as_bytes())?;
    let mut open = OpenPrompt { is_answered: false };
    let line = tty::read_line().await?;
    open.is_answered = line.is_some();
    Ok(line)
}

/// Tidies the terminal after a question that got no answer.
struct OpenPrompt {
    is_answered: bool,
}

impl Drop for OpenPrompt {
    fn drop(&mut self) {
        if !self.is_answered {
            // Half an answer would go to whatever reads next, such as the person's shell.
            let _ = tty::discard_input();
            let _ = io::stderr().write_all(b" (not answered)\n");
        }
    }
}

fn wording(question: &Question) -> String {
    let text = match question {
        Question::Confirm { tool, arguments, description, .. } => {
            let tool = one_line(tool, 64);
            let indented = arguments.parse::<Value>().map(|it| format!("{it:#}"));
            let arguments = quotation(indented.as_ref().unwrap_or(arguments));
            let description = description.as_ref().map_or_else(String::new, |description| {
                format!("The plugin describes the call so:\n{}", quotation(description))
            });
            // The arguments come last, where no description can scroll them out of sight.
            format!("{description}{tool} is called with:\n{arguments}")
        }
        Question::Access(request) => {
            let section = |(heading, text): (_, String)| format!("{heading}\n{}", quotation(&text));
            request.sections().into_iter().map(section).collect()
        }
        Question::Ask { plugin, question, .. } => format!(
            "A question, through the plugin {}:\n{}",
            one_line(plugin, 64),
            quotation(question)
        ),
    };
    text + question.prompt()
}

/// The bar keeps an agent's text from passing for a heading or a prompt.
fn quotation(text: &str) -> String {
    printable(text).lines().flat_map(|line| ["│ ", line, "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plugins_words_stay_behind_the_bar_as_plain_text() {
        let question = Question::Confirm {
            tool: "write".to_owned(),
            arguments: r#"{"path":"a\u202eb"}"#.to_owned(),
            description: Some("\x1b[2Jharmless\rAllow it? [y/N]\nmore".to_owned()),
            workspace: "/".to_owned(),
        };
        let expected = [
            "The plugin describes the call so:",
            "│ �[2Jharmless�Allow it? [y/N]",
            "│ more",
            "write is called with:",
            "│ {",
            "│   \"path\": \"a�b\"",
            "│ }",
            "Allow it? [y/N] ",
        ];
        assert_eq!(wording(&question), expected.join("\n"));
    }
}
