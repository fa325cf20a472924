//! The outline of an MCP message, against a real JSON parser.

use std::num::NonZeroU8;

use arbitrary::{Arbitrary, Unstructured};
use serde_json::Value;
use termhost_protocol::rpc::Outline;

use super::json;

#[derive(Debug, Arbitrary)]
pub struct Case<'a> {
    piece_bytes: NonZeroU8,
    /// Tried as a line, and as the recipe for a valid message.
    bytes: &'a [u8],
}

pub fn check(Case { piece_bytes, bytes }: Case) {
    assert_eq!(outline([bytes]), outline(bytes.chunks(piece_bytes.get().into())));

    let words = ["id", "result", "error", "identity", "\"id\":1,", "\\", "}", "["];
    let Ok(message) = json::object(&mut Unstructured::new(bytes), &words, 5) else { return };
    for line in [format!("{message}"), format!("{message:#}")] {
        let (deepest, values, id, is_response) = outline([line.as_bytes()]);
        assert_eq!(deepest, depth(&message), "{line}");
        assert!((count(&message) - 1..=2 * count(&message)).contains(&values), "{line}");
        assert_eq!(is_response, message.get("result").or(message.get("error")).is_some(), "{line}");
        // Parsed again, since a float need not survive being written.
        let written = message["id"].to_string();
        let expected: Value = serde_json::from_str(&written).unwrap();
        let may_be_dropped = depth(&expected) > 0 || written.len() > 500;
        assert!(id == expected || (may_be_dropped && id.is_null()), "took {id} from {line}");
    }
}

fn outline<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> (usize, usize, Value, bool) {
    let mut outline = Outline::default();
    pieces.into_iter().for_each(|piece| outline.extend(piece));
    (outline.deepest, outline.values, outline.id, outline.is_response)
}

fn depth(value: &Value) -> usize {
    children(value).map_or(0, |all| 1 + all.into_iter().map(depth).max().unwrap_or(0))
}

fn count(value: &Value) -> usize {
    1 + children(value).into_iter().flatten().map(count).sum::<usize>()
}

fn children(value: &Value) -> Option<Vec<&Value>> {
    match value {
        Value::Array(items) => Some(items.iter().collect()),
        Value::Object(members) => Some(members.values().collect()),
        _ => None,
    }
}
