//! Which pages are let in.
//!
//! A link ends up where an agent can read it: in the browser's command line and history file.
//! So it works once, and buys a token that the page keeps only in memory.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;
use termhost_protocol::Request;
use tokio::sync::{mpsc, watch};

use super::token::Token;

pub struct Pages {
    link_code: watch::Sender<Token>,
    admitted: Mutex<Vec<Arc<Page>>>,
    max_idle: Option<Duration>,
}

pub struct Page {
    token: Mutex<Token>,
    feed: Mutex<Option<mpsc::Sender<Request>>>,
}

impl Pages {
    pub fn new(max_idle: Option<Duration>) -> Result<Self> {
        let link_code = watch::Sender::new(Token::new(None)?);
        Ok(Self { link_code, admitted: Mutex::default(), max_idle })
    }

    /// The code of the one link that works, which changes at each use.
    pub fn link_codes(&self) -> watch::Receiver<Token> {
        self.link_code.subscribe()
    }

    /// Trades the link's code for a new page's token.
    pub fn admit(&self, code: &str) -> Result<Option<String>> {
        let mut admitted = lock(&self.admitted);
        if !self.link_code.borrow().admits(code) {
            return Ok(None);
        }
        let token = Token::new(self.max_idle)?;
        let text = token.reveal().to_owned();
        self.link_code.send_replace(Token::new(None)?);
        admitted.retain(|page| !page.token().has_expired());
        admitted.push(Arc::new(Page { token: Mutex::new(token), feed: Mutex::default() }));
        Ok(Some(text))
    }

    pub fn find(&self, token: &str) -> Option<Arc<Page>> {
        lock(&self.admitted).iter().find(|page| page.token().admits(token)).cloned()
    }
}

impl Page {
    pub fn token(&self) -> MutexGuard<'_, Token> {
        lock(&self.token)
    }

    /// Where the page's requests go.
    pub fn feed(&self) -> Option<mpsc::Sender<Request>> {
        lock(&self.feed).clone()
    }

    /// Ends the former feed, whose connection may have died unnoticed.
    pub fn replace_feed(&self, feed: mpsc::Sender<Request>) {
        *lock(&self.feed) = Some(feed);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
