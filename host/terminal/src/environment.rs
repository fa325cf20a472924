//! The variables that a shell starts with.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use termhost_os::programs::{NULL_DEVICE, UTF8_LOCALE, has_locale};
use termhost_sandbox::Policy;

type Variables = BTreeMap<OsString, OsString>;

/// They describe the terminal or the shell that the host itself was started from.
const STALE: &[&str] = &[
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

/// Where package managers keep downloads, and the folder of the workspace's cache for each.
const CACHES: &[(&str, &str)] = &[
    ("npm_config_cache", "npm"),
    ("pnpm_config_store_dir", "pnpm"),
    ("YARN_CACHE_FOLDER", "yarn"),
    ("YARN_GLOBAL_FOLDER", "yarn-global"),
    ("BUN_INSTALL_CACHE_DIR", "bun"),
    ("DENO_DIR", "deno"),
    ("PIP_CACHE_DIR", "pip"),
    ("UV_CACHE_DIR", "uv"),
    ("POETRY_CACHE_DIR", "poetry"),
    ("CARGO_HOME", "cargo"),
    ("GOCACHE", "go-build"),
    ("GOMODCACHE", "go-mod"),
    ("COMPOSER_CACHE_DIR", "composer"),
    ("CCACHE_DIR", "ccache"),
];

/// What is inherited, less credentials, with the settings that an agent's terminal needs.
pub(crate) fn environment(
    inherited: impl Iterator<Item = (OsString, OsString)>,
    policy: Option<&Policy>,
    login: bool,
) -> Variables {
    let is_kept = |name: &str| !is_credential(name) && !STALE.contains(&name);
    let mut variables: Variables =
        inherited.filter(|(name, _)| is_kept(&name.to_string_lossy())).collect();
    variables.extend(FIXED.iter().map(|&(name, value)| (name.into(), value.into())));
    if !login {
        variables.insert("INPUTRC".into(), NULL_DEVICE.into());
    }
    use_utf8(&mut variables);
    if let Some(scratch) = policy.and_then(|it| it.scratch.as_ref()) {
        variables.extend(["TMPDIR", "TMP", "TEMP"].map(|name| (name.into(), scratch.into())));
    }
    if let Some((policy, cache)) = policy.and_then(|it| Some((it, it.cache.as_ref()?))) {
        for (name, folder) in CACHES {
            variables.retain(|it, value| {
                !it.eq_ignore_ascii_case(name) || policy.allows(value.as_ref())
            });
            if !variables.keys().any(|it| it.eq_ignore_ascii_case(name)) {
                variables.insert(name.into(), cache.join(folder).into());
            }
        }
    }
    variables
}

/// Links, with their targets, that keep Cargo's settings in force in the workspace's cache.
pub(crate) fn cache_links(cache: &Path) -> Vec<(PathBuf, PathBuf)> {
    let cargo_home = std::env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(std::env::home_dir()?.join(".cargo")));
    let link = |name| Some((cache.join("cargo").join(name), cargo_home.as_ref()?.join(name)));
    let links = ["config.toml", "config", "credentials.toml"].into_iter().filter_map(link);
    links.filter(|(_, target)| target.exists()).collect()
}

fn is_credential(name: &str) -> bool {
    let name = name.to_ascii_uppercase();
    let git_index = name.strip_prefix("GIT_CONFIG_KEY_");
    // Git refuses to run when a setting that GIT_CONFIG_COUNT promises has no key.
    git_index.is_none_or(|index| index.parse::<u32>().is_err())
        && (name.starts_with("DSH_")
            || ["KEY", "PASSWORD", "SECRET", "TOKEN"].iter().any(|word| name.contains(word)))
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
        let variables = environment([(name.into(), inherited.into())].into_iter(), None, false);
        assert_eq!(variables.get(OsStr::new(name)).and_then(|it| it.to_str()), expected);
    }

    #[test]
    fn credentials_are_withheld() {
        for name in
            ["API_KEY", "PGPassword", "client_secret", "GH_TOKEN", "DSH_HOME", "GIT_CONFIG_KEY_X"]
        {
            check(name, "made-up", None);
        }
        check("GIT_CONFIG_KEY_12", "user.name", Some("user.name"));
        check("EDITOR", "vi", Some("vi"));
    }

    #[test]
    fn the_locale_is_an_installed_utf8_one() {
        check("LC_ALL", "C", None);
        check("LC_COLLATE", "C", Some("C"));
        check("LANG", "de_DE.ISO-8859-1", Some(UTF8_LOCALE));
        check("LANG", "xx_YY.UTF-8", Some(UTF8_LOCALE));
    }
}
