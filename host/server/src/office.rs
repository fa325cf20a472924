//! Serves one person's connection.
//!
//! All that is sent waits for room in a queue of one, and is made only once there is room. So a
//! slow reader gets fewer frames and holds up nobody, and its keys still arrive.

use std::collections::HashMap;
use std::time::Duration;

use termhost_os::Output;
use termhost_protocol::lines::{self, Reader};
use termhost_protocol::{Message, Request};
use termhost_terminal::{Desk, Frames, Viewer};
use termhost_types::{EventKind, Query};
use tokio::sync::broadcast::error::RecvError;
use tokio::sync::{broadcast, mpsc};
use tokio::task::JoinSet;
use tokio::time::Instant;
use tokio_util::task::AbortOnDropHandle;

use crate::questions::Questions;
use crate::translate;

/// A new folder, program or handover has no event of its own.
const LIST_PERIOD: Duration = Duration::from_millis(500);
const PULSE_PERIOD: Duration = Duration::from_secs(1);
const MAX_QUERIES: usize = 32;

type Outbox = mpsc::Sender<Message>;
/// It ends when dropped, or once the connection has.
type Feed = AbortOnDropHandle<Option<()>>;

/// What a host offers to a person.
#[derive(Clone)]
pub struct Office {
    pub host: String,
    pub desk: Desk,
    pub questions: Questions,
}

/// One person's connection. Dropping it gives control back.
pub struct Connection {
    office: Office,
    outbox: Outbox,
    watched: HashMap<String, (Viewer, Feed)>,
    attendance: Option<Feed>,
    queries: JoinSet<()>,
    _overview: Feed,
}

impl Office {
    /// Returns a connection, and the messages for its person.
    pub fn admit(self) -> (Connection, mpsc::Receiver<Message>) {
        let (outbox, messages) = mpsc::channel(1);
        let _overview = feed(self.clone().feed_overview(self.desk.events(), outbox.clone()));
        let (watched, attendance, queries) = Default::default();
        (Connection { office: self, outbox, watched, attendance, queries, _overview }, messages)
    }

    pub async fn serve(self, mut input: Reader, mut output: Output) {
        let (mut connection, mut messages) = self.admit();
        let _speaking = feed(async move {
            loop {
                lines::write(&mut output, &messages.recv().await?).await.ok()?;
            }
        });
        while let Ok(Some(request)) = input.read().await {
            connection.handle(request);
        }
    }

    /// Sends the list of terminals first, and then events and each new list.
    async fn feed_overview(
        self,
        mut events: broadcast::Receiver<termhost_types::Event>,
        outbox: Outbox,
    ) -> Option<()> {
        let (mut listed, mut last_pulse) = (None, Instant::now());
        loop {
            let list = self.desk.list().await;
            let terminals =
                Vec::from_iter(list.iter().map(|it| translate::terminal(&self.host, it)));
            if listed.as_ref() != Some(&terminals) {
                listed = Some(terminals.clone());
                outbox.send(Message::Terminals { terminals }).await.ok()?;
            }
            if last_pulse.elapsed() >= PULSE_PERIOD {
                last_pulse = Instant::now();
                outbox.send(Message::Pulse).await.ok()?;
            }
            let due = Instant::now() + LIST_PERIOD;
            let mut is_stale = false;
            while let Ok(event) = tokio::time::timeout_at(due, events.recv()).await {
                let message = match event {
                    Ok(event) => {
                        is_stale |= !matches!(event.kind, EventKind::ScreenChanged);
                        Message::Event(translate::event(&self.host, event))
                    }
                    Err(RecvError::Lagged(events)) => Message::Missed { events },
                    Err(RecvError::Closed) => return None,
                };
                outbox.send(message).await.ok()?;
                if (is_stale && events.is_empty()) || due <= Instant::now() {
                    break;
                }
            }
        }
    }

