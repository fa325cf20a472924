//! `--panel`: the person's protocol inside MCP, for a client that shows the terminals itself.
//!
//! The client asks for each message, so a slow person gets fewer frames, as on a socket.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rmcp::ErrorData;
use serde::Deserialize;
use serde_json::{Value, json};
use termhost_protocol::{Message, Request};
use tokio::sync::mpsc;

use crate::office::{Connection, Office};

pub const METHOD: &str = "termhost/panel";
/// DSH has one for each running job too.
const MAX_VIEWS: usize = 1024;

pub struct Panel {
    office: Office,
    views: Mutex<HashMap<String, View>>,
}

struct View {
    connection: Connection,
    messages: Arc<tokio::sync::Mutex<mpsc::Receiver<Message>>>,
}

#[derive(Deserialize)]
struct Params {
    /// The client's name for one person's connection.
    view: String,
    #[serde(flatten)]
    step: Step,
}

#[derive(Deserialize)]
#[serde(tag = "step", rename_all = "snake_case")]
enum Step {
    Open,
    /// Waits for a message. There is one each second.
    Next,
    Send {
        requests: Vec<Request>,
    },
    Close,
}

impl Panel {
    pub fn new(office: Office) -> Self {
        Self { office, views: Mutex::default() }
    }

    pub async fn answer(&self, params: Option<Value>) -> Result<Value, ErrorData> {
        let refusal = |why: &str| ErrorData::invalid_params(format!("{METHOD}: {why}"), None);
        // The parser's own error may quote a secret.
        let Params { view, step } = serde_json::from_value(params.unwrap_or_default())
            .map_err(|_| refusal("give a view, and a step with its parameters"))?;
        let closed = || refusal("that view is not open");
        match step {
            Step::Open if self.views().len() >= MAX_VIEWS => {
                return Err(refusal(&format!("{MAX_VIEWS} views are open already")));
            }
            Step::Open => {
                let (connection, messages) = self.office.clone().admit();
                self.views().insert(view, View { connection, messages: Arc::new(messages.into()) });
            }
            Step::Next => {
                let messages = self.views().get(&view).map(|it| Arc::clone(&it.messages));
                let mut messages = messages.ok_or_else(closed)?.lock_owned().await;
                loop {
                    match messages.recv().await.ok_or_else(closed)? {
                        Message::Event(_) | Message::Missed { .. } => {}
                        message => return Ok(json!({ "message": message })),
                    }
                }
            }
            Step::Send { requests } => {
                let mut views = self.views();
                let View { connection, .. } = views.get_mut(&view).ok_or_else(closed)?;
                requests.into_iter().for_each(|request| connection.handle(request));
            }
            Step::Close => drop(self.views().remove(&view)),
        }
        Ok(json!({}))
    }

    fn views(&self) -> MutexGuard<'_, HashMap<String, View>> {
        self.views.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
