//! The calls that wait between [rounds](super::rounds), each under its `requestState`.
//!
//! A state is only a random name, so nothing that a client writes into one can change a call.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use rmcp::ErrorData;
use rmcp::model::{ElicitResult, InputRequests, InputRequiredResult, InputResponses};
use serde_json::Value;
use termhost_types::{Caller, Failure};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use super::rounds::{Asked, Running};

const MAX_PARKED: usize = 64;
/// A guest chooses how long its question waits, and a client that gives up tells nobody.
const MAX_WAIT: Duration = Duration::from_secs(24 * 60 * 60);
/// How long a call is kept after its question lapsed, so that a late answer learns what came of it.
const GRACE: Duration = Duration::from_secs(10 * 60);

/// The key of a round's one question, and of its answer.
const QUESTION: &str = "question";

type Places = Mutex<HashMap<String, Parked>>;

pub struct Parking {
    places: Arc<Places>,
    grace: Duration,
}

/// What every round of a call must repeat.
#[derive(Clone, PartialEq)]
pub struct Invocation {
    pub caller: Caller,
    pub tool: String,
    pub arguments: Value,
}

struct Parked {
    invocation: Invocation,
    running: Running,
    _expiry: AbortOnDropHandle<()>,
}

impl Parking {
    pub fn new() -> Self {
        Self { places: Arc::default(), grace: GRACE }
    }

    /// Gives the result that puts the question to the client. A failure ends the call.
    pub fn park(
        &self,
        invocation: Invocation,
        running: Running,
        asked: Asked,
    ) -> Result<InputRequiredResult, Failure> {
        let mut places = lock(&self.places);
        if places.len() == MAX_PARKED {
            places.retain(|_, parked| !parked.running.is_done());
        }
        if places.len() == MAX_PARKED {
            let message =
                format!("{MAX_PARKED} calls wait for a person; try again after an answer");
            return Err(Failure::limit_reached(message));
        }
        let (state, requests) = prepare(&asked)
            .map_err(|error| Failure::no_person(format!("the question cannot be sent: {error}")))?;
        let all = Arc::downgrade(&self.places);
        let expiry = expire(all, state.clone(), asked.withdrawn, self.grace);
        let _expiry = AbortOnDropHandle::new(tokio::spawn(expiry));
        places.insert(state.clone(), Parked { invocation, running, _expiry });
        Ok(InputRequiredResult::new(Some(requests), Some(state)))
    }

    /// Takes out the call that `state` names. No state works twice.
    pub fn take(&self, state: &str, repeated: &Invocation) -> Result<Running, ErrorData> {
        let mut places = lock(&self.places);
        let is_same_call = places.get(state).is_some_and(|parked| parked.invocation == *repeated);
        let parked = is_same_call.then(|| places.remove(state)).flatten();
        parked.map(|parked| parked.running).ok_or_else(|| {
            let message = "the requestState is unknown, used, expired or another call's, so its \
                           answer counts for nothing; call the tool again without it";
            ErrorData::invalid_params(message, None)
        })
    }
}

/// The answer to a round's question, if the client gave one. Other responses are ignored.
pub fn answer_in(responses: Option<InputResponses>) -> Result<Option<ElicitResult>, ErrorData> {
    let response = responses.and_then(|mut responses| responses.remove(QUESTION));
    response.map(serde_json::from_value).transpose().map_err(|_| {
        let message = format!(
            "inputResponses.{QUESTION} must be an object whose action is accept, decline or cancel"
        );
        ErrorData::invalid_params(message, None)
    })
}

/// A new state, and the question as the client gets it.
fn prepare(asked: &Asked) -> anyhow::Result<(String, InputRequests)> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(anyhow::Error::msg)?;
    let requests = [(QUESTION.to_owned(), asked.form.input_request()?)];
    Ok((format!("{:032x}", u128::from_le_bytes(bytes)), requests.into()))
}

async fn expire(places: Weak<Places>, state: String, lapsed: CancellationToken, grace: Duration) {
    if tokio::time::timeout(MAX_WAIT, lapsed.cancelled()).await.is_ok() {
        tokio::time::sleep(grace).await;
    }
    if let Some(places) = places.upgrade() {
        lock(&places).remove(&state);
    }
}

fn lock(places: &Places) -> MutexGuard<'_, HashMap<String, Parked>> {
    places.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use termhost_types::{Mode, Question};

    use super::super::form::Form;
    use super::super::rounds::Round;
    use super::*;

    #[tokio::test]
    async fn a_call_that_nobody_comes_back_to_is_ended() {
        let [lapsed, ended] = [(); 2].map(|()| CancellationToken::new());
        let mut running = Running::start(|relay| {
            let (lapsed, ending) = (lapsed.clone(), ended.clone().drop_guard());
            async move {
                let _ending = ending;
                let question = Question::Ask {
                    plugin: "p".into(),
                    question: "Why?".into(),
                    workspace: "/".into(),
                };
                lapsed.run_until_cancelled(relay.ask(Form::new("me", &question))).await;
                std::future::pending().await
            }
        });
        let round = running.round(None, true).await;
        let Ok(Round::Asks(asked)) = round else { panic!("it did not ask") };
        let caller = Caller::new("me", "/".into(), Mode::ReadOnly);
        let invocation = Invocation { caller, tool: "ask".into(), arguments: Value::Null };
        let parking = Parking { grace: Duration::ZERO, ..Parking::new() };
        let state = parking.park(invocation.clone(), running, asked).unwrap().request_state;

        lapsed.cancel();
        tokio::time::timeout(Duration::from_secs(60), ended.cancelled()).await.unwrap();
        assert!(parking.take(&state.unwrap(), &invocation).is_err());
    }
}
