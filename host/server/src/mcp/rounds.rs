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
    task: AbortOnDropHandle<Outcome>,
    questions: mpsc::Receiver<Asked>,
}

/// How a round ends.
pub enum Round {
    Done(Outcome),
    Asks(Asked),
}

/// A question that its call has put.
pub struct Asked {
    pub form: Form,
    /// Cancelled once the call no longer waits for the answer.
    pub withdrawn: CancellationToken,
    result: oneshot::Sender<ElicitResult>,
}

/// Takes a call's questions to whichever request is its current round.
pub struct Relay(mpsc::Sender<Asked>);

impl Running {
    pub fn start<F>(call: impl FnOnce(Relay) -> F) -> Self
    where
        F: Future<Output = Outcome> + Send + 'static,
    {
        let (relay, questions) = mpsc::channel(1);
        Self { task: AbortOnDropHandle::new(tokio::spawn(call(Relay(relay)))), questions }
    }

    /// Waits for the call's next question, or its outcome.
    pub async fn round(&mut self) -> Result<Round, ErrorData> {
        while let Some(asked) = self.questions.recv().await {
            if !asked.withdrawn.is_cancelled() {
                return Ok(Round::Asks(asked));
            }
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

impl Asked {
    /// An answer to a withdrawn question goes nowhere, so it cannot be taken for a later one's.
    pub fn answer(self, result: ElicitResult) {
        let _ = self.result.send(result);
    }
}

impl Relay {
    /// Gives `None` if the question is dropped unanswered.
    pub async fn ask(&self, form: Form) -> Option<ElicitResult> {
        let (result, answered) = oneshot::channel();
        let withdrawn = CancellationToken::new();
        let _withdraw_afterwards = withdrawn.clone().drop_guard();
        self.0.send(Asked { form, withdrawn, result }).await.ok()?;
        answered.await.ok()
    }
}
