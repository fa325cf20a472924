//! The key, from the environment to the one header that carries it.

use std::cmp::Reverse;
use std::env;

use anyhow::{Context, Result};
use percent_encoding::percent_decode_str;
use reqwest::Url;
use termhost_os::secrets;

use super::address::parse_base_url;

pub const BASE_URL: &str = "OPENAI_BASE_URL";
pub const OPENAI_KEY: &str = "OPENAI_API_KEY";
const DEEPSEEK_KEY: &str = "DEEPSEEK_API_KEY";
/// A shorter credential can occur in ordinary text by chance.
const UNMISTAKABLE_BYTES: usize = 16;

/// The credentials that the environment held. It has no `Debug`, so that nothing can log them.
#[derive(Default)]
pub struct Key {
    /// It can hold a password or a token.
    pub(super) base_url: Option<String>,
    openai: Option<String>,
    deepseek: Option<String>,
    /// The longest first, since one can hold another.
    secrets: Vec<String>,
}

impl Key {
    /// Moves the credentials out of the environment. The process must have no other thread.
    pub fn take() -> Result<Self> {
        let read = |name| Some(bare(&env::var_os(name)?.to_string_lossy())?.to_owned());
        let key = Self::new(read(BASE_URL), read(OPENAI_KEY), read(DEEPSEEK_KEY));
        for (name, value) in env::vars_os() {
            if key.is_withheld(&name.to_string_lossy(), &value.to_string_lossy()) {
                secrets::erase_variable(&name);
            }
        }
        if !key.secrets.is_empty() {
            secrets::guard_memory().context("cannot close the key's memory to other processes")?;
        }
        Ok(key)
    }

    fn new(base_url: Option<String>, openai: Option<String>, deepseek: Option<String>) -> Self {
        let [openai, deepseek] = [openai, deepseek]
            .map(|key| key.map(|it| it.strip_prefix("Bearer ").unwrap_or(&it).trim().to_owned()));
        let url = base_url.as_deref().and_then(|it| parse_base_url(it).ok());
        let mut key = Self::default();
        let in_url = url.iter().flat_map(credentials);
        for secret in in_url.chain(openai.clone()).chain(deepseek.clone()) {
            key.hide(secret);
        }
        Self { base_url, openai, deepseek, ..key }
    }

    /// `text`, with `[key]` in place of each credential.
    pub fn redact(&self, text: &str) -> String {
        self.secrets.iter().fold(text.to_owned(), |text, secret| text.replace(secret, "[key]"))
    }

    /// Whether `text` holds a credential that cannot be there by chance.
    pub fn is_quoted_in(&self, text: &str) -> bool {
        self.secrets.iter().any(|it| it.len() >= UNMISTAKABLE_BYTES && text.contains(it))
    }

    /// How many bytes at the end of `text` are the start of a credential.
    pub fn begun_in(&self, text: &str) -> usize {
        let starts =
            self.secrets.iter().flat_map(|it| it.char_indices().map(move |(end, _)| &it[..end]));
        starts.filter(|start| text.ends_with(start)).map(str::len).max().unwrap_or(0)
    }

    /// Has [`Self::redact`] hide one more spelling of a credential.
    pub(super) fn hide(&mut self, secret: String) {
        if !is_placeholder(&secret) {
            self.secrets.push(secret);
            self.secrets.sort_by_key(|it| Reverse(it.len()));
        }
    }

    /// The key for a server, after the name of its variable.
    pub(super) fn token(&self, is_deepseek: bool) -> Option<(&'static str, &str)> {
        let deepseek = self.deepseek.as_deref().filter(|_| is_deepseek);
        deepseek.map(|it| (DEEPSEEK_KEY, it)).or(self.openai.as_deref().map(|it| (OPENAI_KEY, it)))
    }

    fn is_withheld(&self, name: &str, value: &str) -> bool {
        // Windows ignores the case of names.
        let is_named = |wanted| name.eq_ignore_ascii_case(wanted);
        is_named(OPENAI_KEY)
            || is_named(DEEPSEEK_KEY)
            || (is_named(BASE_URL) && value.contains(['@', '?']))
            || self.secrets.iter().any(|secret| value.contains(secret))
    }
}

/// A value without the blanks and quotes that env files leave on it, if anything remains.
fn bare(value: &str) -> Option<&str> {
    let bare = value.trim_matches(|it: char| it.is_whitespace() || it == '"' || it == '\'');
    (!bare.is_empty()).then_some(bare)
}

/// The secrets in a URL, as written and as the server reads them.
fn credentials(url: &Url) -> Vec<String> {
    let parameters = url.query().unwrap_or_default().split('&').filter_map(|pair| {
        let (name, value) = pair.split_once('=')?;
        let name = name.to_ascii_lowercase();
        let words = ["auth", "code", "key", "password", "secret", "sig", "token"];
        words.iter().any(|word| name.contains(word)).then_some(value)
    });
    let written = parameters.chain([url.password().unwrap_or(url.username())]);
    written.flat_map(|it| [it.into(), percent_decode_str(it).decode_utf8_lossy().into()]).collect()
}

/// Local servers take any key, so people give a word. Hiding that would mangle ordinary text.
fn is_placeholder(key: &str) -> bool {
    let is_word = key.len() < UNMISTAKABLE_BYTES && key.bytes().all(|it| it.is_ascii_alphabetic());
    key.len() < 7 || is_word || ["lm-studio", "not-needed"].contains(&key)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn credentials_are_redacted_and_placeholders_are_not() {
        #[track_caller]
        fn check(base_url: &str, key: &str, text: &str, expected: &str) {
            let key = Key::new(Some(base_url.into()), Some(key.into()), None);
            assert_eq!(key.redact(text), expected);
        }
        check("localhost", "sk-12345", "sk-12345, not sk-1234", "[key], not sk-1234");
        check("localhost", "Bearer sk-12345", "got sk-12345", "got [key]");
        check("localhost", "OnlyLettersButManyOfThem", "OnlyLettersButManyOfThem", "[key]");
        for placeholder in ["x", "none", "ollama", "EMPTY", "anything", "lm-studio", "1234"] {
            check("localhost", placeholder, placeholder, placeholder);
        }
        check("http://me:p%40ss-word@localhost", "x", "p@ss-word p%40ss-word", "[key] [key]");
        check("http://token-123@localhost", "x", "token-123", "[key]");
        check("localhost?v=2024-10-21&Key=abc-123", "x", "2024-10-21 abc-123", "2024-10-21 [key]");
        check("localhost?key=abc-123", "abc-123-456", "abc-123-456", "[key]");
    }

    #[test]
    fn only_deepseek_gets_its_key() {
        let both = Key::new(None, Some("o".into()), Some("d".into()));
        assert_eq!(both.token(true), Some((DEEPSEEK_KEY, "d")));
        assert_eq!(both.token(false), Some((OPENAI_KEY, "o")));
        assert_eq!(Key::new(None, None, Some("d".into())).token(false), None);
        assert_eq!(Key::new(None, Some("o".into()), None).token(true), Some((OPENAI_KEY, "o")));
    }
}
