//! A call that outlasts its request.
//!
//! In revision 2026-07-28 a question ends the request, and the client repeats it with the answer.
//! A guest cannot be replayed, so the call runs on in a task, and each request is one round of it.

use rmcp::ErrorData;
use rmcp::model::ElicitResult;
use termhost_types::{Failure, Output};
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use super::form::Form;

pub type Outcome = Result<Output, Failure>;

/// Dropping it ends the call.
pub struct Running {
    /// Dropped first, so that the call ends before it can miss its question.
    task: AbortOnDropHandle<Outcome>,
    questions: mpsc::Receiver<(Asked, Answerer)>,
    /// The question with which the last round ended.
    open: Option<(Asked, Answerer)>,
}

/// How a round ends.
pub enum Round {
    Done(Outcome),
    Asks(Asked),
}

/// A question that its call has put.
#[derive(Clone)]
pub struct Asked {
    pub form: Form,
    /// Cancelled once the call no longer waits for the answer.
    pub withdrawn: CancellationToken,
}

/// An answer to a withdrawn question goes nowhere, so it cannot be taken for a later one's.
type Answerer = oneshot::Sender<ElicitResult>;

/// Takes a call's questions to whichever request is its current round.
pub struct Relay(mpsc::Sender<(Asked, Answerer)>);

impl Running {
    pub fn start<F>(call: impl FnOnce(Relay) -> F) -> Self
    where
        F: Future<Output = Outcome> + Send + 'static,
    {
        let (relay, questions) = mpsc::channel(1);
        let task = AbortOnDropHandle::new(tokio::spawn(call(Relay(relay))));
        Self { task, questions, open: None }
    }

    /// Gives any `answer` to the open question. Waits for one that has none, or for the outcome.
    pub async fn round(
        &mut self,
        answer: Option<ElicitResult>,
        can_ask: bool,
    ) -> Result<Round, ErrorData> {
        if let Some(answer) = answer
            && let Some((_, answerer)) = self.open.take()
        {
            let _ = answerer.send(answer);
        }
        loop {
            // Dropping a question passes it to an attached person.
            self.open.take_if(|(asked, _)| !can_ask || asked.withdrawn.is_cancelled());
            if let Some((asked, _)) = &self.open {
                return Ok(Round::Asks(asked.clone()));
            }
            let Some(next) = self.questions.recv().await else { break };
            self.open = Some(next);
        }
        let outcome = (&mut self.task).await;
        outcome.map(Round::Done).map_err(|error| ErrorData::internal_error(error.to_string(), None))
    }

    pub fn is_done(&self) -> bool {
        self.task.is_finished()
    }

    /// Ends the call, and waits until it holds no terminal.
    pub async fn end(self) {
        self.task.abort();
        let _ = self.task.await;
    }
}

impl Relay {
    /// Gives `None` if the question is dropped unanswered.
    pub async fn ask(&self, form: Form) -> Option<ElicitResult> {
        let (answerer, answered) = oneshot::channel();
        let withdrawn = CancellationToken::new();
        let _withdraw_afterwards = withdrawn.clone().drop_guard();
        self.0.send((Asked { form, withdrawn }, answerer)).await.ok()?;
        answered.await.ok()
    }
}
