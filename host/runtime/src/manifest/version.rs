//! Versions as authors write them: `1`, `v1.2` or `1.2.3-beta.1`.

use anyhow::{Result, bail};
use semver::Version;

use crate::toml_file;

const KEY: &str = "termhost-version";
const TERMHOST: &str = env!("CARGO_PKG_VERSION");

/// Whether `new` could come before `old`. Of two that differ and have no order, either could.
pub(crate) fn may_be_older(new: &str, old: &str) -> bool {
    let order = parse(new).zip(parse(old)).map(|(new, old)| new.cmp_precedence(&old));
    order.map_or(new != old, |order| order.is_lt())
}

/// Fails if the manifest `text` asks for a later termhost.
pub(super) fn check_least_termhost(text: &str) -> Result<()> {
    let Some(least) = toml_file::parse::<toml::Table>(text)?.remove(KEY) else { return Ok(()) };
    let wrong = match least.as_str().and_then(parse) {
        None => format!("{KEY} must be a version in quotes, such as \"{TERMHOST}\""),
        Some(least) if may_be_older(TERMHOST, &least.to_string()) => {
            format!("the plugin needs termhost {least} or newer, and this is {TERMHOST}")
        }
        Some(_) => return Ok(()),
    };
    bail!(toml_file::mistake(text, &[KEY], wrong))
}

fn parse(text: &str) -> Option<Version> {
    let text = text.trim().trim_start_matches(['v', 'V']);
    let (numbers, rest) = text.split_at(text.find(['-', '+']).unwrap_or(text.len()));
    let padding = ".0".repeat(3usize.saturating_sub(numbers.split('.').count()));
    [numbers, &padding, rest].concat().parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_are_ordered_by_number() {
        for (low, high) in
            [("0.9", "0.10"), ("1", "v1.0.1"), ("2.0.0-rc.2", "2.0.0-rc.10"), ("2-rc", "2")]
        {
            assert!(may_be_older(low, high) && !may_be_older(high, low), "{low} {high}");
        }
        assert!(!may_be_older("1", "1.0.0+build") && !may_be_older("nightly", "nightly"));
        assert!(may_be_older("nightly", "1") && may_be_older("1", "nightly"));
    }
}
