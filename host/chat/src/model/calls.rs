//! Tool calls, put together from their pieces.

use std::collections::HashSet;

use serde::de::IgnoredAny;
use serde_json::Value;

use super::fault::Fault;
use super::limits::MAX_CALLS;
use super::{Extra, ToolCall};

#[derive(Default)]
pub struct Calls {
    parts: Vec<Part>,
    pub bytes: usize,
}

/// A call, or a piece of one. What the server left out is empty.
struct Part {
    index: Option<u64>,
    call: ToolCall,
    /// The arguments came in one piece, so no later piece continues them.
    is_whole: bool,
}

impl Calls {
    pub fn add(&mut self, delta: &Value) -> Result<(), Fault> {
        let piece = Part::parse(delta);
        self.bytes += piece.call.arguments.len();
        if let Some(part) = self.continued_by(&piece) {
            self.bytes += part.extend(piece);
        } else if self.parts.len() < MAX_CALLS {
            self.bytes += piece.call.id.len() + piece.call.name.len() + piece.call.extra.bytes();
            self.parts.push(piece);
        } else {
            return Err(Fault::too_large());
        }
        Ok(())
    }

    /// The index should say which call a piece is of, but some servers give none, or always 0.
    fn continued_by(&mut self, piece: &Part) -> Option<&mut Part> {
        let has_index = |part: &Part| piece.index.is_none() || part.index == piece.index;
        let has_id = |part: &Part| !piece.call.id.is_empty() && part.call.id == piece.call.id;
        let place = (self.parts.iter().rposition(|part| has_index(part) && has_id(part)))
            .or_else(|| self.parts.iter().rposition(has_index))?;
        self.parts.get_mut(place).filter(|part| !piece.starts_call_after(part))
    }

    /// The calls in order, each with an id of its own.
    pub fn finish(mut self) -> Result<Vec<ToolCall>, Fault> {
        self.parts.sort_by_key(|part| part.index);
        let mut ids = HashSet::new();
        let mut calls = Vec::new();
        for Part { mut call, .. } in self.parts {
            let is_blank = call.arguments.trim().is_empty();
            if is_blank && call.name.is_empty() {
                continue;
            }
            if call.name.is_empty() {
                return Err(Fault::malformed("a tool call with no name"));
            }
            if is_blank {
                call.arguments = "{}".to_owned();
            }
            if call.id.is_empty() || !ids.insert(call.id.clone()) {
                call.id = format!("call_{:016x}", fastrand::u64(..));
            }
            calls.push(call);
        }
        Ok(calls)
    }
}

impl Part {
    fn parse(delta: &Value) -> Self {
        let text = |value: &Value| match value {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            other => other.to_string(),
        };
        let function = &delta["function"];
        let [id, name, arguments] =
            [&delta["id"], &function["name"], &function["arguments"]].map(text);
        let is_whole = is_object(&arguments);
        let extra = Extra::of(delta, &["index", "id", "type", "function"]);
        let call = ToolCall { id, name, arguments, extra };
        Self { index: delta["index"].as_u64(), call, is_whole }
    }

    fn starts_call_after(&self, earlier: &Self) -> bool {
        let (new, old) = (&self.call, &earlier.call);
        if new.name.is_empty() || old.name.is_empty() {
            false
        } else if !new.id.is_empty() && !old.id.is_empty() {
            let differs = new.name != old.name || new.arguments != old.arguments;
            new.id != old.id || (earlier.is_whole && self.is_whole && differs)
        } else {
            (earlier.is_whole && !new.arguments.trim().is_empty())
                || (self.index.is_none() && new.name != old.name)
        }
    }

    /// Returns how many bytes all but the arguments have gained.
    fn extend(&mut self, Self { call: piece, is_whole, .. }: Self) -> usize {
        let call = &mut self.call;
        let before = call.id.len() + call.name.len();
        if call.id.is_empty() {
            call.id = piece.id;
        }
        if call.name != piece.name {
            call.name.push_str(&piece.name);
        }
        let is_repeat = self.is_whole && piece.arguments == call.arguments;
        if !is_repeat && !piece.arguments.is_empty() {
            self.is_whole = is_whole && call.arguments.is_empty();
            call.arguments.push_str(&piece.arguments);
        }
        call.id.len() + call.name.len() - before + call.extra.extend(piece.extra)
    }
}

fn is_object(json: &str) -> bool {
    json.trim_start().starts_with('{') && serde_json::from_str::<IgnoredAny>(json).is_ok()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// Each piece is an index, an id, a name and arguments.
    #[track_caller]
    fn check(pieces: Value, expected: &[&str]) {
        let mut calls = Calls::default();
        for piece in pieces.as_array().unwrap() {
            let function = json!({ "name": piece[2], "arguments": piece[3] });
            let delta = json!({ "index": piece[0], "id": piece[1], "function": function });
            assert!(calls.add(&delta).is_ok());
        }
        let calls = calls.finish().ok().unwrap();
        let ids: HashSet<_> = calls.iter().map(|it| &it.id).filter(|it| !it.is_empty()).collect();
        assert_eq!(ids.len(), calls.len());
        let calls = Vec::from_iter(calls.iter().map(|it| format!("{}{}", it.name, it.arguments)));
        assert_eq!(calls, expected);
    }

    #[test]
    fn pieces_of_one_call_are_joined() {
        for pieces in [
            json!([
                [0, "a", "run", ""],
                [0, null, null, "{\"n\":"],
                [0, "", "", "{}"],
                [0, "", "", "}"]
            ]),
            json!([[null, null, "run", "{\"n\":"], [null, null, null, "{}}"]]),
            json!([[0, "a", "run", "{\"n\":"], [0, "a", "run", "{}"], [0, "a", "run", "}"]]),
            json!([[0, "a", "run", "{\"n\":"], [0, "b", null, "{}}"]]),
            json!([[0, "a", "r", null], [0, null, "un", "{\"n\":{}}"]]),
            json!([[0, "a", "run", { "n": {} }]]),
            json!([[0, "a", "run", { "n": {} }], [0, "a", "run", { "n": {} }], [1]]),
        ] {
            check(pieces, &["run{\"n\":{}}"]);
        }
    }

    #[test]
    fn calls_are_kept_apart() {
        for pieces in [
            json!([[1, "b", "g", "{"], [0, "a", "f", "{"], [1, "", "", "}"], [0, "", "", "}"]]),
            json!([[null, "a", "f", "{"], [null, "b", "g", "{}"], [null, "a", "", "}"]]),
            json!([[0, "a", "f", "{}"], [0, "b", "g", "{}"]]),
            json!([[0, "", "f", "{}"], [0, "", "g", "{}"]]),
            json!([[0, "a", "f", "{}"], [0, "a", "g", "{}"]]),
            json!([[0, "a", "f", ""], [1, "a", "g", null]]),
            json!([[null, null, "f"], [null, null, "g"]]),
        ] {
            check(pieces, &["f{}", "g{}"]);
        }
    }
}
