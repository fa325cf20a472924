use serde_json::json;

use super::*;

/// Settings, as a struct's documentation describes them.
#[derive(Args, Debug, Default, PartialEq)]
struct Own {
    #[arg(long)]
    mode: Option<String>,
    #[arg(long)]
    json: bool,
}

fn trip() -> Value {
    json!({ "required": ["cityName"], "properties": {
        "cityName": { "type": "string", "description": "Where to go" },
        "note": { "type": "string", "x-main": true },
        "days": { "type": "integer", "minimum": 1, "maximum": 30, "default": 3 },
        "min_degrees": { "type": "number" },
        "budget": { "type": "boolean" },
        "pace": { "enum": ["slow", "flat-out"] },
        "sights": { "type": "array", "items": { "type": "string" } },
        "ages": { "type": "array", "items": { "type": "integer" } },
        "labels": { "type": "object", "additionalProperties": { "type": "string" } },
        "room": { "properties": { "beds": { "type": "integer" } } },
        "legs": { "type": "array", "items": { "properties": { "to": { "type": "string" } } } },
        "guide": { "anyOf": [{ "type": "string" }, { "type": "array" }] },
        "extra": {},
    }})
}

fn run(schema: &Value, before: &[&str], after: &[&str], stdin: &str) -> Result<(Own, Value)> {
    let words = |words: &[&str]| words.iter().map(OsString::from).collect();
    let line = Line { before: words(before), after: words(after) };
    let command = Command::new("trip").about("Plans a trip");
    let stdin = || Ok(Some(stdin.to_owned()).filter(|text| !text.is_empty()));
    let parsed = parse_with(command, &line, &Arguments::parse(schema)?, stdin)?;
    Ok((parsed.own, parsed.arguments.into()))
}

