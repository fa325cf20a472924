//! The `programs` capability: terminals in which a plugin gets no shell.
//!
//! A command is taken apart here and quoted anew, so the shell only ever starts one named program.
//! Nothing is typed to that program, since what it left unread would be the shell's.

use std::collections::BTreeSet;

use termhost_terminal::Scope;
use termhost_types::{Failure, Input, Open, Shell, quoted};

use crate::Program;

/// Variables such as `PATH` and `BASH_ENV` would choose what runs, and each shell has its own quotes.
pub(crate) fn check_open(open: &Open) -> Result<(), Failure> {
    if open.env.is_empty() && open.shell == Shell::Default {
        return Ok(());
    }
    Err(Failure::not_granted("a plugin with `programs` can set no variable and choose no shell"))
}

/// `input` as a command for one of `programs`. A line of text counts as a command.
pub(crate) fn narrow(
    mut input: Input,
    programs: &BTreeSet<Program>,
    scope: &Scope,
) -> Result<Input, Failure> {
    let line = input.command.take().or_else(|| input.text.take());
    if !input.keys.is_empty() || input.submit.is_some_and(|submit| submit != line.is_some()) {
        let way_out = "it runs whole commands, and stops them with signals";
        return Err(Failure::not_granted(format!(
            "a plugin with `programs` cannot type: {way_out}"
        )));
    }
    let words = line.map(|line| allowed_words(line.trim(), programs)).transpose()?;
    Ok(Input { command: words.map(|words| scope.program_command(&words)), ..input })
}

fn allowed_words(line: &str, programs: &BTreeSet<Program>) -> Result<Vec<String>, Failure> {
    let refuse = |why: String| {
        let programs = Vec::from_iter(programs.iter().map(Program::to_string)).join(", ");
        Err(Failure::not_granted(format!("{why}, and the plugin may only run: {programs}")))
    };
    if let Some(syntax) = shell_syntax(line) {
        return refuse(format!("{syntax:?} outside single quotes needs a shell"));
    }
    let words = shell_words::split(line)
        .map_err(|error| Failure::invalid_argument(format!("the command has a {error}")))?;
    if !programs.iter().any(|program| program.starts(&words)) {
        return refuse(format!("the command is {}", quoted(line)));
    }
    Ok(words)
}

/// The first character that a shell would act on. As part of an argument it would do no harm, but
/// the command would not mean what it seems to.
fn shell_syntax(line: &str) -> Option<char> {
    let (mut quote, mut characters) = (None, line.chars().peekable());
    while let Some(character) = characters.next() {
        match (quote, character) {
            (Some(open), _) if open == character => quote = None,
            (Some('\''), _) => {}
            (_, '\\') => _ = characters.next(),
            // As at the end of a regular expression.
            (_, '$') if characters.peek().is_none_or(|it| " \"".contains(*it)) => {}
            (None, ' ' | '\t') if characters.peek() == Some(&'#') => return Some('#'),
            (_, '$' | '`') | (None, ';' | '&' | '|' | '<' | '>' | '(' | ')' | '\n') => {
                return Some(character);
            }
            (None, '\'' | '"') => quote = Some(character),
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(line: &str) -> Result<Vec<String>, Failure> {
        let programs = ["git log", "ls"].map(|it| Program::try_from(it.to_owned()).unwrap());
        allowed_words(line, &programs.into())
    }

    #[test]
    fn a_command_is_one_named_program_and_its_arguments() {
        assert_eq!(
            words(r#"git log 'a; $b' "c|d" \$e"#).unwrap(),
            ["git", "log", "a; $b", "c|d", "$e"]
        );
        for line in [
            "git push",
            "git -C . log",
            "lsof",
            "./ls",
            "A=1 ls",
            "ls; id",
            "ls # a",
            "ls\nid",
            "ls \"$(id)\"",
            "",
        ] {
            assert_eq!(words(line).unwrap_err().code, "not_granted", "{line}");
        }
        assert_eq!(words("ls 'open").unwrap_err().code, "invalid_argument");
    }
}
