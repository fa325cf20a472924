//! A reply, put together from a server's chunks.
//!
//! Servers leave out, null and retype members freely, so chunks are read as loose JSON.

use serde_json::Value;

use super::calls::Calls;
use super::fault::Fault;
use super::limits::MAX_REPLY_BYTES;
use super::{Cut, Event, Extra, Reply, Usage};

/// The members of a message that termhost writes itself when it sends the message back.
const KNOWN: &[&str] = &["role", "content", "refusal", "reasoning_content", "tool_calls", "index"];

#[derive(Default)]
pub struct Draft {
    reply: Reply,
    calls: Calls,
    extra_bytes: usize,
    is_thinking: bool,
    /// Whether the server has said why the reply ended.
    pub has_ended: bool,
}

impl Draft {
    /// Takes a chunk of a stream, or a whole completion.
    pub fn add(&mut self, chunk: &Value, on: &mut dyn FnMut(Event)) -> Result<(), Fault> {
        if !chunk["error"].is_null() {
            return Err(Fault::reported(&chunk.to_string()));
        }
        // Where several chunks have a count, each is the total so far.
        self.reply.usage = usage(&chunk["usage"]).or(self.reply.usage);

        let choice = &chunk["choices"][0];
        let is_piece = choice["delta"].is_object();
        let delta = if is_piece { &choice["delta"] } else { &choice["message"] };
        let extra = Extra::of(delta, KNOWN);
        if is_piece {
            self.extra_bytes += self.reply.extra.extend(extra);
        } else if extra.bytes() > 0 {
            (self.extra_bytes, self.reply.extra) = (extra.bytes(), extra);
        }
        self.add_reasoning(delta, on);
        for call in delta["tool_calls"].as_array().into_iter().flatten() {
            self.calls.add(call)?;
        }
        let text = text(&delta["content"]) + &text(&delta["refusal"]);
        self.reply.text.push_str(&text);
        let said = self.reply.text.len() + self.reply.reasoning.len();
        if said + self.calls.bytes + self.extra_bytes > MAX_REPLY_BYTES {
            return Err(Fault::too_large());
        }
        if !text.is_empty() {
            on(Event::Text(&text));
        }
        self.end(choice["finish_reason"].as_str().unwrap_or_default())
    }

    fn add_reasoning(&mut self, delta: &Value, on: &mut dyn FnMut(Event)) {
        let reasoning = text(&delta["reasoning_content"]);
        self.reply.reasoning.push_str(&reasoning);
        // Servers that use this other name may refuse the first, so theirs goes back as an extra.
        let is_thought = !reasoning.is_empty() || !text(&delta["reasoning"]).is_empty();
        if is_thought && !self.is_thinking {
            self.is_thinking = true;
            on(Event::Thinking);
        }
    }

    fn end(&mut self, finish_reason: &str) -> Result<(), Fault> {
        match finish_reason {
            "" => return Ok(()),
            "insufficient_system_resource" | "error" | "abort" | "aborted" => {
                return Err(Fault::abandoned(finish_reason));
            }
            "length" | "model_length" => self.reply.cut = Some(Cut::Length),
            "content_filter" => self.reply.cut = Some(Cut::Filter),
            _ => {}
        }
        self.has_ended = true;
        Ok(())
    }

    pub fn finish(self) -> Result<Reply, Fault> {
        // The last call of a cut reply may be cut too, so none of them is kept.
        let calls = if self.reply.cut.is_some() { Vec::new() } else { self.calls.finish()? };
        if !self.has_ended && self.reply.text.is_empty() && calls.is_empty() {
            return Err(Fault::broken_off());
        }
        Ok(Reply { calls, ..self.reply })
    }
}

/// A string, or the text in a list of parts.
fn text(content: &Value) -> String {
    match content {
        Value::Array(parts) => parts.iter().filter_map(|part| part["text"].as_str()).collect(),
        other => other.as_str().unwrap_or_default().to_owned(),
    }
}

fn usage(usage: &Value) -> Option<Usage> {
    let (input, output) = (usage["prompt_tokens"].as_u64(), usage["completion_tokens"].as_u64());
    input.or(output)?;
    let input = input.unwrap_or_default();
    let cached = (usage["prompt_cache_hit_tokens"].as_u64())
        .or(usage["prompt_tokens_details"]["cached_tokens"].as_u64());
    let cached_input = cached.unwrap_or_default().min(input);
    Some(Usage { input, cached_input, output: output.unwrap_or_default() })
}
