//! One thing that `doctor` has checked.

use serde::Serialize;
use termhost_types::one_line;

const MAX_DETAIL_CHARS: usize = 1000;

#[derive(Serialize)]
pub struct Finding {
    pub subject: String,
    pub level: Level,
    detail: String,
    fix: Option<String>,
}

#[derive(Serialize, Clone, Copy, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Ok,
    /// Something optional is missing, or weaker than it could be.
    Note,
    Problem,
}

impl Level {
    pub fn of(self, subject: &str, detail: impl Into<String>) -> Finding {
        Finding { subject: subject.to_owned(), level: self, detail: detail.into(), fix: None }
    }
}

impl Finding {
    pub fn fix(self, fix: impl Into<String>) -> Self {
        Self { fix: Some(fix.into()), ..self }
    }

    pub fn describe(&self) -> String {
        let level = match self.level {
            Level::Ok => "ok",
            Level::Note => "note",
            Level::Problem => "PROBLEM",
        };
        let detail = one_line(&self.detail, MAX_DETAIL_CHARS);
        let fix = self.fix.as_ref().map(|fix| format!("{:9}fix: {fix}\n", ""));
        format!("{level:9}{}: {detail}\n{}", self.subject, fix.unwrap_or_default())
    }
}
