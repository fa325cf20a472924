//! Regular expressions from callers.

use regex::bytes::{Regex, RegexBuilder};

use crate::{ErrorKind, Result};

/// A regular expression within the limits. `^` and `$` match at each line.
#[derive(Debug, Clone)]
pub struct Pattern(pub Regex);

impl Pattern {
    /// The longest source that is accepted.
    pub const MAX_BYTES: usize = 4096;
    const MAX_COMPILED_BYTES: usize = 4 << 20;

    /// One that matches `text` itself, in either case.
    pub fn literal(argument: &str, text: &str) -> Result<Self> {
        Self::new(argument, &format!("(?i){}", regex::escape(text)))
    }

    /// Compiles `source`. An error names `argument` as the cause.
    pub fn new(argument: &str, source: &str) -> Result<Self> {
        let too_large = |limit: &str| {
            ErrorKind::LimitReached.because(format!("{argument} {limit}; use a simpler pattern"))
        };
        if source.len() > Self::MAX_BYTES {
            return Err(too_large("is over 4096 bytes"));
        }
        let mut builder = RegexBuilder::new(source);
        match builder.multi_line(true).size_limit(Self::MAX_COMPILED_BYTES).build() {
            Ok(regex) => Ok(Self(regex)),
            Err(regex::Error::CompiledTooBig(_)) => Err(too_large("compiles to over 4 MiB")),
            Err(error) => {
                let error = error.to_string();
                let cause = error.rsplit("error: ").next().unwrap_or(&error);
                Err(ErrorKind::InvalidArgument.because(format!(
                    "{argument} is not a valid regular expression: {cause}. \
                     Put a backslash before a literal ( [ {{ * + or ?"
                )))
            }
        }
    }
}
