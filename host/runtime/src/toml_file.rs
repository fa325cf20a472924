//! TOML files that people type: how their mistakes are reported.

use std::fmt::Display;
use std::ops::Range;

use anyhow::{Error, Result, anyhow};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use termhost_os::text_file::normalise;
use toml::Spanned;
use toml::de::DeTable;

/// Parses a file whose `format` key may be at most `newest`.
pub fn parse_versioned<T: DeserializeOwned>(text: &str, newest: u32) -> Result<T> {
    // Read alone and first, as a later format may have keys that this one refuses.
    #[derive(Deserialize)]
    struct Versioned {
        format: Option<u32>,
    }

    let wrong = match parse::<Versioned>(text)?.format {
        None => format!("the key `format` is missing; start the file with `format = {newest}`"),
        Some(0) => format!("format must be {newest}"),
        Some(format) if format > newest => format!("format {format} needs a newer termhost"),
        Some(_) => return parse(text),
    };
    Err(mistake(text, &["format"], wrong))
}

/// Parses `text`. An error is one line, which gives the line's number and the nearest right key.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    let text = normalise(text);
    toml::from_str(&text).map_err(|error| {
        let message = misplaced::<T>(error.message()).unwrap_or_else(|| reword(error.message()));
        // What the whole file lacks has no line.
        let span = error.span().filter(|span| span.start > 0 || !message.starts_with("the key"));
        let Some(span) = span else { return anyhow!(message) };
        let number = line_at(&text, span.start);
        let hint = text.lines().nth(number - 1).and_then(typing_hint).unwrap_or_default();
        anyhow!("line {number}: {message}{hint}")
    })
}

/// An error about the value at `keys`, such as `["plugins", "demo", "port"]`, with its line.
pub fn mistake(text: &str, keys: &[&str], message: impl Display) -> Error {
    match line_of(&normalise(text), keys) {
        Some(number) => anyhow!("line {number}: {message}"),
        None => anyhow!("{message}"),
    }
}

/// The line on which a value starts, given the span that [`parse`] found for it in `text`.
pub fn line_of_span(text: &str, span: Range<usize>) -> usize {
    line_at(&normalise(text), span.start)
}

/// Says that `word` is not a known `kind` of thing, and which of `known` was probably meant.
pub fn unknown(kind: &str, word: &str, known: &[&str]) -> String {
    let plain = word.to_lowercase();
    let likeness = |name: &str| strsim::jaro_winkler(&plain, &name.to_lowercase());
    let nearest = known.iter().max_by(|one, other| likeness(one).total_cmp(&likeness(other)));
    let advice = match nearest {
        Some(name) if likeness(name) >= 0.8 => format!("did you mean `{name}`?"),
        Some(_) => format!("expected one of `{}`", known.join("`, `")),
        None => "there are none".to_owned(),
    };
    format!("unknown {kind} `{:.80}`; {advice}", word.escape_debug().to_string())
}

/// Explains a key of `T` itself that was written below a table's header, and so went into the table.
fn misplaced<T: DeserializeOwned>(message: &str) -> Option<String> {
    let (key, _) = message.strip_prefix("unknown field `")?.split_once('`')?;
    // Only a key that `T` has gets as far as its value.
    let probe = toml::Table::from_iter([(key.to_owned(), f64::NAN.into())]);
    let is_known = probe.try_into::<T>().err()?.message().starts_with("invalid type");
    is_known.then(|| {
        format!("unknown key `{key}` in this table; the file's own keys go above the first [table]")
    })
}

/// Puts serde's messages in the words of TOML, and adds the nearest right name.
fn reword(message: &str) -> String {
    let names = Vec::from_iter(message.split('`').skip(1).step_by(2));
    match (message.split(" `").next(), &names[..]) {
        (Some("unknown field"), [word, known @ ..]) => unknown("key", word, known),
        (Some("unknown variant"), [word, known @ ..]) => unknown("value", word, known),
        (Some("missing field"), [key]) => format!("the key `{key}` is missing"),
        _ => message
            .replace("a sequence", "a list")
            .replace("a map", "a table")
            .replace("expected u32", "expected a whole number")
            .replace('\n', "; "),
    }
}

/// Names what a word processor, a web page or a chat left in `line`.
fn typing_hint(line: &str) -> Option<&'static str> {
    if line.trim_start().starts_with("```") {
        return Some(" (the line is a Markdown fence; delete it and the one that closes it)");
    }
    line.chars().find_map(|character| match character {
        '“' | '”' | '‘' | '’' => {
            Some(" (the line has curly quotes; TOML needs straight ones)")
        }
        '\u{a0}' | '\u{200b}' | '\u{feff}' => Some(" (the line has an invisible character)"),
        _ => None,
    })
}

fn line_of(text: &str, keys: &[&str]) -> Option<usize> {
    let root = DeTable::parse(text).ok().map(Spanned::into_inner)?;
    let (last, tables) = keys.split_last()?;
    let table =
        tables.iter().try_fold(&root, |table, key| table.get(*key)?.get_ref().as_table())?;
    Some(line_at(text, table.get(*last)?.span().start))
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_is_placed_however_its_key_is_written() {
        for text in ["[a.b]\r\nc = 1", "\na.b.c = 1", "[a]\nb = { c = 1 }"] {
            assert_eq!(mistake(text, &["a", "b", "c"], "wrong").to_string(), "line 2: wrong");
        }
    }
}
