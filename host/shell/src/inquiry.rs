//! How the user's own shell is asked what its start-up files set up.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// Names the folder for the answer, and tells a start-up file that termhost is reading it.
pub const ANSWER_FOLDER: &str = "TERMHOST_PROFILE";

/// Rc files do nothing unless the shell is interactive. With no terminal, one that
/// asks a question or starts tmux gives up at once.
const START: &str = r#"exec "$0" -l -i -c "$1" </dev/null >/dev/null 2>&1"#;
/// The same in all three shells. `exec` keeps the logout files from running.
const LIST_VARIABLES: &str = r#"exec /usr/bin/env -0 >"$TERMHOST_PROFILE/variables""#;
/// Left out are wrappers of builtins such as `cd`, which act as aliases do, and the handler of
/// unknown commands, which may offer to install them.
const LIST_FUNCTIONS: &str = r#"\builtin set +eu -f; IFS=$'\n'
\builtin unset -f command_not_found_handle $(\builtin compgen -b)
\builtin compgen -A function | while IFS= \builtin read -r __termhost_name; do
  \builtin declare -f -- "$__termhost_name"; \builtin printf '\0'
done >"$TERMHOST_PROFILE/functions"
"#;

/// A login shell that can be asked.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Inquiry {
    /// Its program.
    pub shell: PathBuf,
    /// `bash`, `zsh` or `fish`.
    pub kind: &'static str,
}

impl Inquiry {
    /// Runs [`Self::arguments`].
    pub const PROGRAM: &str = "/bin/sh";
    /// Gets each `NAME=value`, with a NUL after it. It is written last.
    pub const VARIABLES_FILE: &str = "variables";
    /// Gets each function's definition, with a NUL after it.
    pub const FUNCTIONS_FILE: &str = "functions";

    /// `None` unless `shell` is the absolute path of Bash, zsh or fish.
    pub fn of(shell: &Path) -> Option<Self> {
        // Packages of several versions have names such as `zsh-5.9` and `bash5`.
        let kind = shell.file_name()?.to_str()?.trim_end_matches(|it: char| !it.is_alphabetic());
        let kind = ["bash", "zsh", "fish"].into_iter().find(|&it| it == kind)?;
        shell.is_absolute().then(|| Self { shell: shell.into(), kind })
    }

    /// They have the shell write its answer into the folder that [`ANSWER_FOLDER`] names.
    pub fn arguments(&self) -> Vec<OsString> {
        // Only Bash's functions are of use in a terminal.
        let script =
            [if self.kind == "bash" { LIST_FUNCTIONS } else { "" }, LIST_VARIABLES].concat();
        vec!["-c".into(), START.into(), self.shell.clone().into(), script.into()]
    }
}

/// A script that defines `functions` in Bash. One that this Bash cannot parse costs no other.
pub fn definitions<'a>(functions: impl IntoIterator<Item = &'a [u8]>) -> Vec<u8> {
    let mut script = b"builtin shopt -s extglob\n".to_vec();
    for function in functions {
        let parts = Vec::from_iter(function.split(|&byte| byte == b'\''));
        script.extend([b"builtin eval -- '", &parts.join(&br"'\''"[..])[..], b"'\n"].concat());
    }
    script.extend(b"builtin shopt -u extglob\n");
    script
}
