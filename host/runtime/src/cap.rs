//! The cap and the budget of results, which hold whatever a guest returns.

use serde_json::{Map, Value};
use termhost_types::{Failure, MAX_RESULT_BYTES, Output};

use crate::budget::Budget;

/// The cap on a result's text, unless the user sets another.
pub const DEFAULT_RESULT_BYTES: usize = 256 << 10;
/// The least cap, which leaves room for a status and a little output.
pub const MIN_RESULT_BYTES: usize = 256;

/// JSON may escape text to six times its size, and other fields need room beside it.
const FIELDS_FACTOR: usize = 8;
const MAX_CODE_BYTES: usize = 64;
/// The least that a call's `maxBytes` counts as.
const MIN_BUDGET_BYTES: usize = 32;

/// The limits on a result.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Cap {
    /// The most text that a call may ask for.
    pub bytes: usize,
    /// The most that it gets.
    pub budget: Budget,
}

impl Default for Cap {
    fn default() -> Self {
        Self { bytes: DEFAULT_RESULT_BYTES, budget: Budget::DEFAULT }
    }
}

impl Cap {
    /// A cap that the user has `chosen` is the budget too.
    pub fn new(chosen: Option<usize>) -> Self {
        chosen.map_or_else(Self::default, |bytes| Self::as_budget(bytes.min(MAX_RESULT_BYTES)))
    }

    pub fn as_budget(bytes: usize) -> Self {
        Self { bytes, budget: Budget::of_bytes(bytes) }
    }

    /// With the budget that a call's checked `arguments` ask for, if they do.
    pub fn for_call(self, arguments: &Map<String, Value>) -> Self {
        // Models that fill in every argument write 0 for the numbers they do not want.
        let Some(asked @ 1..) = arguments.get("maxBytes").and_then(Value::as_u64) else {
            return self;
        };
        let asked = usize::try_from(asked).unwrap_or(usize::MAX);
        Self { budget: Budget::of_bytes(asked.max(MIN_BUDGET_BYTES).min(self.bytes)), ..self }
    }

    /// Parses a result's `fields`, which no cut could leave with their meaning.
    pub fn fields(self, fields: &str) -> Result<Map<String, Value>, Failure> {
        let (bytes, limit) = (fields.len(), self.bytes * FIELDS_FACTOR);
        if bytes > limit {
            return Err(Failure::plugin_failed(format!(
                "the result's fields take {bytes} bytes, over the limit of {limit}; ask for less"
            )));
        }
        serde_json::from_str(fields).map_err(|error| {
            Failure::plugin_failed(format!("the result's fields are not a JSON object: {error}"))
        })
    }

    /// Cuts `text` to fit.
    pub fn output(self, text: String, fields: Map<String, Value>) -> Output {
        let is_fields_alone = text.is_empty() && !fields.is_empty();
        let text = if is_fields_alone { Value::from(fields.clone()).to_string() } else { text };
        Output { text: self.budget.cut(text), fields }
    }

    /// Makes `code: message` fit, with a code that programs can split off.
    pub fn failure(self, mut failure: Failure) -> Failure {
        let in_code = |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_');
        if !(1..=MAX_CODE_BYTES).contains(&failure.code.len()) || !failure.code.bytes().all(in_code)
        {
            failure = Failure::plugin_failed(failure.to_string());
        }
        let bytes = self.budget.bytes.saturating_sub(failure.code.len() + ": ".len());
        Failure { message: Budget { bytes, ..self.budget }.cut(failure.message), ..failure }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_call_may_ask_for_any_budget_up_to_the_cap() {
        #[track_caller]
        fn check(cap: Option<usize>, arguments: Value, expected: Budget) {
            assert_eq!(Cap::new(cap).for_call(arguments.as_object().unwrap()).budget, expected);
        }
        check(None, json!({}), Budget::DEFAULT);
        check(None, json!({ "maxBytes": 0 }), Budget::DEFAULT);
        check(None, json!({ "maxBytes": "all" }), Budget::DEFAULT);
        check(None, json!({ "maxBytes": 1 }), Budget::of_bytes(32));
        check(None, json!({ "maxBytes": 99_000 }), Budget::of_bytes(99_000));
        check(None, json!({ "maxBytes": u64::MAX }), Budget::of_bytes(DEFAULT_RESULT_BYTES));
        check(Some(500_000), json!({}), Budget::of_bytes(500_000));
        check(Some(500), json!({ "maxBytes": 600 }), Budget::of_bytes(500));
    }

    #[test]
    fn fields_stand_in_for_empty_text() {
        let cap = Cap::default();
        let text = |text: &str, fields| cap.output(text.into(), cap.fields(fields).unwrap()).text;
        assert_eq!(text("", r#"{ "a": 1 }"#), r#"{"a":1}"#);
        assert_eq!(text("one", r#"{ "a": 1 }"#), "one");
        assert_eq!(text("", "{}"), "");
    }

    #[test]
    fn a_failure_fits_with_a_plain_code() {
        #[track_caller]
        fn check(code: &str, message: &str, start: &str) {
            let failure = Failure { code: code.to_owned(), message: message.to_owned() };
            let text = Cap::as_budget(MIN_RESULT_BYTES).failure(failure).to_string();
            assert!(text.starts_with(start) && text.len() <= MIN_RESULT_BYTES, "{text}");
        }
        check("no_session", "gone", "no_session: gone");
        check("no_session", &"x".repeat(999), "no_session: xxx");
        check("Not Found", "gone", "plugin_failed: Not Found: gone");
        check(&"x".repeat(999), "gone", "plugin_failed: xxx");
    }

    #[test]
    fn fields_may_take_eight_times_the_cap() {
        let sized = |bytes: usize| {
            let value = "x".repeat(bytes - r#"{"a":""}"#.len());
            Cap::as_budget(256).fields(&format!(r#"{{"a":"{value}"}}"#))
        };
        assert!(sized(2048).is_ok());
        assert_eq!(sized(2049).unwrap_err().code, "plugin_failed");
        assert_eq!(Cap::as_budget(256).fields("[]").unwrap_err().code, "plugin_failed");
    }
}
