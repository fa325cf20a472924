//! A test that failed, or code that did not compile.

use std::fmt;

const MESSAGE_LINES: usize = 16;
const LINE_BYTES: usize = 300;

#[derive(Default)]
pub struct Findings {
    pub failures: Vec<Failure>,
    /// The runner has counted more than those.
    pub is_partial: bool,
    /// The runner's own counts.
    pub totals: String,
    /// The log as a person would see it, where the runner has printed it for programs.
    pub plain: Option<String>,
}

#[derive(Default)]
pub struct Failure {
    pub name: String,
    pub file: Option<String>,
    pub line: Option<u32>,
    pub lines: Vec<String>,
}

impl Failure {
    pub fn named(name: &str) -> Self {
        Self { name: name.trim().to_owned(), ..Self::default() }
    }

    /// Takes the place that `text` starts with, as in `a.rs:3:9: more`. Returns what follows it.
    pub fn place_at<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let (file, line, rest) = place(text)?;
        (self.file, self.line) = (Some(file.to_owned()), Some(line));
        Some(rest)
    }

    pub fn say(&mut self, line: &str) {
        if !line.trim().is_empty() {
            self.lines.push(line[..line.floor_char_boundary(LINE_BYTES)].trim_end().to_owned());
        }
    }

    /// Makes its file a path from the workspace, where the runner gave one from `folder`.
    pub fn locate(&mut self, folder: &str, workspace: &str) {
        let Some(file) = &mut self.file else { return };
        if !file.starts_with('/') {
            *file = format!("{folder}/{}", file.trim_start_matches("./"));
        }
        *file = file.strip_prefix(&format!("{workspace}/")).unwrap_or(file).to_owned();
    }

    /// A long one keeps both ends, since runners put the cause at either.
    pub fn message(&self) -> String {
        let (lines, half) = (&self.lines, MESSAGE_LINES / 2);
        match lines.len().checked_sub(MESSAGE_LINES).filter(|&omitted| omitted > 1) {
            Some(omitted) => {
                [&lines[..half], &[format!("[{omitted} lines]")], &lines[half + omitted..]]
                    .concat()
                    .join("\n")
            }
            None => lines.join("\n"),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.file.iter().try_for_each(|file| write!(formatter, "{file}:"))?;
        self.line.iter().try_for_each(|line| write!(formatter, "{line}:"))?;
        let gap = if self.file.is_some() { " " } else { "" };
        write!(formatter, "{gap}{}\n{}", self.name, self.message())
    }
}

/// The file and the line that `text` starts with, and what follows them and any column.
pub fn place(text: &str) -> Option<(&str, u32, &str)> {
    let (file, rest) = text.split_once(':')?;
    let after = rest.trim_start_matches(|it: char| it.is_ascii_digit());
    let line = rest[..rest.len() - after.len()].parse().ok()?;
    let column =
        after.strip_prefix(':').map(|it| it.trim_start_matches(|it: char| it.is_ascii_digit()));
    let after = column.map_or(after, |it| it.strip_prefix(':').unwrap_or(it));
    file.contains('.').then_some((file, line, after.trim_start()))
}
