//! The body of a request.

use serde::de::IgnoredAny;
use serde_json::{Value, json};
use termhost_runtime::Tool;

use super::{Message, ToolCall};

/// The members that some servers need and others refuse.
#[derive(Clone, Copy)]
pub struct Dialect {
    asks_for_usage: bool,
    /// A thinking DeepSeek model needs `reasoning_content` back even where it gave none.
    needs_reasoning: bool,
}

impl Dialect {
    pub fn new(is_deepseek: bool) -> Self {
        Self { asks_for_usage: true, needs_reasoning: is_deepseek }
    }

    /// Gives way to a server's objection, and tells whether that changed anything.
    pub fn adapt(&mut self, objection: &str) -> bool {
        let names = |member| objection.contains(member);
        if self.asks_for_usage && (names("stream_options") || names("include_usage")) {
            self.asks_for_usage = false;
        } else if !self.needs_reasoning && names("reasoning_content") {
            self.needs_reasoning = true;
        } else {
            return false;
        }
        true
    }

    pub fn body(self, model: &str, messages: &[&Message], tools: &[Tool]) -> String {
        // A server that never sent the member may refuse it.
        let with_reasoning = self.needs_reasoning || messages.iter().any(|it| has_reasoning(it));
        let mut body = json!({ "model": model, "stream": true });
        if self.asks_for_usage {
            body["stream_options"] = json!({ "include_usage": true });
        }
        body["messages"] = messages.iter().map(|it| message(it, with_reasoning)).collect();
        if !tools.is_empty() {
            body["tools"] = tools.iter().map(tool).collect();
        }
        body.to_string()
    }
}

fn has_reasoning(message: &Message) -> bool {
    matches!(message, Message::Assistant { reasoning, .. } if !reasoning.is_empty())
}

fn message(message: &Message, with_reasoning: bool) -> Value {
    match message {
        Message::System(text) => json!({ "role": "system", "content": text }),
        Message::User(text) => json!({ "role": "user", "content": text }),
        Message::Tool { id, text } => {
            json!({ "role": "tool", "tool_call_id": id, "content": text })
        }
        Message::Assistant { text, reasoning, calls } => {
            let mut message = json!({ "role": "assistant", "content": text });
            if with_reasoning {
                message["reasoning_content"] = json!(reasoning);
            }
            if !calls.is_empty() {
                message["tool_calls"] = calls.iter().map(call).collect();
            }
            message
        }
    }
}

fn call(ToolCall { id, name, arguments }: &ToolCall) -> Value {
    // A server that parses old calls for its template would refuse the rest of the conversation.
    let is_json = serde_json::from_str::<IgnoredAny>(arguments).is_ok();
    let arguments = if is_json { arguments } else { "{}" };
    json!({ "id": id, "type": "function", "function": { "name": name, "arguments": arguments } })
}

fn tool(Tool { name, description, input_schema, .. }: &Tool) -> Value {
    let function = json!({ "name": name, "description": description, "parameters": input_schema });
    json!({ "type": "function", "function": function })
}
