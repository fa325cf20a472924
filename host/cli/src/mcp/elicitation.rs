//! Asks the person through the client, where it has MCP's elicitation.

use std::pin::Pin;
use std::sync::Arc;

use rmcp::model::{
    ClientResult, CustomRequest, ElicitResult, ElicitationAction, InputRequest, ServerRequest,
};
use rmcp::service::{PeerRequestOptions, RequestContext, RequestHandle};
use rmcp::{Peer, RoleServer};
use serde_json::{Value, json};
use termhost_types::{Answer, Caller, Person, Question};

use super::rounds::Relay;

/// The key in an elicitation's `_meta` that holds the question in parts, for a client with its own
/// way to show one.
const QUESTION: &str = "termhost/question";

const METHOD: &str = "elicitation/create";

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
    fn ask(
        &self,
        caller: &Caller,
        question: Question,
    ) -> Pin<Box<dyn Future<Output = Answer> + Send + '_>> {
        let caller = caller.clone();
        Box::pin(async move {
            let form = Form::new(&caller.owner, &question);
            let result = match &self.client {
                Client::ByRequest(peer) => request(peer, form).await,
                Client::InRounds(relay) => relay.ask(form).await,
            };
            match result {
                Some(result) => answer(&question, result),
                None => self.attendant.ask(&caller, question).await,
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

/// A question as a client gets it.
pub struct Form {
    params: Value,
    parts: Value,
}

impl Form {
    pub fn new(owner: &str, question: &Question) -> Self {
        let (message, field, schema, mut parts) = match question {
            Question::Confirm { tool, arguments, description } => {
                // The arguments come first, where no description can push them out of sight.
                let mut message = format!("Allow this call of {tool}?\n\n{arguments}");
                let mut parts = json!({ "kind": "confirm", "tool": tool, "arguments": arguments });
                if let Some(description) = description {
                    message = format!("{message}\n\n{description}");
                    parts["description"] = json!(description);
                }
                let schema = json!({ "type": "boolean", "title": "Allow", "default": false });
                (message, "allow", schema, parts)
            }
            Question::Ask { plugin, question } => (
                format!("A question from the plugin {plugin}:\n\n{question}"),
                "answer",
                json!({ "type": "string", "title": "Answer", "description": "Never type a secret here." }),
                json!({ "kind": "ask", "plugin": plugin, "question": question }),
            ),
        };
        parts["owner"] = json!(owner);
        let schema =
            json!({ "type": "object", "properties": { field: schema }, "required": [field] });
        Self { params: json!({ "message": message, "requestedSchema": schema }), parts }
    }

    /// The form as a part of an `input_required` result.
    pub fn input_request(&self) -> serde_json::Result<InputRequest> {
        let mut params = self.params.clone();
        params["_meta"] = json!({ QUESTION: self.parts });
        let request = serde_json::from_value(json!({ "method": METHOD, "params": params }));
        request.map(InputRequest::Elicitation)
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
