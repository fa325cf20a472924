//! The bracketed line that ends a result.

use termhost_guest_sdk::terminal::Info;

use crate::budget::clip;

/// A status line: facts, which it always states, and details, which it drops for want of room.
#[derive(Debug, Clone, Default)]
pub struct Note {
    clauses: Vec<Clause>,
}

#[derive(Debug, Clone)]
struct Clause {
    text: String,
    is_fact: bool,
}

impl Note {
    /// A note of one fact.
    pub fn new(fact: impl Into<String>) -> Self {
        Self { clauses: vec![Clause { text: fact.into(), is_fact: true }] }
    }

    /// Adds a fact, if there is one.
    pub fn fact_if(mut self, fact: Option<impl Into<String>>) -> Self {
        self.clauses.extend(fact.map(|text| Clause { text: text.into(), is_fact: true }));
        self
    }

    /// Adds a detail.
    pub fn detail(self, detail: impl Into<String>) -> Self {
        self.detail_if(Some(detail))
    }

    /// Adds a detail, if there is one.
    pub fn detail_if(mut self, detail: Option<impl Into<String>>) -> Self {
        self.clauses.extend(detail.map(|text| Clause { text: text.into(), is_fact: false }));
        self
    }

    /// Adds all of another note.
    pub fn then(mut self, next: Self) -> Self {
        self.clauses.extend(next.clauses);
        self
    }

    /// Says which terminal this is, after the first fact.
    pub fn naming(mut self, info: &Info) -> Self {
        let first_fact = self.clauses.iter().position(|clause| clause.is_fact);
        let name = Clause { text: format!("sessionId {}", info.id), is_fact: true };
        self.clauses.insert(first_fact.map_or(0, |at| at + 1), name);
        self
    }

    /// Drops the details.
    pub fn brief(mut self) -> Self {
        self.clauses.retain(|clause| clause.is_fact);
        self
    }

    /// The facts alone, with no brackets.
    pub fn facts(&self) -> String {
        self.join(|clause| clause.is_fact)
    }

    /// The line, in at most `max_bytes`.
    pub fn within(&self, max_bytes: usize) -> String {
        let room = max_bytes.saturating_sub("[]".len());
        let whole = self.join(|_| true);
        format!("[{}]", if whole.len() <= room { whole } else { clip(&self.facts(), room) })
    }

    fn join(&self, keep: fn(&&Clause) -> bool) -> String {
        Vec::from_iter(self.clauses.iter().filter(keep).map(|clause| &*clause.text)).join("; ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn details_go_before_facts_do() {
        let note = Note::new("lines 1-2").detail("more").then(Note::new("exit code: 3"));
        assert_eq!(note.within(40), "[lines 1-2; more; exit code: 3]");
        assert_eq!(note.within(30), "[lines 1-2; exit code: 3]");
        assert_eq!(note.within(10), "[lines…]");
    }
}
