use serde_json::json;

use super::*;

const PLAIN: &str = "format = 1\nname = 'demo'\nversion = '1'\ncomponent = 'demo.wasm'\n";
const EVERYTHING: [&str; 6] = [
    "terminals = 'lasting'",
    "read-workspace = true",
    "write-workspace = true",
    "environment = ['A', 'B']",
    "http = ['a.example', 'b.example:81']",
    "store = true",
];

fn requesting(lines: &str) -> Capabilities {
    Manifest::parse(&format!("{PLAIN}[capabilities]\n{lines}")).unwrap().capabilities
}

#[test]
fn nothing_is_requested_unless_listed() {
    let capabilities = Manifest::parse(PLAIN).unwrap().capabilities;
    assert_eq!(capabilities, Capabilities::default());
    assert!(capabilities.consent_lines().is_empty());
}

#[test]
fn a_grant_covers_only_what_it_names() {
    let all = requesting(&EVERYTHING.join("\n"));
    for line in EVERYTHING {
        assert!(all.covers(&requesting(line)), "{line}");
        assert!(!requesting(&EVERYTHING.join("\n").replace(line, "")).covers(&all), "{line}");
    }
    for (less, more) in [
        ("terminals = 'per-call'", "terminals = 'lasting'"),
        ("programs = ['ls']", "programs = ['ls', 'git log']"),
        ("programs = ['ls']", "terminals = 'per-call'"),
        ("", "programs = ['ls']"),
        ("store = true", "store = 'shared'"),
        ("", "scratch = true"),
        ("environment = ['A']", "environment = ['A', 'B']"),
        ("http = ['a.example']", "http = ['a.example', 'a.example:81']"),
    ] {
        let (less, more) = (requesting(less), requesting(more));
        assert!(more.covers(&less) && !less.covers(&more));
    }
}

#[test]
fn a_grant_survives_being_stored() {
    for grant in [
        requesting(""),
        requesting("programs = ['git log']\nstore = 'shared'"),
        requesting(&EVERYTHING.join("\n")),
    ] {
        assert_eq!(grant, toml::from_str(&toml::to_string(&grant).unwrap()).unwrap());
        assert_eq!(grant, serde_json::from_value(json!(grant)).unwrap());
    }
}

#[test]
fn consent_names_every_request() {
    let lines = requesting(&EVERYTHING.join("\n")).consent_lines();
    let facts = ["can run any program", "Read", "delete", "A, B", "a.example, b.example:81", "MiB"];
    assert_eq!(lines.len(), facts.len());
    for (line, fact) in lines.iter().zip(facts) {
        assert!(line.contains(fact), "{line}");
    }
}

#[test]
fn mistakes_are_named_with_their_line() {
    #[track_caller]
    fn check(text: &str, expected: &str) {
        for text in [text, &format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
            let message = Manifest::parse(text).unwrap_err().to_string();
            assert!(message.starts_with(expected), "{message}");
        }
    }
    let with = |lines: &str| format!("{PLAIN}{lines}");
    check(&with("capabilities.programs = ['git *']"), "line 5: \"git *\" is not a program");
    check(&with("capabilities.programs = []"), "line 5: programs must name");
    check(&with("capabilities.http-from-settings = ['a']"), "line 5: unknown setting `a`");
    let chosen = "capabilities.http-from-settings = ['a']\nsettings.a.default = 'example.com'";
    check(&with(chosen), "line 5: `a` must be a string with no default");
    check(&with("settings.a = { secret = true, default = 'x' }"), "line 5: a required or secret");
    check(
        &with("settings.a = { choices = ['x'], default = 'y' }"),
        "line 5: the default must be one",
    );
    let request = |line: &str| with(&format!("[capabilities]\n{line}"));
    check("format = 2\nnovelty = true", "line 1: format 2 needs a newer termhost");
    check("name = 'demo'", "the key `format` is missing");
    check("# Demo\nformat = 1", "the key `name` is missing");
    check(&PLAIN.replace("'demo'", "'../demo'"), "line 2: a name must be");
    check(&PLAIN.replace("name", "Name"), "line 2: unknown key `Name`; did you mean `name`?");
    check(&with("[capabilites]"), "line 5: unknown key `capabilites`; did you mean `capabilities`");
    check(&with(r#"description = "\u001b[2J""#), "line 5: the text has the control character");
    check(&request("terminal = 1"), "line 6: unknown key `terminal`; did you mean `terminals`?");
    check(&request("env = []"), "line 6: unknown key `env`; did you mean `environment`?");
    check(&request("network = true"), "line 6: unknown key `network`; expected one of `terminals`");
    check(&request("terminals = true"), r#"line 6: terminals must be "per-call" or "lasting""#);
    check(&request("environment = ['AWS_*']"), r#"line 6: "AWS_*" is not a variable's name"#);
    check(&request("http = ['*']"), r#"line 6: "*" is not a host"#);
    check(
        &with("[settings.a]\ndefalt = 1"),
        "line 6: unknown key `defalt`; did you mean `default`",
    );
    check(
        &with("[settings.a]\ntype = 'str'"),
        "line 6: unknown value `str`; did you mean `string`",
    );
    check(&with("[settings.a]"), "line 5: a setting needs a `default` or a `type`");
    check(&with("[settings.a]\ntype = 'list'\ndefault = 1"), "line 5: the default must be a list");
    check(&with("[settings.'a b']\ndefault = 1"), "line 5: a name must be");

    let curly = Manifest::parse(&PLAIN.replace("'demo'", "“demo”")).unwrap_err().to_string();
    assert!(curly.starts_with("line 2: ") && curly.contains("curly quotes"), "{curly}");
}

#[test]
fn settings_are_checked_and_completed() {
    let declared = "[settings]\nport.default = 80\nratio.default = 0.5\nskip.default = ['a']\n\
                    token.type = 'string'";
    let manifest = Manifest::parse(&format!("{PLAIN}{declared}")).unwrap();
    let resolve = |values: &str| {
        manifest.check_settings(&values.parse().unwrap()).map(|it| manifest.with_defaults(it))
    };

    assert_eq!(json!(resolve("").unwrap()), json!({"port": 80, "ratio": 0.5, "skip": ["a"]}));
    assert_eq!(
        json!(resolve("ratio = 2\nskip = []\ntoken = 't'").unwrap()),
        json!({"port": 80, "ratio": 2, "skip": [], "token": "t"})
    );
    for (values, expected) in [
        ("prot = 1", "unknown setting `prot`; did you mean `port`?"),
        ("port = 1.5", "`port` must be a whole number"),
        ("ratio = nan", "`ratio` must be a number"),
        ("skip = [1]", "`skip` must be a list in which each item is a string in quotes"),
    ] {
        assert_eq!(resolve(values).unwrap_err().to_string(), expected);
    }
}
