//! Which pages are let in.
//!
//! A link ends up where an agent can read it: in the browser's command line and history file.
//! So it works once, and buys a token. The browser keeps that for this origin alone, among the files that
//! terminals cannot read.

use std::collections::HashMap;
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
    /// By the name that each tab has given itself.
    feeds: Mutex<HashMap<String, mpsc::Sender<Request>>>,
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
        admitted.push(Arc::new(Page { token: Mutex::new(token), feeds: Mutex::default() }));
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

    /// Where a tab's requests go.
    pub fn feed(&self, tab: &str) -> Option<mpsc::Sender<Request>> {
        lock(&self.feeds).get(tab).cloned()
    }

    /// Ends the tab's former feed, whose connection may have died unnoticed.
    pub fn replace_feed(&self, tab: &str, feed: mpsc::Sender<Request>) {
        let mut feeds = lock(&self.feeds);
        feeds.retain(|_, feed| !feed.is_closed());
        feeds.insert(tab.into(), feed);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
