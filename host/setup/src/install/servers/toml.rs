//! Codex's list of servers.
//!
//! Edits are spliced into the text, because printing a parsed document would change its line ends
//! and regroup its dotted keys.

use std::ops::Range;

use anyhow::{Context, Result, ensure};
use toml_edit::{Array, Document, InlineTable, Item, Value};

use super::entry::{NAME, Registered, Servers};

const LIST: &str = "mcp_servers";
const VARIABLES: &str = "env_vars";
const WIDTH: usize = 100;
const UNUSUAL: &str = "the list of servers has an unusual form; edit it by hand";

pub struct TomlServers(Document<String>);

impl TomlServers {
    pub fn parse(text: &str) -> Result<Self> {
        let document = Document::parse(text.to_owned())?;
        ensure!(document.get(LIST).is_none_or(Item::is_table_like), "{LIST} should be a table");
        Ok(Self(document))
    }

    fn entry(&self) -> Option<&Item> {
        self.0.get(LIST)?.get(NAME)
    }

    fn program(&self) -> Option<&Item> {
        self.entry()?.get("command")
    }

    /// The list, if it is written within braces.
    fn inline(&self) -> Option<&InlineTable> {
        self.0.get(LIST)?.as_inline_table()
    }

    fn splice(&self, range: Range<usize>, new: &str) -> Result<String> {
        let mut text = self.0.raw().to_owned();
        text.replace_range(range, new);
        checked(text)
    }

    /// Inserts lines, with the file's own line ends.
    fn insert(&self, at: usize, new: &str) -> Result<String> {
        let newline = if self.0.raw().contains("\r\n") { "\r\n" } else { "\n" };
        self.splice(at..at, &new.replace('\n', newline))
    }

    /// Adds `key = value` to the entry, behind its arguments. Gives `None` for an unusual form.
    fn with_key(&self, assignment: &str) -> Option<Result<String>> {
        let (text, entry) = (self.0.raw(), self.entry()?);
        let keys = entry.as_table_like()?;
        let (key, value) = keys.get_key_value("args").or_else(|| keys.get_key_value("command"))?;
        let (start, end) = (key.span()?.start, value.span()?.end);
        if entry.is_inline_table() {
            return (!keys.is_dotted()).then(|| self.insert(end, &format!(", {assignment}")));
        }
        // The indentation, and the tables of a dotted key.
        let prefix = text[..start].rsplit('\n').next()?;
        let line_end = text[end..].find(['\r', '\n']).map_or(text.len(), |at| end + at);
        Some(self.insert(line_end, &format!("\n{prefix}{assignment}")))
    }

    /// The entry in an inline list, with one of the commas beside it.
    fn inline_entry(&self, list: &InlineTable) -> Option<Range<usize>> {
        let text = self.0.raw();
        let (key, entry) = list.get_key_value(NAME)?;
        let (start, end) = (key.span()?.start, entry.span()?.end);
        Some(match text[end..].trim_start().strip_prefix(',') {
            Some(rest) => text[..start].trim_end_matches(' ').len()..text.len() - rest.len(),
            None => text[..start].trim_end().strip_suffix(',').map_or(start, str::len)..end,
        })
    }
}

impl Servers for TomlServers {
    fn registered(&self) -> Registered {
        match self.program().and_then(Item::as_str) {
            Some(program) => Registered::Runs(program.to_owned()),
            None if self.entry().is_some() => Registered::Otherwise,
            None => Registered::No,
        }
    }

    fn passes(&self, variable: &str) -> bool {
        let member = |key| self.entry()?.get(key);
        // An item is a name, or a table that has one.
        let is_it = |item: &Value| {
            let name = item.as_inline_table().map_or(Some(item), |table| table.get("name"));
            name.and_then(Value::as_str) == Some(variable)
        };
        member(VARIABLES).and_then(Item::as_array).is_some_and(|list| list.iter().any(is_it))
            || member("env").is_some_and(|env| env.get(variable).is_some())
    }

    fn with_entry(&self, program: &str, arguments: &[&str]) -> Result<String> {
        let command = format!("command = {}", Value::from(program));
        let args = format!("args = {}", Array::from_iter(arguments.iter().copied()));
        if let Some(list) = self.inline() {
            let inside = list.span().context(UNUSUAL)?.start + 1;
            let comma = if list.is_empty() { "" } else { "," };
            return self
                .splice(inside..inside, &format!(" {NAME} = {{ {command}, {args} }}{comma}"));
        }
        let text = self.0.raw();
        let gap = match text.chars().last() {
            None => "",
            Some('\n') => "\n",
            Some(_) => "\n\n",
        };
        let table = format!("{gap}[{LIST}.{NAME}]\n{command}\n{args}\n");
        self.insert(text.len(), &table)
    }

    fn with_program(&self, program: &str) -> Result<String> {
        let span = self.program().and_then(Item::span).context(UNUSUAL)?;
        self.splice(span, &Value::from(program).to_string())
    }

    fn with_variables(&self, names: &[&str]) -> Result<String> {
        let rows = rows(names);
        let Some(list) = self.entry().and_then(|entry| entry.get(VARIABLES)) else {
            return self.with_key(&format!("{VARIABLES} = [{rows}\n]")).context(UNUSUAL)?;
        };
        let list = list.as_array().with_context(|| format!("{VARIABLES} should be a list"))?;
        // At the front, no comma or comment of the user's is in the way.
        let inside = list.span().context(UNUSUAL)?.start + 1;
        let has_break = self.0.raw()[inside..].starts_with(['\r', '\n']);
        self.insert(inside, &if has_break { rows } else { rows + "\n  " })
    }

    fn without_entry(&self) -> Result<String> {
        if let Some(list) = self.inline() {
            return self.splice(self.inline_entry(list).context(UNUSUAL)?, "");
        }
        let mut text = self.0.raw().to_owned();
        let mut ranges = self.entry().map(|entry| lines_of(entry, &text)).unwrap_or_default();
        ranges.sort_by_key(|range| range.start);
        for range in ranges.into_iter().rev() {
            text.replace_range(range, "");
        }
        checked(text)
    }
}

/// Items of a list, in indented rows that each follow a line end.
fn rows(names: &[&str]) -> String {
    let mut rows: Vec<String> = Vec::new();
    for item in names.iter().map(|&name| format!(" {},", Value::from(name))) {
        match rows.last_mut() {
            Some(row) if row.len() + item.len() <= WIDTH => row.push_str(&item),
            _ => rows.push(format!("\n {item}")),
        }
    }
    rows.concat()
}

/// The lines that define an item, which may be spread over the file.
fn lines_of(item: &Item, text: &str) -> Vec<Range<usize>> {
    let whole_lines = |span: Range<usize>| {
        let start = text[..span.start].rfind('\n').map_or(0, |at| at + 1);
        start..text[span.end..].find('\n').map_or(text.len(), |at| span.end + at + 1)
    };
    let Some(table) = item.as_table() else { return Vec::from_iter(item.span().map(whole_lines)) };
    let header = table.span().filter(|_| !table.is_implicit() && !table.is_dotted()).map(|span| {
        let Range { start, end } = whole_lines(span.start..span.start);
        // With the blank line that sets it off.
        let blank = ["\n\n", "\n\r\n"].into_iter().find(|gap| text[..start].ends_with(gap));
        start - blank.map_or(0, |gap| gap.len() - 1)..end
    });
    header.into_iter().chain(table.iter().flat_map(|(_, item)| lines_of(item, text))).collect()
}

fn checked(text: String) -> Result<String> {
    ensure!(Document::parse(text.as_str()).is_ok(), UNUSUAL);
    Ok(text)
}
