//! The variables that a shell starts with.

use std::ffi::{OsStr, OsString};

use termhost_os::programs::{NULL_DEVICE, UTF8_LOCALE, VARIABLES_IGNORE_CASE, has_locale};
use termhost_sandbox::{Terms, is_secret};
pub(crate) use termhost_shell::Variables;

/// They describe the terminal or the shell that the host itself was started from.
pub(crate) const STALE: &[&str] = &[
    "BASHOPTS",
    "COLUMNS",
    "LINES",
    "OLDPWD",
    "PROMPT_COMMAND",
    "PS0",
    "PS1",
    "PS2",
    "PWD",
    "SHELLOPTS",
    "STY",
    "TERMCAP",
    "TERM_PROGRAM",
    "TERM_PROGRAM_VERSION",
    "TMUX",
    "TMUX_PANE",
];

const FIXED: &[(&str, &str)] = &[
    ("TERM", "xterm-256color"),
    // Exported, so that a nested or replaced Bash keeps no history either.
    ("HISTFILE", ""),
    ("NODE_REPL_HISTORY", ""),
    ("PYTHON_HISTORY", NULL_DEVICE),
    ("PSQL_HISTORY", NULL_DEVICE),
    ("SQLITE_HISTORY", NULL_DEVICE),
    ("LESSHISTFILE", "-"),
    ("PAGER", "cat"),
    ("GIT_PAGER", "cat"),
    ("GH_PAGER", "cat"),
    ("MANPAGER", "cat"),
    ("PSQL_PAGER", "cat"),
    ("SYSTEMD_PAGER", "cat"),
    ("AWS_PAGER", ""),
    ("BAT_PAGER", ""),
    // Apple's Bash would start with advice to use zsh.
    ("BASH_SILENCE_DEPRECATION_WARNING", "1"),
    ("POWERSHELL_UPDATECHECK", "Off"),
];

/// What is inherited, with the settings that an agent's terminal needs, and the names of the
/// secrets that were left out.
pub(crate) fn environment(
    inherited: &Variables,
    terms: &Terms,
    login: bool,
) -> (Variables, Vec<String>) {
    let (mut variables, mut withheld) = (Variables::new(), Vec::new());
    for (name, value) in inherited {
        let shown = name.to_string_lossy();
        if STALE.contains(&&*shown) {
        } else if is_secret(&shown, &value.to_string_lossy()) && !terms.reveals(name) {
            withheld.push(shown.into_owned());
        } else {
            variables.insert(name.clone(), value.clone());
        }
    }
    variables.extend(FIXED.iter().map(|&(name, value)| (name.into(), value.into())));
    if !login {
        variables.insert("INPUTRC".into(), NULL_DEVICE.into());
    }
    use_utf8(&mut variables);
    (variables, withheld)
}

/// Sets a variable, in place of any that the system takes for the same.
pub(crate) fn set(
    variables: &mut Variables,
    name: impl Into<OsString>,
    value: impl Into<OsString>,
) {
    let name = name.into();
    if VARIABLES_IGNORE_CASE {
        variables.retain(|other, _| !other.eq_ignore_ascii_case(&name));
    }
    variables.insert(name, value.into());
}

/// Replaces a locale that is not UTF-8, or that is not installed and so would act as ASCII.
fn use_utf8(variables: &mut Variables) {
    let is_usable = |locale: &OsStr| {
        let name = locale.to_string_lossy().to_ascii_lowercase().replace('-', "");
        name.contains("utf8") && has_locale(locale)
    };
    variables.retain(|name, locale| match name.to_str() {
        Some("LANG" | "LC_ALL" | "LC_CTYPE") => is_usable(locale),
        // One category that is not installed makes programs drop the whole locale.
        Some("LC_COLLATE" | "LC_MESSAGES" | "LC_MONETARY" | "LC_NUMERIC" | "LC_TIME") => {
            has_locale(locale)
        }
        _ => true,
    });
    variables.entry("LANG".into()).or_insert_with(|| UTF8_LOCALE.into());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn check(name: &str, inherited: &str, expected: Option<&str>) {
        let terms =
            Terms { mode: termhost_types::Mode::FullAccess, writable: vec![], grants: vec![] };
        let (variables, _) = environment(&[(name.into(), inherited.into())].into(), &terms, false);
        assert_eq!(variables.get(OsStr::new(name)).and_then(|it| it.to_str()), expected);
    }

    #[test]
    fn the_locale_is_an_installed_utf8_one() {
        check("LC_ALL", "C", None);
        check("LC_COLLATE", "C", Some("C"));
        check("LANG", "de_DE.ISO-8859-1", Some(UTF8_LOCALE));
        check("LANG", "xx_YY.UTF-8", Some(UTF8_LOCALE));
    }
}
