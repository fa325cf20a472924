use serde_json::json;

use super::*;

/// As schemars writes it.
fn send() -> Arguments {
    let schema = json!({
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Send",
        "type": "object",
        "properties": {
            "sessionId": {"type": "string"},
            "text": {"type": ["string", "null"], "description": "Typed.", "x-main": true},
            "submit": {"type": ["boolean", "null"], "default": null},
            "timeoutMs": {"type": ["integer", "null"], "format": "uint32", "minimum": 0},
            "keys": {"type": ["array", "null"], "items": {"type": "string"}, "maxItems": 2},
            "env": {"type": ["object", "null"], "additionalProperties": {"type": "string"}},
            "signal": {"description": "Sent.", "anyOf": [{"$ref": "#/$defs/S"}, {"type": "null"}]},
            "resize": {"anyOf": [{"$ref": "#/$defs/Size"}, {"type": "null"}]},
        },
        "required": ["sessionId"],
        "$defs": {
            "S": {"type": "string", "enum": ["SIGINT", "SIGKILL"], "x-aliases": {"9": "SIGKILL"}},
            "Size": {"type": "object", "properties": {"rows": {"type": "integer"}}},
        },
    });
    Arguments::parse(&schema).unwrap()
}

/// Coerces one argument, and returns what became of it.
fn one(schema: Value, value: Value) -> Result<Value, String> {
    let arguments = Arguments::parse(&json!({"properties": {"a": schema}})).unwrap();
    arguments.coerce(json!({"a": value})).map(|checked| checked["a"].clone())
}

#[test]
fn models_see_a_plain_schema() {
    let expected = json!({
        "type": "object",
        "properties": {
            "sessionId": {"type": "string"},
            "text": {"type": "string", "description": "Typed."},
            "submit": {"type": "boolean"},
            "timeoutMs": {"type": "integer", "minimum": 0},
            "keys": {"type": "array", "items": {"type": "string"}, "maxItems": 2},
            "env": {"type": "object", "additionalProperties": {"type": "string"}},
            "signal": {"type": "string", "enum": ["SIGINT", "SIGKILL"], "description": "Sent."},
            "resize": {"type": "object", "properties": {"rows": {"type": "integer"}}},
        },
        "required": ["sessionId"],
    });
    assert_eq!(Value::from(send().render()), expected);
    assert_eq!(send().main(), Some("text"));
}

