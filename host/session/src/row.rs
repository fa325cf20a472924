//! What the cursor's row looks like. That never decides a state: it only keeps termhost from typing
//! even one character to find out what waits there.

const COLONS: [char; 2] = [':', '：'];
const SECRETS: [&str; 7] = ["pass", "pin", "key", "token", "secret", "code", "phrase"];

/// With `has_editor`, a program has turned on pastes there, as most shells do at their prompt.
pub(crate) fn may_be_shell_prompt(row: &str, has_editor: bool) -> bool {
    let row = row.trim_end();
    match row.chars().next_back() {
        None => false,
        Some('$' | '#') => true,
        _ if is_question(row) => false,
        // Something has been typed behind the prompt.
        _ if has_editor || row.contains("$ ") || row.contains("# ") => true,
        Some('>') => row.contains(['@', '~']),
        Some(last) => !last.is_ascii() && !last.is_alphanumeric(),
    }
}

/// Nearly every prompt for a password ends with a colon, in any language.
pub(crate) fn may_ask_for_secret(row: &str) -> bool {
    let lower = row.to_lowercase();
    !may_be_shell_prompt(row, false)
        && (row.trim_end().ends_with(COLONS) || SECRETS.iter().any(|word| lower.contains(word)))
}

fn is_question(row: &str) -> bool {
    let row = row.to_lowercase();
    row.ends_with(COLONS)
        || row.ends_with(['?', '？'])
        || ["? ", "y/n", "yes/no", "password", "passphrase"].iter().any(|it| row.contains(it))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_is_a_prompt_a_request_for_a_secret_or_neither() {
        for row in ["$ ", "/ # ", "me@box:~/passwords$ ", "me@box:~> ", "❯ ", "box$ ls"] {
            assert!(may_be_shell_prompt(row, false) && !may_ask_for_secret(row), "{row}");
        }
        for row in ["Mot de passe : ", "密码：", "Enter PIN ", "Token> ", "? Password [hidden]"]
        {
            assert!(!may_be_shell_prompt(row, false) && may_ask_for_secret(row), "{row}");
        }
        for row in ["", "Delete? [Y/n] ", "Press Enter ", "--More--", ">>> ", "50%"] {
            assert!(!may_be_shell_prompt(row, false) && !may_ask_for_secret(row), "{row}");
        }
        assert!(may_be_shell_prompt("➜  app ", true) && !may_be_shell_prompt("Name: ", true));
    }
}