#[test]
fn flags_become_arguments() {
    #[track_caller]
    fn check(words: &[&str], mut expected: Value) {
        expected["cityName"] = "Rome".into();
        let words = [&["--city-name", "Rome"], words].concat();
        assert_eq!(run(&trip(), &[], &words, "").unwrap().1, expected);
    }
    for text in ["", "-x", "--json", "--", "null", "5", "true", r#"{"a": 1}"#, " a\nb "] {
        check(&["--note", text], json!({ "note": text }));
    }
    check(&["--days=3", "--min-degrees", "-2.5"], json!({ "days": 3, "min_degrees": -2.5 }));
    check(&["--min_degrees", "1"], json!({ "min_degrees": 1 }));
    check(&["--budget", "go", "far"], json!({ "budget": true, "note": "go far" }));
    check(&["--budget", "--no-budget"], json!({ "budget": false }));
    check(&["--no-budget", "--budget", "--budget"], json!({ "budget": true }));
    check(&["--budget=no"], json!({ "budget": false }));
    check(&["--budget", "false"], json!({ "budget": false }));
    check(&["--budget", "--", "false"], json!({ "budget": true, "note": "false" }));
    check(&["a", "--", "-b"], json!({ "note": "a -b" }));
    check(&["a", "-1", "--pace", "FLAT_OUT"], json!({ "pace": "flat-out", "note": "a -1" }));
    check(&["--", "ls", "--budget", "true"], json!({ "note": "ls --budget true" }));
    check(&["--sights", "a,b", "--sights", "-c"], json!({ "sights": ["a,b", "-c"] }));
    check(&["--sights", "[1]"], json!({ "sights": ["[1]"] }));
    check(&["--ages", "7", "--ages", "9"], json!({ "ages": [7, 9] }));
    check(&["--ages", "[7, 9]"], json!({ "ages": [7, 9] }));
    check(
        &["--labels", "A=b c=d", "--labels", "E="],
        json!({ "labels": { "A": "b c=d", "E": "" } }),
    );
    check(&["--room", r#"{"beds": 2}"#], json!({ "room": { "beds": 2 } }));
    check(&["--room", "beds=2"], json!({ "room": { "beds": 2 } }));
    check(
        &["--legs", "to=a", "--legs", "{to: 'b'}"],
        json!({ "legs": [{"to": "a"}, {"to": "b"}] }),
    );
    check(&["--guide", "5"], json!({ "guide": "5" }));
    check(&["--guide", "a", "--guide", "b"], json!({ "guide": ["a", "b"] }));
    check(&["--extra", "[5]"], json!({ "extra": [5] }));
    check(&["--extra", "five"], json!({ "extra": "five" }));
}

#[test]
fn mistakes_name_their_cause() {
    #[track_caller]
    fn check(words: &[&str], expected: &str) {
        let error = format!("{:#}", run(&trip(), &[], words, "").unwrap_err());
        assert!(error.contains(expected), "{error}");
    }
    check(&[], "--city-name is required");
    check(&["--days", "many"], "--days must be a whole number, not \"many\"");
    check(&["--days", "-1"], "--days must be at least 1");
    check(&["--days", "1", "--days", "2"], "multiple times");
    check(&["--pace", "fast"], "--pace must be one of slow, flat-out");
    check(&["--ages", "1", "--ages", "x"], "--ages: ages[1] must be a whole number");
    check(&["--room", "baths=1"], "--room: room.baths is not an argument");
    check(&["--labels", "A"], "--labels: give NAME=VALUE");
    check(&["--labels", "A=1", "--labels", "A=2"], "is given twice");
    check(&["--dayz", "1"], "--days");
    check(&["is", "--mode", "read-only", "safe"], "a flag stands between the words");
    check(&["on", "--budget", "please"], "a flag stands between the words");
    check(&["--note", "a", "b"], "cannot be used with");
    check(&["--input", "{}", "--no-budget"], "cannot be used with");
    check(&["--input", "{}", "word"], "cannot be used with");
    check(&["--input", "{}", "--input-file", "-"], "cannot be used with");
    check(&["--input", "{}"], "cityName is required");
    check(&["--input", ""], "--input: it is empty");
    check(&["--input", "[{}]"], "--input: it is a list");
    check(&["--input", "{\r\"days\": 1,\r\n\"days\": 2}"], "line 3, column 1: \"days\" is given");
    check(&["--input", "{\n \"days\": 1e999}"], "line 2, column 10: JSON cannot hold");
    check(&["--input", "{\"note\": “a”}"], "curly quote");
    check(&["--input", "```json\n{}\n```"], "Markdown fence");
    check(&["--input", "{\"days\": NaN}"], "column 10: Unexpected token at \"NaN}\"");
    check(&["--input", &"[".repeat(100_000)], "nesting");
}

#[test]
fn stdin_is_read_only_when_nothing_else_gave_the_text() {
    let schema = json!({ "properties": { "note": { "type": "string", "x-main": true } } });
    let given = |words: &[&str]| run(&schema, &[], words, "piped").unwrap().1;
    assert_eq!(given(&[]), json!({ "note": "piped" }));
    assert_eq!(given(&["word"]), json!({ "note": "word" }));
    assert_eq!(given(&["--note", ""]), json!({ "note": "" }));
    assert_eq!(given(&["--input", "{}"]), json!({}));
    assert_eq!(run(&Value::Null, &[], &[], "piped").unwrap().1, json!({}));
    assert!(run(&Value::Null, &[], &["word"], "").is_err());
}

#[test]
fn a_clash_goes_to_termhost_before_the_name_and_to_the_schema_after_it() {
    let schema = json!({ "properties": { "mode": { "type": "string" }, "input": {} } });
    let own = |mode: &str, json| Own { mode: Some(mode.to_owned()), json };
    let parsed = run(&schema, &["--mode=a"], &["--mode", "b", "--json", "--input", "c"], "");
    assert_eq!(parsed.unwrap(), (own("a", true), json!({ "mode": "b", "input": "c" })));
    let parsed = run(&schema, &["--input", "{mode: 'b'}"], &["--termhost:mode", "a"], "");
    assert_eq!(parsed.unwrap(), (own("a", false), json!({ "mode": "b" })));
    let parsed = run(&json!({ "properties": { "city": {} } }), &["--city", "Rome"], &[], "");
    assert_eq!(parsed.unwrap().1, json!({ "city": "Rome" }));
}

#[test]
fn every_property_gets_a_flag_of_its_own() {
    let flags = [
        ("help", "--help-1"),
        ("", "--argument-2"),
        ("\x1b[2J", "--2j"),
        ("--", "--argument-4"),
        ("x", "--x"),
        ("no-x", "--no-x"),
        ("fooBar", "--fooBar"),
        ("foo_bar", "--foo_bar"),
        ("foo-bar", "--foo-bar"),
        ("a=b c", "--a-b-c"),
        ("json", "--json"),
        ("inputFile", "--input-file"),
        ("termhost:json", "--termhost-json"),
        ("größe", "--größe"),
    ];
    let properties = flags.map(|(name, _)| (name.to_owned(), json!({ "type": "boolean" })));
    let schema = json!({ "properties": Map::from_iter(properties) });
    for (name, flag) in flags {
        assert_eq!(
            run(&schema, &[], &[flag], "").unwrap(),
            (Own::default(), json!({ name: true }))
        );
    }
    assert_eq!(run(&schema, &[], &["--x=false"], "").unwrap().1, json!({ "x": false }));
}

#[test]
fn help_tells_what_each_flag_takes() {
    let mut schema = trip();
    schema["properties"]["pace"]["description"] = "How\x1b[2J\nfast".into();
    let help = run(&schema, &[], &["--help"], "").unwrap_err().downcast::<clap::Error>().unwrap();
    let help = Vec::from_iter(help.to_string().split_whitespace()).join(" ");
    for expected in [
        "Plans a trip Usage: trip [OPTIONS] [WORDS]...",
        "--city-name <TEXT> Where to go [required]",
        "--days <INTEGER> [default: 3] [at least: 1] [at most: 30]",
        "--no-budget",
        "--pace <CHOICE> How\u{fffd}[2J fast [one of: slow, flat-out]",
        "--room <NAME=VALUE|JSON> [repeatable] [names: beds]",
        "--input-file <FILE>",
    ] {
        assert!(help.contains(expected), "no {expected:?} in {help}");
    }
}