#[test]
fn spellings_with_one_meaning_are_accepted() {
    #[track_caller]
    fn check(mut given: Value, mut expected: Value) {
        (given["session_id"], expected["sessionId"]) = (json!("t"), json!("t"));
        assert_eq!(send().coerce(given).map(Value::from), Ok(expected));
    }
    check(json!({"text": null, "extra": null, "signal": "", "keys": "null"}), json!({}));
    check(json!({"text": ""}), json!({"text": ""}));
    check(json!({"text": "null"}), json!({"text": "null"}));
    check(json!({"text": 42}), json!({"text": "42"}));
    check(json!({"submit": "True"}), json!({"submit": true}));
    check(json!({"submit": 0}), json!({"submit": false}));
    check(json!({"timeout_ms": " 5000"}), json!({"timeoutMs": 5000}));
    check(json!({"TimeoutMS": 1.0, "timeoutMs": "1e0"}), json!({"timeoutMs": 1}));
    check(json!({"keys": "["}), json!({"keys": ["["]}));
    check(json!({"keys": r#"["Up", 1]"#}), json!({"keys": ["Up", "1"]}));
    check(
        json!({"env": {"a_b": 1, "C": true, "D": null}}),
        json!({"env": {"a_b": "1", "C": "true"}}),
    );
    check(json!({"env": "A=b=c"}), json!({"env": {"A": "b=c"}}));
    check(json!({"env": ["A=1 2"]}), json!({"env": {"A": "1 2"}}));
    check(json!({"resize": r#"{"Rows": "9"}"#}), json!({"resize": {"rows": 9}}));
    for signal in [json!("kill"), json!("sigkill"), json!("-KILL"), json!(9), json!("-9")] {
        check(json!({"signal": signal}), json!({"signal": "SIGKILL"}));
    }
}

#[test]
fn mistakes_are_named() {
    #[track_caller]
    fn check(given: Value, expected: &str) {
        assert_eq!(send().coerce(given).unwrap_err(), expected);
    }
    check(json!(null), "sessionId is required");
    check(json!([1]), "the arguments must be an object, not a list");
    check(
        json!({"submit": "maybe", "command": "ls"}),
        "command is not an argument; \
         this tool takes sessionId, text, submit, timeoutMs, keys, env, signal, resize",
    );
    check(json!({"resize": {"h": 1}}), "resize.h is not an argument; resize takes rows");
    check(json!({"text": ["ls"]}), "text must be a string, not a list");
    check(json!({"submit": "maybe"}), "submit must be true or false, not \"maybe\"");
    check(json!({"timeoutMs": "5s"}), "timeoutMs must be a whole number, not \"5s\"");
    check(json!({"timeoutMs": 0.5}), "timeoutMs must be a whole number, not 0.5");
    check(json!({"timeoutMs": -1}), "timeoutMs must be at least 0, not -1");
    check(json!({"timeoutMs": 1u64 << 32}), "timeoutMs must be at most 4294967295, not 4294967296");
    check(json!({"keys": ["a", {}]}), "keys[1] must be a string, not an object");
    check(json!({"keys": [1, 2, 3]}), "keys must have at most 2 items, not 3");
    check(json!({"env": "A=1 B=2"}), "env must be an object, not \"A=1 B=2\"");
    check(json!({"signal": "sig"}), "signal must be one of SIGINT, SIGKILL, not \"sig\"");
    check(json!({"text": "a", "Text": "b"}), "text is given twice, in two spellings; give it once");
}

#[test]
fn handwritten_schemas_are_understood() {
    #[track_caller]
    fn check(schema: Value, given: Value, expected: Option<Value>) {
        assert_eq!(one(schema, given).ok(), expected);
    }
    let either = || json!({"type": ["integer", "string"]});
    check(either(), json!("7"), Some(json!("7")));
    check(either(), json!(7), Some(json!(7)));
    check(either(), json!([]), None);
    check(json!({"enum": [1, -1]}), json!("-1"), Some(json!(-1)));
    check(json!({"enum": ["a-b", "a_b"]}), json!("AB"), None);
    check(json!({"oneOf": [{"const": "on"}, {"const": "off"}]}), json!("ON"), Some(json!("on")));
    check(json!({"type": "number", "exclusiveMinimum": 0}), json!("0.5"), Some(json!(0.5)));
    check(json!({"type": "number", "exclusiveMinimum": 0}), json!(0), None);
    check(json!({"type": "string", "pattern": "^v[0-9]$"}), json!("v10"), None);
    check(json!({"type": "string", "maxLength": 1}), json!("é"), Some(json!("é")));
    check(json!({"allOf": [{"type": "integer"}, {"maximum": 3}]}), json!(4), None);
    check(json!({"type": "object"}), json!({"any": [1]}), Some(json!({"any": [1]})));
    check(json!({"$ref": "#"}), json!({"a": {}}), Some(json!({"a": {}})));
}

#[test]
fn a_required_argument_that_may_be_null_may_be_left_out() {
    let schema = json!({"properties": {"a": {"type": ["string", "null"]}}, "required": ["a"]});
    let arguments = Arguments::parse(&schema).unwrap();
    assert!(!arguments.render().contains_key("required"));
    assert_eq!(arguments.coerce(json!({})).map(Value::from), Ok(json!({"a": null})));
}

#[test]
fn unusable_schemas_are_refused() {
    #[track_caller]
    fn check(schema: Value, expected: &str) {
        let message = format!("{:#}", Arguments::parse(&schema).unwrap_err());
        assert!(message.contains(expected), "{message}");
    }
    check(json!({"type": "string"}), "it must be one object");
    check(json!({"properties": {"a": {"type": "str"}}}), "in a: \"str\" is not a type");
    check(json!({"properties": {"a": {"$ref": "other.json"}}}), "other.json is not in the schema");

    let doubling = (0..12).map(|level| {
        let next = json!({"$ref": format!("#/$defs/{}", level + 1)});
        json!({"properties": {"a": next, "b": next, "c": next, "d": next}})
    });
    let definitions = Vec::from_iter(doubling.chain([json!({})]));
    check(json!({"$ref": "#/$defs/0", "$defs": definitions}), "over 1 MiB");
}
