//! What a server adds to a message or a tool call, and wants back: signatures, reasoning and such.

use serde_json::{Map, Value};

/// The members that stream as pieces of text. Any other string comes whole, perhaps many times.
const TEXTS: &[&str] =
    &["content", "reasoning", "reasoning_content", "reasoning_text", "summary", "text", "thinking"];

/// Members that mean nothing to termhost, as a reply that was not streamed would have them.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Extra(Map<String, Value>);

impl Extra {
    /// The members of `object` that are neither `known` nor empty.
    pub fn of(object: &Value, known: &[&str]) -> Self {
        let members = object.as_object().into_iter().flatten();
        let extra = members.filter(|(name, value)| !known.contains(&&***name) && !is_empty(value));
        Self(extra.map(|(name, value)| (name.clone(), value.clone())).collect())
    }

    /// Adds a later piece of a stream, and returns about how many bytes that gained.
    pub fn extend(&mut self, piece: Self) -> usize {
        merge_members(&mut self.0, piece.0)
    }

    pub fn members(&self) -> impl Iterator<Item = (&String, &Value)> {
        self.0.iter()
    }

    pub fn bytes(&self) -> usize {
        self.members().map(|(name, value)| name.len() + size(value)).sum()
    }
}

fn merge_members(whole: &mut Map<String, Value>, piece: Map<String, Value>) -> usize {
    let merge_member = |(name, value): (String, Value)| {
        let is_text = TEXTS.contains(&&*name);
        let name_bytes = if whole.contains_key(&name) { 0 } else { name.len() };
        let blank = if value.is_array() { Value::Array(Vec::new()) } else { Value::Null };
        name_bytes + merge(whole.entry(name).or_insert(blank), value, is_text)
    };
    piece.into_iter().map(merge_member).sum()
}

fn merge(whole: &mut Value, piece: Value, is_text: bool) -> usize {
    match (whole, piece) {
        (Value::String(text), Value::String(more)) if is_text => {
            text.push_str(&more);
            more.len()
        }
        (Value::Object(whole), Value::Object(piece)) => merge_members(whole, piece),
        (Value::Array(items), Value::Array(more)) => {
            more.into_iter().map(|item| add_item(items, item)).sum()
        }
        (whole, piece) if !whole.is_null() && is_empty(&piece) => 0,
        (whole, piece) => {
            let gained = size(&piece).saturating_sub(size(whole));
            *whole = piece;
            gained
        }
    }
}

fn add_item(items: &mut Vec<Value>, item: Value) -> usize {
    match items.last_mut() {
        Some(last) if continues(last, &item) => merge(last, item, false),
        Some(last) if item.is_object() && *last == item => 0,
        _ => {
            let gained = size(&item) + 1;
            items.push(item);
            gained
        }
    }
}

/// Whether `piece` is more of a block of text, or its signature, which ends it.
///
/// The index alone cannot tell: OpenRouter may give every block of `reasoning_details` index 0.
fn continues(block: &Value, piece: &Value) -> bool {
    let agrees =
        |name| is_empty(&block[name]) || is_empty(&piece[name]) || block[name] == piece[name];
    let is_text = |item: &Value| TEXTS.iter().any(|name| item[name].is_string());
    is_text(block)
        && is_empty(&block["signature"])
        && (is_text(piece) || piece["signature"].is_string())
        && ["type", "index", "id"].into_iter().all(agrees)
}

fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(members) => members.is_empty(),
        Value::Bool(_) | Value::Number(_) => false,
    }
}

fn size(value: &Value) -> usize {
    value.to_string().len()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// Streams `pieces` as the values of one member.
    #[track_caller]
    fn check(name: &str, pieces: Value, expected: Value) {
        let mut extra = Extra::default();
        for piece in pieces.as_array().unwrap() {
            extra.extend(Extra::of(&json!({ "role": "assistant", name: piece }), &["role"]));
        }
        assert_eq!(Value::Object(extra.0), json!({ name: expected }));
    }

    #[test]
    fn text_is_joined_and_the_rest_is_kept_once() {
        check("reasoning", json!(["ha", null, "ha"]), json!("haha"));
        check("channel", json!(["analysis", "analysis", ""]), json!("analysis"));
        check(
            "extra_content",
            json!([{ "g": { "sig": "A" } }, { "g": { "sig": "A" } }, { "g": { "sig": null, "n": 1 } }]),
            json!({ "g": { "sig": "A", "n": 1 } }),
        );
    }

    #[test]
    fn blocks_are_joined_up_to_their_signature() {
        let text = |text| json!({ "type": "text", "index": 0, "text": text, "signature": "" });
        let signature = json!({ "type": "text", "index": 0, "signature": "S" });
        let signed = json!({ "type": "text", "index": 0, "text": "aab", "signature": "S" });
        check(
            "reasoning_details",
            json!([[text("a"), text("a")], [], [text("b"), signature], [text("c")]]),
            json!([signed, text("c")]),
        );
    }

    #[test]
    fn other_blocks_stay_apart() {
        let summary = |index| json!({ "type": "summary", "index": index, "summary": "s" });
        let sealed = |data| json!({ "type": "encrypted", "index": 0, "data": data });
        let blocks = [summary(0), summary(1), sealed("A"), sealed("B"), summary(0)];
        check("reasoning_details", blocks.iter().map(|it| json!([it])).collect(), json!(blocks));
    }
}
