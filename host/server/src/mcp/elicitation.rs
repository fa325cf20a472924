//! Asks the person through the client, where it has MCP's elicitation.

use rmcp::model::{ClientResult, CustomRequest, ElicitResult, ElicitationAction, ServerRequest};
use rmcp::service::{PeerRequestOptions, RequestContext, RequestHandle};
use rmcp::{Peer, RoleServer};
use termhost_types::{Answer, Asking, Person, Question};

use super::form::{Form, METHOD, QUESTION};
use super::rounds::Relay;

/// The way to the person behind a client that [`has_forms`], which its revision decides.
pub enum Elicitation {
    ByRequest(Peer<RoleServer>),
    InRounds(Relay),
}

pub fn has_forms(context: &RequestContext<RoleServer>) -> bool {
    let elicitation = context.client_capabilities().and_then(|client| client.elicitation);
    // A client that names no mode has forms.
    elicitation.is_some_and(|modes| modes.form.is_some() || modes.url.is_none())
}

impl Person for Elicitation {
    fn ask<'a>(&'a self, owner: &'a str, question: Question) -> Asking<'a> {
        Box::pin(async move {
            let form = Form::new(owner, &question);
            let result = match self {
                Self::ByRequest(peer) => request(peer, form).await,
                Self::InRounds(relay) => relay.ask(form).await,
            };
            result.map_or(Answer::Nobody, |result| answer(&question, result))
        })
    }
}

/// Gives `None` if the client could not ask.
async fn request(client: &Peer<RoleServer>, Form { params, parts }: Form) -> Option<ElicitResult> {
    let mut options = PeerRequestOptions::no_options();
    options.meta.get_or_insert_default().insert(QUESTION.to_owned(), parts);
    let request = ServerRequest::CustomRequest(CustomRequest::new(METHOD, Some(params)));
    let mut pending = Pending(client.send_cancellable_request(request, options).await.ok());
    let response = (&mut pending.0.as_mut()?.rx).await;
    pending.0 = None;
    match response {
        Ok(Ok(ClientResult::ElicitResult(result))) => Some(result),
        _ => None,
    }
}

/// A request with no answer yet. Dropping it takes the question off the person's screen.
struct Pending(Option<RequestHandle<RoleServer>>);

impl Drop for Pending {
    fn drop(&mut self) {
        if let (Some(request), Ok(tasks)) = (self.0.take(), tokio::runtime::Handle::try_current()) {
            tasks.spawn(request.cancel(Some("the question was withdrawn".to_owned())));
        }
    }
}

/// All but a filled form is a no.
fn answer(question: &Question, result: ElicitResult) -> Answer {
    let accepted = result.action == ElicitationAction::Accept;
    let content = result.content.filter(|_| accepted).unwrap_or_default();
    match (question, content["answer"].as_str()) {
        (Question::Access(_), _) if content["allow"] == true && content["always"] == true => {
            Answer::Always
        }
        (Question::Confirm { .. } | Question::Access(_), _) if content["allow"] == true => {
            Answer::Allowed
        }
        (Question::Ask { .. }, Some(text)) => Answer::Text(text.to_owned()),
        _ => Answer::Declined,
    }
}
