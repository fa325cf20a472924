//! What can be learnt of a JSON-RPC message without keeping it, and even if it is broken.

use serde_json::Value;

/// The most that is kept of a top-level member: enough for any sensible id.
const MAX_MEMBER_BYTES: usize = 512;

/// Follows a message's strings and brackets as its bytes pass.
///
/// A client waits for the answer that bears its id, so a refusal needs the id too. Some clients
/// write it last, behind parameters of any size.
#[derive(Default)]
pub struct Outline {
    /// The deepest nesting so far.
    pub deepest: usize,
    /// About how many values there were so far.
    pub values: usize,
    /// The message's id, or null if none was seen.
    pub id: Value,
    /// Whether the message is itself an answer.
    pub is_response: bool,
    depth: usize,
    place: Place,
    /// The start of the top-level member that is passing.
    member: Vec<u8>,
}

#[derive(Default, Clone, Copy)]
enum Place {
    #[default]
    Structure,
    String,
    Escape,
}

impl Outline {
    /// Takes in the message's next bytes.
    pub fn extend(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            let in_member = self.depth == 1;
            match (self.place, byte) {
                (Place::Structure, b'"') | (Place::Escape, _) => self.place = Place::String,
                (Place::String, b'\\') => self.place = Place::Escape,
                (Place::String, b'"') => self.place = Place::Structure,
                (Place::Structure, b'{' | b'[') => {
                    self.depth += 1;
                    self.values += 1;
                    self.deepest = self.deepest.max(self.depth);
                }
                (Place::Structure, b',' | b'}' | b']') => {
                    match byte {
                        b',' => self.values += 1,
                        _ => self.depth = self.depth.saturating_sub(1),
                    }
                    if in_member {
                        self.end_member();
                    }
                    continue;
                }
                _ => {}
            }
            if in_member && self.member.len() < MAX_MEMBER_BYTES {
                self.member.push(byte);
            }
        }
    }

    fn end_member(&mut self) {
        let value_of = |key: &[u8]| {
            self.member.trim_ascii_start().strip_prefix(key)?.trim_ascii_start().strip_prefix(b":")
        };
        if let Some(id) = value_of(br#""id""#) {
            self.id = serde_json::from_slice(id).unwrap_or_default();
        }
        self.is_response |= value_of(br#""result""#).or(value_of(br#""error""#)).is_some();
        self.member.clear();
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn finds_the_top_level_id_however_the_bytes_are_split() {
        #[track_caller]
        fn check(message: &str, id: Value) {
            for size in 1..=message.len() {
                let mut outline = Outline::default();
                message.as_bytes().chunks(size).for_each(|chunk| outline.extend(chunk));
                assert_eq!(outline.id, id, "in chunks of {size}");
            }
        }
        check(r#"{"id":7,"method":"m"}"#, json!(7));
        check(r#"{"params":{"id":1,"a":[{"id":2}]}, "id" : "x,}" }"#, json!("x,}"));
        check(r#"{"a":"\",\"id\":1,\\","id":2}"#, json!(2));
        check(r#"{"id":3,"params":{"text":"cut sho"#, json!(3));
        check(r#"{"id":12"#, Value::Null); // It may have been 123.
        check(r#"{"id":{"a":1},"identity":4}"#, Value::Null);
        check(r#"[{"id":5}]"#, Value::Null);
        check("}}]],", Value::Null);
    }
}
