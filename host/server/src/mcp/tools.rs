//! Answers `tools/call`: runs the call, or the next round of one.

use std::sync::Arc;

use rmcp::model::{CallToolRequestParams, InputRequiredResult, ProtocolVersion};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer};
use serde_json::Value;
use termhost_types::{Caller, ErrorKind, Failure, Fallback, Person};

use super::calls::Ticket;
use super::elicitation::{self, Elicitation};
use super::parking::{self, Invocation, Parking};
use super::rounds::{Outcome, Round, Running};
use crate::host::Host;

pub struct Tools {
    host: Host,
    parking: Parking,
}

/// What a request is answered with.
pub enum Response {
    Complete(Outcome),
    InputRequired(InputRequiredResult),
}

impl Tools {
    pub fn new(host: Host) -> Self {
        Self { host, parking: Parking::new() }
    }

    pub async fn call(
        &self,
        (caller, ticket): (Caller, Arc<Ticket>),
        request: CallToolRequestParams,
        context: &RequestContext<RoleServer>,
    ) -> Result<Response, ErrorData> {
        let arguments = Value::Object(request.arguments.unwrap_or_default());
        let invocation = Invocation { caller, tool: request.name.to_string(), arguments };
        let has_forms = elicitation::has_forms(context);
        let has_rounds = (context.protocol_version())
            .is_some_and(|version| version.as_str() >= ProtocolVersion::V_2026_07_28.as_str());
        let (can_ask, attendant) = (has_forms && has_rounds, self.host.attendant.clone());

        let (mut running, answer) = if let Some(state) = &request.request_state {
            let answer = parking::answer_in(request.input_responses)?;
            (self.parking.take(state, &invocation)?, answer)
        } else if can_ask {
            let running = Running::start(|relay| {
                let person = Arc::new(Fallback(Elicitation::InRounds(relay), attendant));
                self.perform(Arc::clone(&ticket), invocation.clone(), person)
            });
            (running, None)
        } else {
            let client = Elicitation::ByRequest(context.peer.clone());
            let person = if has_forms { Arc::new(Fallback(client, attendant)) } else { attendant };
            let outcome = self.perform(ticket, invocation, person).await;
            return self.complete(&request.name, outcome).await;
        };
        let outcome = match ticket.run(running.round(answer, can_ask)).await.transpose()? {
            Some(Round::Done(outcome)) => outcome,
            Some(Round::Asks(asked)) => match self.parking.park(invocation, running, asked) {
                Ok(question) => return Ok(Response::InputRequired(question)),
                Err(failure) => Err(failure),
            },
            None => {
                running.end().await;
                Err(ended())
            }
        };
        self.complete(&request.name, outcome).await
    }

    /// The whole of a call. It keeps its first request's ticket, so a release ends it even if parked.
    fn perform(
        &self,
        ticket: Arc<Ticket>,
        Invocation { caller, tool, arguments }: Invocation,
        person: Arc<dyn Person>,
    ) -> impl Future<Output = Outcome> + use<> {
        let runtime = self.host.runtime.clone();
        async move {
            let call = runtime.call(caller, &tool, arguments, person);
            ticket.run(call).await.unwrap_or_else(|| Err(ended()))
        }
    }

    /// MCP counts an unknown tool as the client's mistake, not as a tool's failure.
    async fn complete(&self, tool: &str, outcome: Outcome) -> Result<Response, ErrorData> {
        match outcome {
            Err(Failure { code, message })
                if code == ErrorKind::InvalidArgument.code()
                    && self.host.runtime.tools().await.iter().all(|it| it.name != tool) =>
            {
                Err(ErrorData::invalid_params(message, None))
            }
            outcome => Ok(Response::Complete(outcome)),
        }
    }
}

/// Where the client cancelled the call itself, rmcp drops this answer.
fn ended() -> Failure {
    let message = "the call was ended: its owner was released, or the server is stopping";
    Failure::new(ErrorKind::NoSession.code(), message)
}
