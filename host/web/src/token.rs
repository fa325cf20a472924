//! Unguessable tokens, which live only in memory.

use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use subtle::ConstantTimeEq;

/// It has no `Debug`, so that no log can hold it.
pub struct Token {
    text: String,
    /// How long it lasts without being renewed. `None` is for ever.
    lifetime: Option<Duration>,
    renewed: Instant,
}

impl Token {
    pub fn new(lifetime: Option<Duration>) -> Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|error| anyhow!("cannot make a token: {error}"))?;
        let text = format!("{:032x}", u128::from_le_bytes(bytes));
        Ok(Self { text, lifetime, renewed: Instant::now() })
    }

    pub fn reveal(&self) -> &str {
        &self.text
    }

    pub fn admits(&self, offered: &str) -> bool {
        bool::from(self.text.as_bytes().ct_eq(offered.as_bytes())) && !self.has_expired()
    }

    pub fn renew(&mut self) {
        self.renewed = Instant::now();
    }

    pub fn has_expired(&self) -> bool {
        self.time_left() == Some(Duration::ZERO)
    }

    pub fn time_left(&self) -> Option<Duration> {
        self.lifetime.map(|lifetime| lifetime.saturating_sub(self.renewed.elapsed()))
    }
}
