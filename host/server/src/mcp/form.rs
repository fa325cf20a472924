//! A question in the terms of MCP's elicitation.

use rmcp::model::InputRequest;
use serde_json::{Value, json};
use termhost_types::Question;

/// The key in an elicitation's `_meta` that holds the question in parts, for a client with its own
/// way to show one.
pub const QUESTION: &str = "termhost/question";

pub const METHOD: &str = "elicitation/create";

/// A question as a client gets it.
#[derive(Clone)]
pub struct Form {
    pub params: Value,
    pub parts: Value,
}

impl Form {
    pub fn new(owner: &str, question: &Question) -> Self {
        let mut always = None;
        let (message, field, schema, mut parts) = match question {
            Question::Confirm { tool, arguments, description, .. } => {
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
            Question::Access(request) => {
                // The last part is what counts, and no text of the agent's may push it out of sight.
                let parts = request
                    .sections()
                    .into_iter()
                    .rev()
                    .map(|(heading, text)| format!("{heading}\n{text}"));
                let message = format!(
                    "Allow this command more access?\n\n{}",
                    Vec::from_iter(parts).join("\n\n")
                );
                always = Some(
                    json!({ "type": "boolean", "title": "Always in this workspace", "default": false }),
                );
                (
                    message,
                    "allow",
                    json!({ "type": "boolean", "title": "Allow", "default": false }),
                    json!(question),
                )
            }
            Question::Ask { plugin, question, .. } => (
                format!("A question from the plugin {plugin}:\n\n{question}"),
                "answer",
                json!({ "type": "string", "title": "Answer", "description": "Never type a secret here." }),
                json!({ "kind": "ask", "plugin": plugin, "question": question }),
            ),
        };
        parts["owner"] = json!(owner);
        let mut schema =
            json!({ "type": "object", "properties": { field: schema }, "required": [field] });
        if let Some(always) = always {
            schema["properties"]["always"] = always;
        }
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