    async fn feed_frames(self, mut frames: Frames, outbox: Outbox) -> Option<()> {
        loop {
            // Holding the room while the screen stays still would block the other feeds.
            drop(outbox.reserve().await.ok()?);
            let frame = translate::frame(&self.host, frames.next().await?);
            outbox.send(Message::Frame(frame.into())).await.ok()?;
        }
    }

    fn feed_questions(&self, outbox: Outbox) -> impl Future<Output = Option<()>> + use<> {
        let (host, mut attendance) = (self.host.clone(), self.questions.attend());
        async move {
            loop {
                let questions = attendance.next(&host).await?;
                outbox.send(Message::Questions { questions }).await.ok()?;
            }
        }
    }
}

impl Connection {
    pub fn handle(&mut self, request: Request) {
        let Self { office, outbox, watched, attendance, .. } = self;
        let key = request.key().unwrap_or_default().to_owned();
        let id = translate::id(&key).to_owned();
        let viewer = watched.get(&id).map(|(viewer, _)| viewer).ok_or("it is not being watched");
        let outcome = match request {
            Request::ListTools | Request::Call(_) => Err("only a caller may ask this"),
            Request::Attend => {
                *attendance = Some(feed(office.feed_questions(outbox.clone())));
                Ok(())
            }
            Request::Watch { .. } => return self.watch(key),
            Request::Unwatch { .. } => {
                watched.remove(&id);
                Ok(())
            }
            Request::Keys { bytes, .. } => viewer.map(|viewer| viewer.type_keys(bytes)),
            Request::HandBack { .. } => viewer.map(Viewer::hand_back),
            Request::Secret { on, .. } => viewer.map(|viewer| viewer.set_secret(on)),
            Request::Close { .. } => return self.close(key),
            Request::Query { ticket, query, .. } => return self.query(id, ticket, query),
            Request::Answer { reply, .. } => office.questions.answer(&key, reply),
        };
        if let Err(message) = outcome {
            complain(outbox, key, message.to_owned());
        }
    }

    fn watch(&mut self, key: String) {
        let id = translate::id(&key).to_owned();
        // Watching again repaints, and keeps control where it is.
        let kept = self.watched.remove(&id).map(|(viewer, _)| viewer);
        match kept.map_or_else(|| self.office.desk.attach(&id), Ok) {
            Ok(viewer) => {
                let frames = self.office.clone().feed_frames(viewer.frames(), self.outbox.clone());
                self.watched.retain(|_, (_, frames)| !frames.is_finished());
                self.watched.insert(id, (viewer, feed(frames)));
            }
            Err(error) => complain(&self.outbox, key, error.message),
        }
    }

    fn query(&mut self, id: String, ticket: u64, query: Query) {
        while self.queries.try_join_next().is_some() {}
        let (desk, outbox) = (self.office.desk.clone(), self.outbox.clone());
        let has_room = self.queries.len() < MAX_QUERIES;
        self.queries.spawn(async move {
            let outcome = match has_room {
                true => desk.query(&id, query).await.map_err(|error| error.message),
                false => Err(format!("{MAX_QUERIES} queries are under way already")),
            };
            let _ = outbox.send(Message::Record { ticket, outcome }).await;
        });
    }

    /// Closing takes a while, and goes on if the person leaves.
    fn close(&self, key: String) {
        let (desk, outbox) = (self.office.desk.clone(), self.outbox.clone());
        tokio::spawn(async move {
            if let Err(error) = desk.close(translate::id(&key)).await {
                complain(&outbox, key, error.message);
            }
        });
    }
}

fn feed(work: impl Future<Output = Option<()>> + Send + 'static) -> Feed {
    AbortOnDropHandle::new(tokio::spawn(work))
}

fn complain(outbox: &Outbox, key: String, message: String) {
    let outbox = outbox.clone();
    tokio::spawn(async move { outbox.send(Message::Failed { key, message }).await.is_ok() });
}
