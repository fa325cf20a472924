//! What a line typed at the prompt asks for.

use std::path::Path;

pub const HELP: &str = "\
/help         Show this
/clear        Forget the conversation; terminals stay open
/cost         Show the tokens and the cost of the whole chat
/exit, /quit  Leave, and close every terminal
Anything else goes to the model. Ctrl-C stops a running turn; at the prompt it leaves, as Ctrl-D does.";

#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    Nothing,
    /// The line is for the model.
    Say,
    Help,
    Clear,
    Cost,
    Exit,
    Unknown,
}

impl Command {
    pub fn parse(line: &str) -> Self {
        match line.trim().to_ascii_lowercase().as_str() {
            "" => Self::Nothing,
            "/help" | "/?" | "/" => Self::Help,
            "/clear" => Self::Clear,
            "/cost" => Self::Cost,
            "/exit" | "/quit" => Self::Exit,
            pasted if pasted.contains('\n') => Self::Say,
            _ if line.split_whitespace().next().is_some_and(is_meant_as_command) => Self::Unknown,
            _ => Self::Say,
        }
    }
}

/// A message may start with a path, even one as short as `/tmp`.
fn is_meant_as_command(word: &str) -> bool {
    let is_name = |name: &str| {
        !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
    };
    word.strip_prefix('/').is_some_and(is_name) && !Path::new(word).exists()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slash_starts_a_command_unless_it_starts_a_path() {
        #[track_caller]
        fn check(line: &str, expected: Command) {
            assert_eq!(Command::parse(line), expected);
        }
        check(" \t", Command::Nothing);
        check("/HELP", Command::Help);
        check(" /Clear  ", Command::Clear);
        check("/cost\n", Command::Cost);
        check("/quit\t", Command::Exit);
        check("/exti", Command::Unknown);
        check("/exit now", Command::Unknown);
        check("/clear\nis what I typed", Command::Say);
        check("exit", Command::Say);
        check("/etc/hosts is wrong", Command::Say);
        check("/no/such/file", Command::Say);
        check("/notes.txt", Command::Say);
        check("/* a comment */", Command::Say);
        check("what does /clear do?", Command::Say);
    }
}
