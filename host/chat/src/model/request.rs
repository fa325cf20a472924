//! The body of a request.

use std::collections::HashSet;

use serde::de::IgnoredAny;
use serde_json::{Value, json};
use termhost_schema::Tool;

use super::{Extra, Message, Reply, RequestField, ToolCall};

pub const REASONING_EFFORT: &str = "reasoning_effort";

/// What one request says.
pub struct Request<'a> {
    pub model: &'a str,
    pub messages: &'a [&'a Message],
    pub tools: &'a [Tool],
    /// They win over the dialect, and a later one over an earlier.
    pub fields: &'a [RequestField],
}

/// The members that some servers need and others refuse.
#[derive(Clone, Default)]
pub struct Dialect {
    refuses_usage: bool,
    /// A thinking DeepSeek model needs `reasoning_content` back even where it gave none.
    needs_reasoning: bool,
    /// OpenAI's newer models reason by default, and then take no tools in this API.
    pub turns_reasoning_off: bool,
    /// Extra members that the server sends, but does not take back.
    refused: Vec<String>,
}

impl Dialect {
    pub fn new(is_deepseek: bool) -> Self {
        Self { needs_reasoning: is_deepseek, ..Self::default() }
    }

    /// Gives way to a server's objection to `request`, and tells whether that changed anything.
    pub fn adapt(&mut self, request: &Request, objection: &str) -> bool {
        let names = |member| objection.contains(member);
        let is_users = |member| request.fields.iter().any(|field| field.name == member);
        if !self.refuses_usage && (names("stream_options") || names("include_usage")) {
            self.refuses_usage = true;
        } else if !self.needs_reasoning && names("reasoning_content") {
            self.needs_reasoning = true;
        } else if !self.turns_reasoning_off
            && names(REASONING_EFFORT)
            && !is_users(REASONING_EFFORT)
        {
            self.turns_reasoning_off = true;
        } else if let Some(member) = self.extra_named_in(objection, request) {
            self.refused.push(member);
        } else {
            return false;
        }
        true
    }

    fn extra_named_in(&self, objection: &str, request: &Request) -> Option<String> {
        let words =
            HashSet::<_>::from_iter(objection.split(|it: char| it != '_' && !it.is_alphanumeric()));
        let extras = replies(request.messages)
            .flat_map(|reply| reply.calls.iter().map(|call| &call.extra).chain([&reply.extra]));
        let sent = extras.flat_map(|it| self.taken(it));
        sent.map(|(name, _)| name).find(|name| words.contains(name.as_str())).cloned()
    }

    pub fn body(&self, Request { model, messages, tools, fields }: &Request) -> String {
        // A server that never sent the member may refuse it.
        let with_reasoning =
            self.needs_reasoning || replies(messages).any(|it| !it.reasoning.is_empty());
        let mut body = json!({ "model": model, "stream": true });
        if !self.refuses_usage {
            body["stream_options"] = json!({ "include_usage": true });
        }
        if self.turns_reasoning_off {
            body[REASONING_EFFORT] = json!("none");
        }
        body["messages"] = messages.iter().map(|it| self.message(it, with_reasoning)).collect();
        if !tools.is_empty() {
            body["tools"] = tools.iter().map(tool).collect();
        }
        for RequestField { name, value } in *fields {
            body[name] = value.clone();
        }
        if let Some(members) = body.as_object_mut() {
            members.retain(|_, value| !value.is_null());
        }
        body.to_string()
    }

    fn message(&self, message: &Message, with_reasoning: bool) -> Value {
        match message {
            Message::System(text) => json!({ "role": "system", "content": text }),
            Message::User(text) => json!({ "role": "user", "content": text }),
            Message::Tool { id, text } => {
                json!({ "role": "tool", "tool_call_id": id, "content": text })
            }
            Message::Assistant(Reply { text, reasoning, calls, extra, .. }) => {
                let mut message = json!({ "role": "assistant", "content": text });
                if with_reasoning {
                    message["reasoning_content"] = json!(reasoning);
                }
                if !calls.is_empty() {
                    message["tool_calls"] = calls.iter().map(|it| self.call(it)).collect();
                }
                self.with_extra(message, extra)
            }
        }
    }

    fn call(&self, ToolCall { id, name, arguments, extra }: &ToolCall) -> Value {
        // A server that parses old calls for its template would refuse the rest of the conversation.
        let is_json = serde_json::from_str::<IgnoredAny>(arguments).is_ok();
        let arguments = if is_json { arguments } else { "{}" };
        let function = json!({ "name": name, "arguments": arguments });
        self.with_extra(json!({ "id": id, "type": "function", "function": function }), extra)
    }

    fn with_extra(&self, mut object: Value, extra: &Extra) -> Value {
        for (name, value) in self.taken(extra) {
            object[name] = value.clone();
        }
        object
    }

    fn taken<'a>(&self, extra: &'a Extra) -> impl Iterator<Item = (&'a String, &'a Value)> {
        extra.members().filter(|(name, _)| !self.refused.contains(name))
    }
}

fn replies<'a>(messages: &[&'a Message]) -> impl Iterator<Item = &'a Reply> {
    messages.iter().filter_map(|message| match message {
        Message::Assistant(reply) => Some(reply),
        _ => None,
    })
}

fn tool(Tool { name, description, input_schema, .. }: &Tool) -> Value {
    let function = json!({ "name": name, "description": description, "parameters": input_schema });
    json!({ "type": "function", "function": function })
}
