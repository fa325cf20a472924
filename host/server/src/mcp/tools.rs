//! Answers `tools/call`: runs the call, or the next round of one.

use std::sync::Arc;

use rmcp::model::{CallToolRequestParams, ElicitResult, InputRequiredResult, ProtocolVersion};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer};
use serde_json::Value;
use termhost_types::{ErrorKind, Failure, Fallback, Person};

use super::calls::{Call, Ticket};
use super::elicitation::{self, Elicitation};
use super::parking::{self, Invocation, Parking};
use super::rounds::{Asked, Outcome, Round, Running};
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
        Call { caller, ticket }: Call,
        request: CallToolRequestParams,
        context: &RequestContext<RoleServer>,
    ) -> Result<Response, ErrorData> {
        let arguments = Value::Object(request.arguments.unwrap_or_default());
        let invocation = Invocation { caller, tool: request.name.to_string(), arguments };
        let has_forms = elicitation::has_forms(context);
        let has_rounds = (context.protocol_version())
            .is_some_and(|version| version.as_str() >= ProtocolVersion::V_2026_07_28.as_str());
        let attendant = self.host.attendant.clone();

        let response = if let Some(state) = &request.request_state {
            let answer = parking::answer_in(request.input_responses)?;
            let (running, asked) = self.parking.take(state, &invocation)?;
            let open = Some((asked, answer));
            self.play_round(&ticket, invocation, running, open, has_forms && has_rounds).await?
        } else if has_forms && has_rounds {
            let running = Running::start(|relay| {
                let person = Arc::new(Fallback(Elicitation::InRounds(relay), attendant));
                self.perform(Arc::clone(&ticket), invocation.clone(), person)
            });
            self.play_round(&ticket, invocation, running, None, true).await?
        } else {
            let client = Elicitation::ByRequest(context.peer.clone());
            let person = if has_forms { Arc::new(Fallback(client, attendant)) } else { attendant };
            Response::Complete(self.perform(ticket, invocation, person).await)
        };
        self.refuse_unknown(&request.name, response).await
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

    /// `open` is the last round's question, and what this request says to it.
    async fn play_round(
        &self,
        ticket: &Ticket,
        invocation: Invocation,
        mut running: Running,
        mut open: Option<(Asked, Option<ElicitResult>)>,
        can_ask: bool,
    ) -> Result<Response, ErrorData> {
        let round = async {
            match open.take() {
                Some((asked, Some(answer))) => asked.answer(answer),
                Some((asked, None)) if can_ask && !asked.withdrawn.is_cancelled() => {
                    return Ok(Round::Asks(asked));
                }
                _ => {}
            }
            loop {
                match running.round().await {
                    // Dropping the question passes it to an attached person.
                    Ok(Round::Asks(_)) if !can_ask => {}
                    round => return round,
                }
            }
        };
        Ok(match ticket.run(round).await.transpose()? {
            Some(Round::Done(outcome)) => Response::Complete(outcome),
            Some(Round::Asks(asked)) => match self.parking.park(invocation, running, asked) {
                Ok(question) => Response::InputRequired(question),
                Err(failure) => Response::Complete(Err(failure)),
            },
            None => {
                running.end().await;
                Response::Complete(Err(ended()))
            }
        })
    }

    /// MCP counts an unknown tool as the client's mistake, not as a tool's failure.
    async fn refuse_unknown(&self, tool: &str, response: Response) -> Result<Response, ErrorData> {
        match response {
            Response::Complete(Err(Failure { code, message }))
                if code == ErrorKind::InvalidArgument.code()
                    && self.host.runtime.tools().await.iter().all(|it| it.name != tool) =>
            {
                Err(ErrorData::invalid_params(message, None))
            }
            response => Ok(response),
        }
    }
}

/// Where the client cancelled the call itself, rmcp drops this answer.
fn ended() -> Failure {
    let message = "the call was ended: its owner was released, or the server is stopping";
    Failure::new(ErrorKind::NoSession.code(), message)
}
