//! Asks the person through the client, where it has MCP's elicitation.

use std::sync::Arc;

use rmcp::model::{ClientResult, CustomRequest, ElicitResult, ElicitationAction, ServerRequest};
use rmcp::service::{PeerRequestOptions, RequestContext, RequestHandle};
use rmcp::{Peer, RoleServer};
use termhost_types::{Answer, Asking, Person, Question};

use super::form::{Form, METHOD, QUESTION};
use super::rounds::Relay;

/// The way to the person behind a client that [`has_forms`].
pub struct Elicitation {
    pub client: Client,
    /// Is asked when the client turns out to have nobody.
    pub attendant: Arc<dyn Person>,
}

/// How a client takes a question, which its revision decides.
pub enum Client {
    ByRequest(Peer<RoleServer>),
    InRounds(Relay),
}

pub fn has_forms(context: &RequestContext<RoleServer>) -> bool {
    let elicitation = context.client_capabilities().and_then(|client| client.elicitation);
    // A client that names no mode has forms.
    elicitation.is_some_and(|modes| modes.form.is_some() || modes.url.is_none())
}

impl Person for Elicitation {
    fn ask(&self, owner: &str, question: Question) -> Asking<'_> {
        let owner = owner.to_owned();
        Box::pin(async move {
            let form = Form::new(&owner, &question);
            let result = match &self.client {
                Client::ByRequest(peer) => request(peer, form).await,
                Client::InRounds(relay) => relay.ask(form).await,
            };
            match result {
                Some(result) => answer(&question, result),
                None => self.attendant.ask(&owner, question).await,
            }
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
        (Question::Confirm { .. }, _) if content["allow"] == true => Answer::Allowed,
        (Question::Ask { .. }, Some(text)) => Answer::Text(text.to_owned()),
        _ => Answer::Declined,
    }
}
